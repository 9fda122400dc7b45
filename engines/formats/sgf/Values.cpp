#include "formats/sgf/Values.h"

#include "core/Text.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse::formats {
std::optional<Cell> cellOfSgfPoint(std::string_view point, int boardSize)
{
    point = trimmed(point);
    if (point.size() != 2)
        return std::nullopt;
    const std::string letters = lowerCased(point);
    const int column = letters[0] - 'a';
    const int rowFromTop = letters[1] - 'a';
    if (column < 0 || column >= boardSize || rowFromTop < 0 || rowFromTop >= boardSize)
        return std::nullopt;
    return Cell(column, boardSize - 1 - rowFromTop);
}

std::string sgfPointOf(Cell cell, int boardSize)
{
    return {static_cast<char>('a' + cell.column()),
            static_cast<char>('a' + boardSize - 1 - cell.row())};
}

std::vector<Cell> rectangleBetween(Cell corner, Cell opposite)
{
    const auto [left, right] = std::minmax({corner.column(), opposite.column()});
    const auto [bottom, top] = std::minmax({corner.row(), opposite.row()});
    std::vector<Cell> cells;
    for (int row = bottom; row <= top; ++row) {
        for (int column = left; column <= right; ++column)
            cells.emplace_back(column, row);
    }
    return cells;
}

std::optional<int> hundredthsIn(std::string_view number)
{
    const int sign = number.starts_with('-') ? -1 : 1;
    if (sign < 0 || number.starts_with('+'))
        number.remove_prefix(1);
    const std::string whole(number.substr(0, number.find_first_of(".,")));
    const std::string decimals(number.substr(std::min(whole.size() + 1, number.size())));
    const auto units = wholeNumber<std::uint16_t>('0' + whole);
    if (!units || (whole + decimals).empty()
        || decimals.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    return sign * (*units * 100 + *wholeNumber<int>((decimals + "00").substr(0, 2)));
}

std::string decimalOf(int hundredths)
{
    const int size = std::abs(hundredths);
    std::string text = (hundredths < 0 ? "-" : "") + std::to_string(size / 100);
    if (size % 100 != 0)
        text += '.' + std::to_string(size / 10 % 10);
    if (size % 10 != 0)
        text += std::to_string(size % 10);
    return text;
}

} // namespace gameverse::formats
