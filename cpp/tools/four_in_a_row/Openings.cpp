#include "tools/four_in_a_row/Openings.h"

#include <optional>

namespace gameverse::four_in_a_row {
namespace {

std::optional<std::string> takeBackAll(Bitboard position)
{
    if (position.taken == 0)
        return "";
    for (Bits tops = position.rival() & ~(position.taken >> upward); tops != 0; tops &= tops - 1) {
        const Bits top = lowestOf(tops);
        if (const auto earlier = takeBackAll({position.rival() ^ top, position.taken ^ top}))
            return *earlier + static_cast<char>('1' + columnOf(top));
    }
    return std::nullopt;
}

} // namespace

std::vector<Bits> keysWith(int discs)
{
    if (discs == 0)
        return {Bitboard().key()};
    std::vector<Bits> keys;
    for (const Bits key : keysWith(discs - 1)) {
        const Bitboard position = Bitboard::withKey(key);
        for (Bits moves = position.landings() & ~position.winningLandings(); moves != 0;
             moves &= moves - 1)
            keys.push_back(position.after(lowestOf(moves)).foldedKey());
    }
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

bool hasChoice(Bitboard position)
{
    return position.winningLandings() == 0 && std::popcount(position.safeMoves()) > 1;
}

Bitboard randomPosition(int discs, Random &random)
{
    Bitboard position;
    while (position.discs() < discs || !hasChoice(position)) {
        if (position.discs() == discs || position.safeMoves() == 0)
            position = {};
        else if (const Bits move = position.safeMoves() & columnBits(random.below(7)); move != 0)
            position = position.after(move);
    }
    return position;
}

std::string movesTo(Bitboard position)
{
    return takeBackAll(position).value_or("");
}

} // namespace gameverse::four_in_a_row
