#include "search/Retrograde.h"

namespace gameverse {

Fate Retrograde::fateOf(std::uint64_t key) const
{
    const auto found = m_indices.find(key);
    return found == m_indices.end() ? Fate() : m_nodes[found->second].fate;
}

std::uint32_t Retrograde::indexOf(std::uint64_t key)
{
    const auto [found, isNew] = m_indices.try_emplace(key, m_nodes.size());
    if (isNew)
        m_nodes.emplace_back();
    return found->second;
}

void Retrograde::link(std::uint32_t from, std::uint32_t to)
{
    ++m_nodes[from].movesNotLost;
    m_links.push_back({from, m_nodes[to].lastLinkIn});
    m_nodes[to].lastLinkIn = static_cast<std::uint32_t>(m_links.size() - 1);
}

void Retrograde::decide(std::uint32_t index, Fate fate)
{
    m_nodes[index].fate = fate;
    m_decided.push_back(index);
}

// A position is won by its first move into a loss, and lost with its last move into a win.
// Whatever is never decided can be kept going for ever, and is a draw.
void Retrograde::workBack(Budget &budget)
{
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t place = 0; place < m_decided.size(); ++place) {
        budget.spend();
        const Node &node = m_nodes[m_decided[place]];
        for (auto link = node.lastLinkIn; link != noLink; link = m_links[link].earlier) {
            Node &earlier = m_nodes[m_links[link].from];
            if (earlier.fate.value == Fate::Value::Draw
                && (node.fate.value == Fate::Value::Loss || --earlier.movesNotLost == 0))
                decide(m_links[link].from, node.fate.before());
        }
    }
    m_links = std::vector<Link>();
    m_decided = std::vector<std::uint32_t>();
}

} // namespace gameverse
