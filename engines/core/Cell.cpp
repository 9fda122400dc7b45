#include "core/Cell.h"

#include "core/Text.h"

namespace gameverse {

std::optional<Cell> Cell::fromName(std::string_view name)
{
    if (name.size() < 2 || name.size() > 3 || name[0] < 'a' || name[0] > 'z' || name[1] == '0')
        return std::nullopt;
    const auto rowNumber = wholeNumber<unsigned>(name.substr(1));
    if (!rowNumber)
        return std::nullopt;
    return Cell(name[0] - 'a', static_cast<int>(*rowNumber) - 1);
}

std::string Cell::name() const
{
    return columnLetter(column()) + std::to_string(row() + 1);
}

std::string columnLetter(int column)
{
    return {static_cast<char>('a' + column)};
}

} // namespace gameverse
