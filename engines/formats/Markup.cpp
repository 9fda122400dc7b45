#include "formats/Markup.h"

#include "formats/Unicode.h"
#include "formats/sgf/Values.h"

namespace gameverse {
namespace {

using Shape = BoardMark::Shape;

/// Such as "Gd4,Re5" or "Gd2d4", where the capital is a colour.
void addCommand(std::vector<BoardMark> &found, std::string_view list)
{
    while (!list.empty()) {
        const std::string_view item = trimmed(list.substr(0, list.find(',')));
        list.remove_prefix(std::min(list.find(','), list.size() - 1) + 1);
        if (item.size() < 3)
            continue;
        // A board of ten rows has names of three characters.
        const std::size_t second = item.find_first_not_of("0123456789", 2);
        const auto from = Cell::fromName(item.substr(0, second).substr(1));
        const auto to =
            second == std::string_view::npos ? from : Cell::fromName(item.substr(second));
        if (from && to)
            found.push_back({from == to ? Shape::Circle : Shape::Arrow, *to, {}, *from});
    }
}

void addProperty(std::vector<BoardMark> &found, Shape shape, std::string_view value, int size)
{
    const std::size_t colon = value.find(':');
    const std::string_view second = value.substr(colon + 1);
    const auto from = formats::cellOfSgfPoint(value.substr(0, colon), size);
    const auto to = formats::cellOfSgfPoint(second, size);
    if (from && shape == Shape::Label) {
        found.push_back({shape, *from, formats::shortLine(second), *from});
    } else if (from && to && shape == Shape::Arrow) {
        found.push_back({shape, *to, {}, *from});
    } else if (from && to) {
        for (const Cell cell : formats::rectangleBetween(*from, *to))
            found.push_back({shape, cell, {}, cell});
    }
}

} // namespace

std::vector<BoardMark> boardMarksOf(const Properties &marks, const BoardView &board)
{
    static const std::map<std::string_view, Shape> shapes{
        {"LB", Shape::Label},  {"TR", Shape::Triangle}, {"SQ", Shape::Square},
        {"CR", Shape::Circle}, {"MA", Shape::Cross},    {"AR", Shape::Arrow}};
    std::vector<BoardMark> found;
    for (const auto &[name, values] : marks) {
        for (const std::string &value : values) {
            if (found.size() >= board.cells.size())
                break;
            if (name == "csl" || name == "cal")
                addCommand(found, value);
            else if (shapes.contains(name))
                addProperty(found, shapes.at(name), value, board.rows());
        }
    }
    std::erase_if(found, [&board](const BoardMark &mark) {
        return board.find(mark.cell) == nullptr || board.find(mark.from) == nullptr;
    });
    return found;
}

} // namespace gameverse
