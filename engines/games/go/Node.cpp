#include "games/go/Node.h"

namespace gameverse::go {

Children &Children::operator=(Children &&other) noexcept
{
    delete m_nodes.exchange(other.m_nodes.exchange(nullptr));
    return *this;
}

Children::~Children()
{
    delete m_nodes.load();
}

bool Children::adopt(std::vector<Node> nodes)
{
    auto *const fresh = new std::vector<Node>(std::move(nodes));
    std::vector<Node> *none = nullptr;
    const bool isFirst = m_nodes.compare_exchange_strong(none, fresh);
    if (!isFirst)
        delete fresh;
    return isFirst;
}

std::span<Node> Node::widenedTo(float visitCount, const SearchSettings &settings) const
{
    constexpr float atFirst = 10;
    const std::span<Node> all = children.all();
    const float least = all.front().prior / std::sqrt(atFirst + settings.widening * visitCount);
    return {all.begin(), std::ranges::partition_point(all, [&](const Node &child) {
                return child.prior >= least;
            })};
}

std::vector<Node *> Node::ranking(const SearchSettings &settings) const
{
    std::vector<Node *> ranked;
    for (Node &child : children.all())
        ranked.push_back(&child);
    std::ranges::stable_sort(ranked, std::greater(), [&](const Node *child) {
        return std::pair<int, float>(child->visits, child->promise(settings));
    });
    return ranked;
}

std::size_t Node::size() const
{
    std::size_t count = 0;
    for (const Node &child : children.all())
        count += 1 + child.size();
    return count;
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the nodes that it owns.
void Node::prune(int leastVisits)
{
    for (Node &child : children.all()) {
        if (child.visits < leastVisits)
            child.children = {};
        else
            child.prune(leastVisits);
    }
}

void Node::halveVisits()
{
    visits = visits / 2;
    for (Node &child : children.all())
        child.halveVisits();
}

std::vector<Node> nodesFor(std::vector<Prior> priors, std::size_t most, float reward,
                           const SearchSettings &settings)
{
    // The order is total, so that every standard library gives the same one.
    const auto rank = [](const Prior &prior) { return std::pair(prior.share, prior.move); };
    std::vector<Node> nodes(std::min(priors.size(), most));
    const auto end = priors.begin() + std::ssize(nodes);
    std::ranges::nth_element(priors, end, std::greater(), rank);
    std::ranges::sort(priors.begin(), end, std::greater(), rank);
    // The head start is measured from an ordinary move's.
    const float usual = 1 / std::sqrt(static_cast<float>(priors.size()));
    for (std::size_t place = 0; place < nodes.size(); ++place) {
        Node &node = nodes[place];
        node.move = static_cast<std::int16_t>(priors[place].move);
        node.prior = std::sqrt(priors[place].share);
        node.rapid = node.direct = {reward + settings.headStart * (node.prior - usual),
                                    settings.priorPlayouts};
    }
    return nodes;
}

} // namespace gameverse::go
