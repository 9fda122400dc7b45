// A place on a board and its written name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gameverse {

/// Counted from zero at the bottom left, which is a1.
class Cell {
public:
    constexpr Cell() = default;
    constexpr Cell(int column, int row)
        : m_column(static_cast<std::uint8_t>(column))
        , m_row(static_cast<std::uint8_t>(row))
    {}

    /// Reads a lower-case name such as "b2", whether or not any board has that cell.
    static std::optional<Cell> fromName(std::string_view name);

    constexpr int column() const { return m_column; }
    constexpr int row() const { return m_row; }
    std::string name() const;

    bool operator==(const Cell &) const = default;

private:
    std::uint8_t m_column = 0;
    std::uint8_t m_row = 0;
};

std::string columnLetter(int column);

} // namespace gameverse
