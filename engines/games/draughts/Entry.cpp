#include "core/GameEntry.h"
#include "games/draughts/Draughts.h"
#include "games/draughts/Fen.h"
#include "games/draughts/Insight.h"
#include "games/draughts/Opponents.h"

namespace gameverse::draughts {
namespace {

static_assert(BoardGame<Draughts> && HasOwnNotation<Draughts> && ExplainsRefusals<Draughts>
              && ReportsEffects<Draughts> && TakesPieces<Draughts> && HasOtherRoutes<Draughts>
              && CountsItsMoves<Draughts>);

const Rules &rulesOf(std::string_view variant)
{
    return variant == international.key ? international : english;
}

PerSide<SideEntry> sidesUnder(const Rules &rules)
{
    const Side black = opposite(rules.white);
    PerSide<SideEntry> sides;
    sides[rules.white] = {"White", phrase("Draughts", "White"), pieceOf(rules, rules.white, false)};
    sides[black] = {"Black", phrase("Draughts", "Black"), pieceOf(rules, black, false)};
    return sides;
}

std::variant<Position, Refusal> setUp(const GameSetup &setup)
{
    const Rules &rules = rulesOf(setup.variant);
    const std::variant<Board, Refusal> board =
        setup.startPosition.empty() ? Board::start(rules) : readFen(rules, setup.startPosition);
    if (const auto *refusal = std::get_if<Refusal>(&board))
        return *refusal;
    return Position(Draughts(rules, std::get<Board>(board), setup.givenMoves()));
}

std::vector<Message> rulesInWords()
{
    return {
        phrase("Draughts",
               "Play is on the dark squares. A man moves one square diagonally "
               "forward, and is crowned a king when it ends a move on the far row. "
               "Kings also move backward. You lose when you have no move."),
        phrase("Draughts",
               "Capture by jumping over an opposing piece to an empty square behind "
               "it. Capturing is compulsory, and goes on for as long as the same "
               "piece can jump again."),
        phrase("Draughts",
               "In English draughts Black starts. Men capture forward only, kings "
               "move one square, you may choose any capture, and crowning ends the "
               "move."),
        phrase("Draughts",
               "In international draughts White starts. Men also capture backward, and kings move "
               "and capture along a whole diagonal. You must take as many pieces as you can. "
               "Taken pieces stay in the way until the move ends and cannot be jumped twice, and "
               "a man that only passes the far row is not crowned."),
        phrase("Draughts",
               "It is a draw when a position comes up for the third time, or after 40 moves each "
               "(25 in international draughts) with kings only and no capture. In international "
               "draughts a lone king also draws after 16 moves each against three pieces that "
               "include a king, and after 5 against one or two that include a king."),
        phrase("Draughts",
               "To type a move, use the squares' numbers: 11-15 for a step, and "
               "22x15x8 for a capture. 22x8 will do where only one capture fits."),
    };
}

} // namespace

GameEntry entry()
{
    return {
        .key = "draughts",
        .shelf = Shelf::Classics,
        .name = phrase("Draughts", "Draughts"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("Draughts", "checkers, chequers, dames"),
        .summary = phrase("Draughts", "Jump, capture and crown."),
        .boardLabel = phrase("Draughts", "8×8, 10×10"),
        .rules = rulesInWords(),
        .sides = sidesUnder(english),
        .variants = {{english.key, phrase("Draughts", "English"),
                      phrase("Draughts",
                             "8×8. Men capture forward only, and any capture may be chosen.")},
                     {international.key, phrase("Draughts", "International"),
                      phrase("Draughts",
                             "10×10. Men capture backward too, kings fly, and the "
                             "most pieces must be taken."),
                      sidesUnder(international)}},
        .clocks = boardGameClocks(),
        .usualClock = "none",
        .opponents = player().opponents(levelPlans()),
        .chooseAtSkill = player().chooser(),
        .analyse = player().analyser(),
        .traits = {.allowsDrawOffers = true},
        .start = [](std::string_view variant) { return Position(Draughts(rulesOf(variant))); },
        .showcase = "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20 11-15 28-24 8-11 26-23 9-14 "
                    "31-26 6-9 13x6 2x9",
        .setUp = setUp,
        .insight = insight(),
    };
}

} // namespace gameverse::draughts
