#include "search/Retrograde.h"

#include "core/Random.h"

namespace gameverse {

Fate Retrograde::fateOf(std::uint64_t key) const
{
    const std::uint32_t index = m_slots[slotOf(key)];
    return index == none ? Fate() : m_nodes[index].fate;
}

std::size_t Retrograde::slotOf(std::uint64_t key) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = Random(key).next() & mask;
    while (m_slots[slot] != none && m_nodes[m_slots[slot]].key != key)
        slot = (slot + 1) & mask;
    return slot;
}

std::uint32_t Retrograde::indexOf(std::uint64_t key)
{
    if (2 * m_nodes.size() > m_slots.size()) {
        m_slots.assign(4 * m_slots.size(), none);
        for (std::uint32_t index = 0; index < m_nodes.size(); ++index)
            m_slots[slotOf(m_nodes[index].key)] = index;
    }
    std::uint32_t &index = m_slots[slotOf(key)];
    if (index == none) {
        index = static_cast<std::uint32_t>(m_nodes.size());
        m_nodes.push_back({key});
    }
    return index;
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
        for (auto link = node.lastLinkIn; link != none; link = m_links[link].earlier) {
            Node &earlier = m_nodes[m_links[link].from];
            if (earlier.fate.value == Fate::Value::Draw
                && (node.fate.value == Fate::Value::Loss || --earlier.movesNotLost == 0))
                decide(m_links[link].from, node.fate.before());
        }
    }
    m_links = std::deque<Link>();
    m_decided = std::vector<std::uint32_t>();
}

} // namespace gameverse
