#include "games/go/Notation.h"

#include "core/Text.h"

#include <algorithm>

namespace gameverse::go {
namespace {

std::vector<std::string_view> trimmedParts(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(trimmed(text.substr(start, end - start)));
        start = end + 1;
    }
    return parts;
}

Colour colourLettered(std::string_view letter)
{
    if (letter == "b")
        return Colour::Black;
    return letter == "w" ? Colour::White : Colour::None;
}

std::optional<Refusal> putStones(Board &board, Colour colour, std::string_view list)
{
    const auto points = readPoints(list, board);
    if (const auto *refusal = std::get_if<Refusal>(&points))
        return *refusal;
    for (const Point point : std::get<std::vector<Point>>(points)) {
        if (!board.isEmpty(point))
            return Refusal{phrase("Go", "The position has two stones at %1.").with(nameOf(point))};
        board.put(point, colour);
    }
    return std::nullopt;
}

} // namespace

std::string listOf(const std::vector<Point> &points)
{
    std::vector<std::string> names;
    std::ranges::transform(points, std::back_inserter(names), nameOf);
    return joined(names, ",");
}

std::variant<std::vector<Point>, Refusal> readPoints(std::string_view list, const Board &board)
{
    std::vector<Point> points;
    if (trimmed(list).empty())
        return points;
    for (const std::string_view name : trimmedParts(list, ',')) {
        const auto cell = cellNamed(name);
        if (!cell || !board.has(*cell))
            return Refusal{phrase("Go", "This board has no point \"%1\".").with(excerptOf(name))};
        points.push_back(pointAt(*cell));
    }
    return points;
}

std::string fenOf(const Board &board)
{
    const auto stonesOf = [&](Colour colour) {
        std::vector<Point> points = board.points();
        std::erase_if(points, [&](Point point) { return board.at(point) != colour; });
        return listOf(points);
    };
    return (board.mover() == Colour::Black ? "B:B" : "W:B") + stonesOf(Colour::Black) + ":W"
        + stonesOf(Colour::White);
}

std::variant<Board, Refusal> readFen(std::string_view fen, int size)
{
    Refusal malformed{phrase("Go",
                             "\"%1\" is not a Go position. Give the side to move and then "
                             "each side's stones, as in W:Bd4,e5:Wc3.")
                          .with(excerptOf(fen))};
    std::string text = lowerCased(trimmed(fen));
    if (text.ends_with('.'))
        text.pop_back();
    const std::vector<std::string_view> fields = trimmedParts(text, ':');
    if (fields.size() < 2 || fields.size() > 3 || !isStone(colourLettered(fields.front())))
        return malformed;

    Board board(size);
    board.giveTurnTo(colourLettered(fields.front()));
    Colour previous = Colour::None;
    for (const std::string_view field : std::span(fields).subspan(1)) {
        const Colour colour = colourLettered(field.substr(0, 1));
        if (!isStone(colour) || colour == previous)
            return malformed;
        if (const auto refusal = putStones(board, colour, field.substr(1)))
            return *refusal;
        previous = colour;
    }
    for (const Point point : board.points()) {
        if (board.liberties(point) == 0)
            return Refusal{phrase("Go", "The stone at %1 has no liberty.").with(nameOf(point))};
    }
    return board;
}

} // namespace gameverse::go
