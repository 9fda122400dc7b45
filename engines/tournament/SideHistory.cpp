#include "tournament/SideHistory.h"

#include <cstdlib>

namespace gameverse {
namespace {

constexpr int absolute = 3;

} // namespace

SideHistory::SideHistory(const Pairings &pairings, int entrant)
{
    for (const Pairing &pairing : pairings) {
        if (!pairing.wasPlayed() || !pairing.has(entrant))
            continue;
        const int step = pairing.sideOf(entrant) == Side::First ? 1 : -1;
        m_balance += step;
        m_run = m_run * step > 0 ? m_run + step : step;
    }
}

int SideHistory::claim() const
{
    const auto against = [](int lean) { return lean > 0 ? -1 : 1; };
    if (std::abs(m_balance) >= 2)
        return absolute * against(m_balance);
    if (std::abs(m_run) >= 2)
        return absolute * against(m_run);
    return m_balance != 0 ? 2 * against(m_balance) : -m_run;
}

bool SideHistory::clashesWith(const SideHistory &other) const
{
    return std::abs(claim()) == absolute && claim() == other.claim();
}

Pairing seated(const Pairings &earlier, int round, int board, int senior, int junior)
{
    const int own = SideHistory(earlier, senior).claim();
    const int other = SideHistory(earlier, junior).claim();
    const bool seniorStarts = own != other ? own > other : (own != 0 ? own > 0 : board % 2 == 0);
    return {round, board, seniorStarts ? senior : junior, seniorStarts ? junior : senior};
}

} // namespace gameverse
