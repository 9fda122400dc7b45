#include "games/four_in_a_row/OpeningBook.h"

#include <array>

namespace gameverse::four_in_a_row {
namespace {

struct Line {
    std::string_view moves;
    int column; ///< From 1.
    int score;
};

constexpr auto lines = std::to_array<Line>({
#include "OpeningBook.inc"
});

} // namespace

std::optional<BookMove> lookUp(Bitboard position)
{
    for (const Line &line : lines) {
        const Bitboard known = Bitboard::reachedBy(line.moves);
        if (known.foldedKey() != position.foldedKey())
            continue;
        const Bits landing = known.landings() & columnBits(line.column - 1);
        return BookMove{known.key() == position.key() ? landing : mirrored(landing), line.score};
    }
    return std::nullopt;
}

} // namespace gameverse::four_in_a_row
