#include "games/go/Tree.h"

namespace gameverse::go {
namespace {

Node *childAt(const Node &parent, Point move)
{
    const std::span<Node> children = parent.children.all();
    const auto found = std::ranges::find(children, move, &Node::move);
    return found == children.end() ? nullptr : &*found;
}

} // namespace

Tree::Tree(Go game, Question question, const SearchSettings &settings, std::size_t capacity)
    : m_game(std::move(game))
    , m_question(std::move(question))
    , m_settings(settings)
    , m_capacity(capacity)
{
    std::vector<Point> points = m_question.candidates;
    const bool mayPass = std::erase(points, noPoint) > 0;
    std::vector<Prior> priors =
        settings.priors.of(points, Features(m_game.board(), m_question.ownership));
    // Games of self-play stop before the last few points are filled, so the network needs help.
    const auto favoured =
        std::ranges::count_if(points, [&](Point point) { return m_question.favoured[point]; });
    if (favoured > 0 && favoured <= m_game.board().size()) {
        for (Prior &prior : priors)
            prior.share = prior.share / 16
                + (m_question.favoured[prior.move] ? 0.5F / static_cast<float>(favoured) : 0);
    }
    if (mayPass)
        priors.push_back(priorOfPass(false));
    std::vector<Node> nodes = nodesFor(std::move(priors), gridPoints, 0.5F, settings);
    for (Node &node : nodes)
        node.isFavoured = m_question.favoured[node.move];
    m_size = nodes.size();
    m_root.children.adopt(std::move(nodes));
}

void Tree::inherit(Tree &earlier)
{
    // Rewards that were earned at another komi would mislead.
    const auto komiOf = [](const Tree &tree) {
        return tree.m_game.terms().compensation() + tree.m_question.extraKomi;
    };
    const double tolerance = m_game.board().pointCount() / 60.0;
    const Node *const same = earlier.nodeOf(m_game);
    if (same == nullptr || std::abs(komiOf(*this) - komiOf(earlier)) > tolerance)
        return;
    for (Node &child : m_root.children.all()) {
        if (Node *const known = childAt(*same, child.move)) {
            child.visits = known->visits;
            child.direct = known->direct;
            child.rapid = known->rapid;
            child.children = std::move(known->children);
            m_root.visits = m_root.visits + child.visits;
        }
    }
    m_size = m_root.size();
}

Node *Tree::nodeOf(const Go &later)
{
    const Board &wanted = later.board();
    const std::array latest{wanted.moveBeforeLast(), wanted.lastMove()};
    for (std::size_t plies = 1; plies <= latest.size(); ++plies) {
        Board board = m_game.board();
        Node *node = &m_root;
        for (const Point move : std::span(latest).last(plies)) {
            node = node == nullptr ? nullptr : childAt(*node, move);
            if (node != nullptr)
                board.play(move);
        }
        if (node != nullptr && board.mover() == wanted.mover() && board.hasSameStones(wanted))
            return node;
    }
    return nullptr;
}

void Tree::makeRoom()
{
    constexpr int mostVisits = 1 << 30;
    if (m_root.visits > mostVisits)
        m_root.halveVisits();
    if (m_size < m_capacity - m_capacity / 8)
        return;
    for (int least = 16; m_size > m_capacity / 2 && least < mostVisits; least *= 2) {
        m_root.prune(least);
        m_size = m_root.size();
    }
}

std::vector<Appraisal> Tree::appraisals() const
{
    std::vector<Appraisal> all;
    for (const Node *child : m_root.ranking(m_settings)) {
        const Tally &tally = m_tallies[child->move];
        const float result = tally.result.weight > 0 ? tally.result.mean : child->direct.mean;
        const auto chances = static_cast<int>(std::lround(100 * std::clamp(result, 0.0F, 1.0F)));
        all.push_back({child->move, child->visits, chances, tally.lead.mean});
    }
    return all;
}

std::vector<Point> Tree::mostPromising(std::size_t count) const
{
    std::vector<Node *> nodes = m_root.ranking(m_settings);
    std::ranges::stable_sort(nodes, std::greater(),
                             [&](const Node *node) { return node->promise(m_settings); });
    std::vector<Point> moves;
    for (const Node *node : std::span(nodes).first(std::min(count, nodes.size())))
        moves.push_back(node->move);
    return moves;
}

std::vector<Point> Tree::lineFrom(Point move) const
{
    constexpr int leastVisits = 10;
    std::vector<Point> line{move};
    for (const Node *node = childAt(m_root, move); !node->children.all().empty();) {
        node = node->ranking(m_settings).front();
        if (node->visits < leastVisits)
            break;
        line.push_back(node->move);
    }
    return line;
}

bool Tree::isDecided(int done, int left) const
{
    const std::span<Node> children = m_root.children.all();
    const Node &best = *std::ranges::max_element(
        children, {}, [](const Node &child) { return int(child.visits); });
    int runnerUp = 0;
    for (const Node &child : children) {
        if (&child != &best)
            runnerUp = std::max<int>(runnerUp, child.visits);
    }
    const bool isOneSided = best.direct.mean > 0.92F || best.direct.mean < 0.05F;
    return best.visits - runnerUp > left || (isOneSided && done > left / 3);
}

} // namespace gameverse::go
