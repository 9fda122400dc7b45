// Positions that would take the solver too long, each with its score and a move that keeps it.
#pragma once

#include "games/four_in_a_row/Bitboard.h"

#include <optional>
#include <span>
#include <vector>

namespace gameverse::four_in_a_row {

struct Solution {
    int score = 0;
    Bits move = 0; ///< A landing that keeps the score.

    bool operator==(const Solution &) const = default;
};

/// A view of 64-bit entries in order of key, each as four 16-bit numbers with the lowest first.
/// From the top, an entry has a folded key, 6 bits of score and 3 bits of column.
class OpeningBook {
public:
    OpeningBook() = default;
    explicit OpeningBook(std::span<const std::uint16_t> numbers) : m_numbers(numbers) {}

    /// The one that is compiled in.
    static OpeningBook builtIn();

    static std::uint64_t entryFor(Bitboard position, Solution solution);
    static std::vector<std::uint16_t> numbersOf(std::vector<std::uint64_t> entries);

    std::size_t size() const { return m_numbers.size() / numbersPerEntry; }
    Bitboard positionAt(std::size_t index) const;
    std::optional<Solution> find(Bitboard position) const;

private:
    static constexpr std::size_t numbersPerEntry = 4;

    std::uint64_t entryAt(std::size_t index) const;

    std::span<const std::uint16_t> m_numbers;
};

} // namespace gameverse::four_in_a_row
