#include "core/GameEntry.h"
#include "games/go/Analyser.h"
#include "games/go/Insight.h"
#include "games/go/Opponents.h"
#include "games/go/Setup.h"

namespace gameverse::go {
namespace {

std::variant<Position, Refusal> setUp(const GameSetup &setup)
{
    auto game = gameFrom(setup);
    if (const auto *refusal = std::get_if<Refusal>(&game))
        return *refusal;
    return Position(std::get<Go>(std::move(game)));
}

std::vector<Message> rules()
{
    return {
        phrase("Go",
               "Black and White take turns to put a stone on an empty point, or to pass. Black "
               "begins. The aim is to hold more of the board."),
        phrase("Go",
               "Stones of one colour that are joined along the lines form a chain, and the empty "
               "points beside it are its liberties. Fill the last liberty of your opponent's chain "
               "to capture it."),
        phrase("Go",
               "You may not leave your own stone without a liberty, unless it captures. Nor may "
               "you repeat an earlier position, so a ko cannot be taken back at once."),
        phrase("Go",
               "After two passes in a row, the stones that could not escape capture are marked as "
               "dead. Pick a stone to change its mark, then agree, or play on. Once play has been "
               "resumed three times, two passes end the game and every stone counts as alive."),
        phrase("Go",
               "You score a point for each living stone, and for each point that only your living "
               "stones surround. White adds komi, usually 6.5, for moving second."),
        phrase("Go",
               "With a handicap, Black starts with 2 to 9 stones and White moves first. Komi is "
               "then usually 0.5, and White also gets a point for each of those stones."),
        phrase("Go",
               "To type a move, give its point, such as d4, or pass. There is no column i. After "
               "two passes, type a stone's point, agree or resume.")};
}

std::vector<Variant> boards()
{
    return {{"9", boardOfSize(9, 9),
             phrase("Go",
                    "A short game, and the best board to learn on. The computer is at its "
                    "strongest here.")},
            {"13", boardOfSize(13, 13),
             phrase("Go",
                    "A longer game. The computer is clearly weaker here than on the small board.")},
            {"19", boardOfSize(19, 19),
             phrase("Go",
                    "The full board. The computer is much weaker here: even Master judges large "
                    "territories poorly, and a club player should beat it.")},
            {"7", boardOfSize(7, 7),
             phrase("Go",
                    "A game of a few minutes, for a first lesson. Between good players a komi of "
                    "9 makes it even.")}};
}

std::vector<Variant> otherBoards()
{
    std::vector<Variant> all;
    for (const std::string_view key :
         {"5", "6", "8", "10", "11", "12", "14", "15", "16", "17", "18"}) {
        const int size = wholeNumber<int>(key).value();
        all.push_back({key, boardOfSize(size, size),
                       phrase("Go", "The rules are the same on every size of board.")});
    }
    return all;
}

Komis komis()
{
    Komis all{.usual = usualKomi, .usualWithHandicap = usualKomiWithHandicap};
    for (const std::string_view key : {"0", "0.5", "3.5", "5.5", "6.5", "7", "7.5", "9"})
        all.offered.push_back({key, Message::quantity(std::string(key))});
    return all;
}

std::vector<Variant> handicaps()
{
    std::vector<Variant> all{{"0", phrase("Go", "None")}};
    for (const std::string_view key : {"2", "3", "4", "5", "6", "7", "8", "9"})
        all.push_back({key, Message::verbatim(std::string(key))});
    return all;
}

} // namespace

GameEntry entry()
{
    return {
        .key = "go",
        .shelf = Shelf::Classics,
        .name = phrase("Go", "Go"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("Go", "baduk, weiqi, igo"),
        .summary = phrase("Go", "Surround more of the board."),
        .boardLabel = phrase("Go", "7×7 to 19×19"),
        .rules = rules(),
        .sides = {{"Black", phrase("Go", "Black"), stones.first},
                  {"White", phrase("Go", "White"), stones.second}},
        .variants = boards(),
        .unlistedVariants = otherBoards(),
        .clocks = boardGameClocks(),
        .usualClock = "none",
        .opponents = opponents(),
        .chooseAtSkill = chooseAtSkill,
        .analyse = analyse,
        .start =
            [](std::string_view variant) {
                return std::get<Position>(setUp({.variant = std::string(variant)}));
            },
        .showcase = "f6 d4 d6 f3 c5 c4 g4 g3 h4 b5 b6 b4 e5 h3 e4 e3 c7 f4 f5",
        .setUp = setUp,
        .optionKeys = {option::handicap, option::komi, option::counting, option::guesses[0],
                       option::guesses[1], option::guesses[2]},
        .optionsForPeople = {{option::counting, "agreed"}},
        .handicaps = handicaps(),
        .komis = komis(),
        .protocol = Protocol::Gtp,
        .insight = insight(),
    };
}

} // namespace gameverse::go
