// The positions that a game has passed through, for draws by repetition.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gameverse {

class RepetitionLog {
public:
    /// Notes a position by a key that no other position has. True if it now stands a third time.
    bool isThirdVisit(std::uint64_t key)
    {
        m_keys.push_back(key);
        return std::ranges::count(m_keys, key) >= 3;
    }

private:
    std::vector<std::uint64_t> m_keys;
};

} // namespace gameverse
