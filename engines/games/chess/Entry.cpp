#include "core/GameEntry.h"
#include "games/chess/Chess.h"
#include "games/chess/Insight.h"
#include "games/chess/Opponents.h"
#include "games/chess/PieceLetters.h"

namespace gameverse::chess {
namespace {

std::variant<Position, Refusal> setUp(const GameSetup &setup)
{
    const auto reading = readFen(setup.startPosition.empty() ? usualStart : setup.startPosition);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        return *refusal;
    return Position(Chess(std::get<Diagram>(reading), setup.givenMoves()));
}

std::variant<std::string, Refusal> readTyped(const Position &position, std::string_view text,
                                             std::string_view letters)
{
    const auto &game = position.as<Chess>();
    const auto reading = readTypedMove(game.board(), text, letters);
    if (const auto *move = std::get_if<Move>(&reading))
        return notationOf(game, *move);
    const auto &refusal = std::get<Refusal>(reading);
    return refusal.reason.isEmpty() ? position.refusalOfText(trimmed(text)) : refusal;
}

std::vector<Message> rules()
{
    return {
        phrase("Chess",
               "White starts. You win by checkmate: attacking the other king so that it "
               "cannot escape. No move may leave your own king attacked, or in check."),
        phrase("Chess",
               "A rook moves along ranks and files, a bishop along diagonals, and a queen along "
               "both; none of them jumps. A knight jumps two squares one way and one to the side. "
               "A king moves one square. Each takes a piece by landing on it."),
        phrase("Chess",
               "A pawn moves one square forward, or two from its starting square, and takes one "
               "square diagonally forward. One that has just moved two can be taken en passant, as "
               "if it had moved one. On the last rank it becomes a queen, rook, bishop or knight."),
        phrase("Chess",
               "To castle, move the king two squares towards a rook, which then jumps over it. "
               "Neither may have moved, the squares between them must be empty, and the king may "
               "not castle out of, through or into check."),
        phrase("Chess",
               "The game is drawn by stalemate (no legal move, and no check), when a position "
               "comes up for the third time, after fifty moves each with no capture or pawn move, "
               "or when neither side has enough material to give checkmate."),
        phrase("Chess",
               "Type a move in algebraic notation, such as e4, Nf3, exd5, O-O or e8=Q, or "
               "by its squares, such as e2e4 or e7e8q.")};
}

} // namespace

GameEntry entry()
{
    return {
        .key = "chess",
        .shelf = Shelf::Classics,
        .name = phrase("Chess", "Chess"),
        .summary = phrase("Chess", "Checkmate the king."),
        .boardLabel = boardOfSize(boardWidth, boardWidth),
        .rules = rules(),
        .sides = {{"White", phrase("Chess", "White"), pieceOf(white, Kind::King)},
                  {"Black", phrase("Chess", "Black"), pieceOf(black, Kind::King)}},
        .clocks = boardGameClocks(),
        .usualClock = "none",
        .opponents = player().opponents(levelPlans()),
        .chooseAtSkill = player().chooser(),
        .analyse = player().analyser(),
        .traits = {.allowsDrawOffers = true},
        .start = startOf<Chess>,
        .showcase = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1g1 e8g8 c1g5",
        .setUp = setUp,
        .protocol = Protocol::Uci,
        //: The letters that a player may type for the king, queen, rook, bishop and knight.
        .pieceLetters = phrase("Chess", "K Q R B N"),
        .readTyped = readTyped,
        .insight = insight(),
    };
}

} // namespace gameverse::chess
