// The positions of the game and of the line being searched, for finding repetitions.
#pragma once

#include "search/SearchScore.h"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace gameverse {

class SearchPath {
public:
    /// The past holds the hashes of the positions before the root, oldest first.
    void begin(std::span<const std::uint64_t> past, std::uint64_t root)
    {
        m_hashes.assign(past.begin(), past.end());
        m_hashes.resize(past.size() + scores::mostPlies + 1, root);
        m_rootPlace = past.size();
    }

    /// Notes the position, and tells whether it counts as drawn. What can be repeated once within
    /// the tree can be repeated again. One from the game itself has to come up for the third time.
    bool repeatsAt(int ply, std::uint64_t hash, int reversiblePlies)
    {
        const std::size_t place = m_rootPlace + static_cast<std::size_t>(ply);
        m_hashes[place] = hash;
        const std::size_t reach = std::min(static_cast<std::size_t>(reversiblePlies), place);
        bool wasSeen = false;
        for (std::size_t back = 4; back <= reach; back += 2) {
            if (m_hashes[place - back] == hash
                && (place - back >= m_rootPlace || std::exchange(wasSeen, true)))
                return true;
        }
        return false;
    }

private:
    std::vector<std::uint64_t> m_hashes;
    std::size_t m_rootPlace = 0;
};

} // namespace gameverse
