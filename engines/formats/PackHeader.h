// Which column of a question pack holds what.
#pragma once

#include "core/Message.h"

#include <array>
#include <cstdint>
#include <optional>

namespace gameverse::formats {

enum class PackColumn : std::uint8_t {
    Question,
    Answer,
    Wrong1,
    Wrong2,
    Wrong3,
    Category,
    Difficulty
};

/// As the template has it, in every language.
std::string headingOf(PackColumn column);

class PackHeader {
public:
    explicit PackHeader(const std::vector<std::string> &cells);

    /// How many of the cells are headings that it knows.
    int knownCount() const { return m_knownCount; }
    /// What keeps it from being used, if anything.
    std::optional<Refusal> fault() const;

    std::optional<std::size_t> placeOf(PackColumn column) const;
    /// As far as the last heading, known or not.
    std::size_t width() const { return m_width; }

private:
    std::array<std::optional<std::size_t>, 7> m_places;
    std::optional<PackColumn> m_repeated;
    int m_knownCount = 0;
    std::size_t m_width = 0;
};

} // namespace gameverse::formats
