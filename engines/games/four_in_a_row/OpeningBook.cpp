#include "games/four_in_a_row/OpeningBook.h"

namespace gameverse::four_in_a_row {

extern const std::uint16_t bookNumbers[]; // NOLINT(modernize-avoid-c-arrays)
extern const std::size_t bookNumbersCount;

namespace {

constexpr unsigned scoreShift = 3;
constexpr unsigned keyShift = 9;
constexpr int scoreOffset = 32;

/// A landing as the position with the folded key has it, and the other way about.
Bits folded(Bitboard position, Bits landing)
{
    return position.key() == position.foldedKey() ? landing : mirrored(landing);
}

} // namespace

OpeningBook OpeningBook::builtIn()
{
    return OpeningBook({bookNumbers, bookNumbersCount});
}

std::uint64_t OpeningBook::entryFor(Bitboard position, Solution solution)
{
    return position.foldedKey() << keyShift
        | static_cast<std::uint64_t>(solution.score + scoreOffset) << scoreShift
        | static_cast<std::uint64_t>(columnOf(folded(position, solution.move)));
}

std::vector<std::uint16_t> OpeningBook::numbersOf(std::vector<std::uint64_t> entries)
{
    std::ranges::sort(entries);
    std::vector<std::uint16_t> numbers;
    for (const std::uint64_t entry : entries) {
        for (std::size_t part = 0; part < numbersPerEntry; ++part)
            numbers.push_back(static_cast<std::uint16_t>(entry >> (16 * part)));
    }
    return numbers;
}

Bitboard OpeningBook::positionAt(std::size_t index) const
{
    return Bitboard::withKey(entryAt(index) >> keyShift);
}

std::optional<Solution> OpeningBook::find(Bitboard position) const
{
    const Bits key = position.foldedKey();
    std::size_t index = 0;
    for (std::size_t step = std::bit_floor(size()); step > 0; step /= 2) {
        if (index + step < size() && entryAt(index + step) >> keyShift <= key)
            index += step;
    }
    if (size() == 0 || entryAt(index) >> keyShift != key)
        return std::nullopt;
    const std::uint64_t entry = entryAt(index);
    const Bits column = folded(position, columnBits(static_cast<int>(entry & 7U)));
    return Solution{static_cast<int>(entry >> scoreShift & 63U) - scoreOffset,
                    position.landings() & column};
}

std::uint64_t OpeningBook::entryAt(std::size_t index) const
{
    std::uint64_t entry = 0;
    for (std::size_t part = 0; part < numbersPerEntry; ++part)
        entry |= std::uint64_t{m_numbers[index * numbersPerEntry + part]} << (16 * part);
    return entry;
}

} // namespace gameverse::four_in_a_row
