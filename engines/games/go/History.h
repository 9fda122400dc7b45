// The arrangements of stones that a game has passed through, for the rule of superko.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

namespace gameverse::go {

/// A set of hashes that is cheap to copy however long the game: copies share all but the latest.
class History {
public:
    bool contains(std::uint64_t hash) const
    {
        return std::ranges::find(m_latest, hash) != m_latest.end()
            || (m_sorted && std::ranges::binary_search(*m_sorted, hash));
    }

    void add(std::uint64_t hash)
    {
        if (contains(hash))
            return;
        m_latest.push_back(hash);
        if (m_latest.size() < mostUnshared)
            return;
        Hashes all = m_sorted ? *m_sorted : Hashes();
        std::ranges::sort(m_latest);
        const auto middle = all.insert(all.end(), m_latest.begin(), m_latest.end());
        std::inplace_merge(all.begin(), middle, all.end());
        m_sorted = std::make_shared<const Hashes>(std::move(all));
        m_latest.clear();
    }

private:
    using Hashes = std::vector<std::uint64_t>;

    static constexpr std::size_t mostUnshared = 64;

    std::shared_ptr<const Hashes> m_sorted;
    Hashes m_latest;
};

} // namespace gameverse::go
