#include "study/GameTree.h"

#include <algorithm>
#include <utility>

namespace gameverse {

std::string_view valueIn(const Properties &properties, std::string_view name)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? std::string_view() : found->values.front();
}

void setValue(Properties &properties, std::string_view name, std::string value)
{
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end())
        properties.push_back({std::string(name), {std::move(value)}});
    else
        found->values = {std::move(value)};
}

GameTree::Id GameTree::add(Id parent, TreeNode node)
{
    const Id id = size();
    m_entries.push_back({std::move(node), parent});
    Entry &above = m_entries[parent];
    (above.lastChild == root ? above.firstChild : m_entries[above.lastChild].nextSibling) = id;
    above.lastChild = id;
    return id;
}

void GameTree::detach(Id id)
{
    Entry &above = m_entries[parentOf(id)];
    Id elder = root;
    Id *link = &above.firstChild;
    for (; *link != id; link = &m_entries[elder].nextSibling)
        elder = *link;
    *link = std::exchange(m_entries[id].nextSibling, root);
    if (above.lastChild == id)
        above.lastChild = elder;
}

void GameTree::promote(Id id)
{
    detach(id);
    Entry &above = m_entries[parentOf(id)];
    m_entries[id].nextSibling = std::exchange(above.firstChild, id);
    if (above.lastChild == root)
        above.lastChild = id;
}

std::vector<GameTree::Id> GameTree::childrenOf(Id id) const
{
    std::vector<Id> children;
    for (auto child = firstChildOf(id); child; child = nextSiblingOf(*child))
        children.push_back(*child);
    return children;
}

std::vector<GameTree::Id> GameTree::lineThrough(Id id) const
{
    std::vector<Id> line{id};
    while (line.back() != root)
        line.push_back(parentOf(line.back()));
    std::ranges::reverse(line);
    while (const auto next = firstChildOf(line.back()))
        line.push_back(*next);
    return line;
}

bool GameTree::operator==(const GameTree &other) const
{
    std::vector<std::pair<Id, Id>> waiting{{root, root}};
    while (!waiting.empty()) {
        const auto [ours, theirs] = waiting.back();
        waiting.pop_back();
        const std::vector<Id> ourChildren = childrenOf(ours);
        const std::vector<Id> theirChildren = other.childrenOf(theirs);
        if ((*this)[ours] != other[theirs] || ourChildren.size() != theirChildren.size())
            return false;
        for (std::size_t index = 0; index < ourChildren.size(); ++index)
            waiting.emplace_back(ourChildren[index], theirChildren[index]);
    }
    return true;
}

} // namespace gameverse
