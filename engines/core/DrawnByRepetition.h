// Adds the rule that a position which stands for the third time ends the game in a draw.
#pragma once

#include "core/MarkBoard.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gameverse {

/// `Rules` knows nothing of the past, and has a key() that no other position shares.
template <std::derived_from<MarkBoard> Rules>
class DrawnByRepetition : public Rules {
public:
    explicit DrawnByRepetition(const Rules &start = {}) : Rules(start), m_past{start} {}

    void play(typename Rules::Move move)
    {
        Rules::play(move);
        m_past.push_back(*this);
        m_isRepeated = !this->isOver() && visitsTo(*this) >= 3;
        if (m_isRepeated)
            this->finish(Result::Draw);
    }

    Outcome outcome() const
    {
        return m_isRepeated ? Outcome{Result::Draw, drawnByRepetition()} : Rules::outcome();
    }

    /// Those that would end the game if they came up again.
    std::vector<Rules> positionsSeenTwice() const
    {
        std::vector<Rules> twice;
        std::ranges::copy_if(m_past, std::back_inserter(twice),
                             [this](const Rules &position) { return visitsTo(position) == 2; });
        return twice;
    }

private:
    std::ptrdiff_t visitsTo(const Rules &position) const
    {
        return std::ranges::count(m_past, position.key(), &Rules::key);
    }

    std::vector<Rules> m_past;
    bool m_isRepeated = false;
};

} // namespace gameverse
