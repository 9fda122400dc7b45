#include "games/draughts/Fen.h"

#include "core/Text.h"

namespace gameverse::draughts {
namespace {

std::vector<std::string_view> partsOf(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(end + 1);
    }
    parts.push_back(trimmed(text));
    return parts;
}

std::optional<Side> sideLettered(const Rules &rules, std::string_view letter)
{
    if (letter != "w" && letter != "b")
        return std::nullopt;
    return letter == "w" ? rules.white : opposite(rules.white);
}

std::string listOf(const Rules &rules, const Board &board, Side side)
{
    std::vector<std::string> items;
    for (int number = 1; number <= rules.squareCount(); ++number) {
        const Bits piece = bitOf(*rules.cellNumbered(number)) & board.piecesOf(side);
        if (piece != 0)
            items.push_back(std::string((piece & board.kings) != 0 ? "K" : "")
                            + std::to_string(number));
    }
    return joined(items, ",");
}

/// Puts down what one item of a list names: "31", "k32" or "1-5".
std::optional<Refusal> place(const Rules &rules, Board &board, Side side, std::string_view item)
{
    const bool isKing = item.starts_with('k');
    const std::vector<std::string_view> ends = partsOf(item.substr(isKing ? 1 : 0), '-');
    const auto first = wholeNumber<int>(ends.front());
    const auto last = wholeNumber<int>(ends.back());
    if (ends.size() > 2 || !first || !last || *first > *last)
        return Refusal{phrase("Draughts", "\"%1\" is not a square or a range of squares.")
                           .with(excerptOf(item))};
    for (int number = *first; number <= *last; ++number) {
        const std::optional<Cell> cell = rules.cellNumbered(number);
        if (!cell)
            return noSuchSquare(rules, std::to_string(number));
        const Bits square = bitOf(*cell);
        if ((square & board.occupied()) != 0)
            return Refusal{
                phrase("Draughts", "Square %1 is listed twice.").with(std::to_string(number))};
        (side == board.mover ? board.own : board.other) |= square;
        // Some files leave out the K of a piece that stands where it was crowned.
        board.kings |= isKing ? square : square & rules.crowningRow[side];
    }
    return std::nullopt;
}

Refusal malformed(std::string_view text)
{
    return {phrase("Draughts",
                   "\"%1\" is not a draughts position. Give the side to move and each side's "
                   "squares, as in W:W21,K22:B1-5.")
                .with(excerptOf(text))};
}

} // namespace

std::string fenOf(const Rules &rules, const Board &board)
{
    return (board.mover == rules.white ? "W:W" : "B:W") + listOf(rules, board, rules.white) + ":B"
        + listOf(rules, board, opposite(rules.white));
}

std::variant<Board, Refusal> readFen(const Rules &rules, std::string_view text)
{
    std::string fen = lowerCased(trimmed(text));
    if (fen.ends_with('.'))
        fen.pop_back();
    const std::vector<std::string_view> fields = partsOf(fen, ':');
    const std::optional<Side> mover = sideLettered(rules, fields.front());
    if (fields.size() != 3 || !mover || fields[1].substr(0, 1) == fields[2].substr(0, 1))
        return malformed(text);

    Board board{.mover = *mover};
    for (const std::string_view list : {fields[1], fields[2]}) {
        const std::optional<Side> side = sideLettered(rules, list.substr(0, 1));
        if (!side)
            return malformed(text);
        for (const std::string_view item : partsOf(list.substr(1), ',')) {
            if (auto refusal = item.empty() ? std::nullopt : place(rules, board, *side, item))
                return *std::move(refusal);
        }
    }
    return board;
}

Refusal noSuchSquare(const Rules &rules, std::string_view number)
{
    return {phrase("Draughts", "This board has no square %1. Its squares are 1 to %2.")
                .with(excerptOf(number))
                .with(std::to_string(rules.squareCount()))};
}

} // namespace gameverse::draughts
