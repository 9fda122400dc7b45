#include "formats/pdn/GameTypes.h"

#include "formats/Unicode.h"
#include "formats/pdn/Squares.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using draughts::english;
using draughts::international;
using Evidence = std::variant<const draughts::Rules *, Fault>;

Message nameOfGameType(int type)
{
    const std::map<int, Message> names{{22, phrase("Files", "Italian draughts")},
                                       {23, phrase("Files", "Pool checkers")},
                                       {24, phrase("Files", "Spanish draughts")},
                                       {25, phrase("Files", "Russian draughts")},
                                       {26, phrase("Files", "Brazilian draughts")},
                                       {27, phrase("Files", "Canadian draughts")},
                                       {28, phrase("Files", "Portuguese draughts")},
                                       {29, phrase("Files", "Czech draughts")},
                                       {30, phrase("Files", "Turkish draughts")},
                                       {31, phrase("Files", "Thai draughts")},
                                       {40, phrase("Files", "Frisian draughts")},
                                       {41, phrase("Files", "Spantsiretti draughts")}};
    return names.contains(type) ? names.at(type) : Message();
}

/// "20", or with the first colour, the board and the notation: "20,W,10,10,N2,0".
Evidence byGameType(const WrittenGame &game, std::string_view gameType)
{
    const std::string_view type = trimmed(gameType.substr(0, gameType.find(',')));
    const std::vector<int> numbers = numbersIn(gameType);
    for (const draughts::Rules *rules : {&english, &international}) {
        const bool fitsBoard =
            numbers.size() < 3 || (numbers[1] == rules->size && numbers[2] == rules->size);
        if (type == gameTypeOf(*rules) && fitsBoard)
            return rules;
    }
    const Message name = nameOfGameType(wholeNumber<int>(type).value_or(0));
    return game.faultAt(
        "GameType",
        phrase("Files", "%1 is not supported. Only international and English draughts are.")
            .with(name.isEmpty() ? Message::verbatim("GameType \"" + excerptOfText(gameType) + '"')
                                 : name));
}

Evidence byVariant(const WrittenGame &game)
{
    std::string name = lowerCased(game.tag("Variant"));
    for (const std::string_view ending : {" draughts", " checkers"}) {
        if (name.ends_with(ending))
            name.resize(name.size() - ending.size());
    }
    if (isOneOf(name, {"english", "american", "american/english", "english/american", "checkers"}))
        return &english;
    if (name == "international")
        return &international;
    if (isOneOf(name, {"", "standard", "from position", "fromposition"}))
        return nullptr;
    return game.unsupportedVariant();
}

Evidence bySquares(const WrittenGame &game)
{
    const auto other = [&game](const Message &kind) {
        return Fault{game.offset,
                     phrase("Files",
                            "By its squares this is %1, which is not supported. If it is "
                            "not, give the game a GameType tag.")
                         .with(kind)};
    };
    const std::string_view fen = piecesOfFen(game.tag("FEN"));
    const std::vector<WrittenMove> &moves = game.mainLine();
    const std::string_view first = moves.empty() ? std::string_view() : moves.front().node.text;
    // Only the large board has the files i and j, or opens from its fourth rank.
    if (isLettered(fen) ? fen.find_first_of("ij9") != std::string_view::npos
                        : fen.empty() && isLettered(first) && first[1] == '4')
        return &international;
    if (isLettered(fen) || isLettered(first))
        return other(phrase("Files", "Russian or Brazilian draughts"));

    const std::vector<int> opening = squaresOfMove(first);
    if (fen.empty() && !opening.empty()) {
        // The squares of the front row, on each board.
        if (opening[0] >= 21 && opening[0] <= 24 && opening[1] <= 20)
            return other(phrase("Files", "Italian or Spanish draughts"));
        if (opening[0] >= 43 && opening[0] <= 48 && opening[1] >= 37 && opening[1] <= 42)
            return other(nameOfGameType(27));
        return opening[0] > 20 ? &international : &english;
    }
    const auto needsLargeBoard = [](std::string_view text) {
        return std::ranges::any_of(numbersIn(piecesOfFen(text)),
                                   [](int square) { return square > english.squareCount(); });
    };
    const bool isLarge = needsLargeBoard(fen)
        || std::ranges::any_of(moves, needsLargeBoard, [](const WrittenMove &move) {
                             return std::string_view(move.node.text);
                         });
    return isLarge ? &international : nullptr;
}

} // namespace

std::string_view gameTypeOf(const draughts::Rules &rules)
{
    return rules.key == english.key ? "21" : "20";
}

Evidence evidentRules(const WrittenGame &game)
{
    Evidence named = byVariant(game);
    if (std::holds_alternative<Fault>(named))
        return named;
    if (const std::string_view gameType = game.tag("GameType"); !gameType.empty())
        return byGameType(game, gameType);
    return std::get<const draughts::Rules *>(named) != nullptr ? named : bySquares(game);
}

} // namespace gameverse::formats
