#include "games/go/Simulator.h"

#include "games/go/Area.h"
#include "games/go/Tactics.h"

namespace gameverse::go {
namespace {

constexpr std::size_t mostChildren = 64;
/// Only the simple ko is known here, so a line could otherwise go round in circles.
constexpr std::size_t deepest = 120;
/// A move gathers its rapid estimate for a while before it is let in.
constexpr float rapidForesight = 3;

} // namespace

Simulator::Simulator(Tree &tree, Random random)
    : m_tree(tree)
    , m_settings(tree.m_settings)
    , m_playout(random)
{}

void Simulator::simulate(std::optional<Point> firstMove)
{
    const Go &game = m_tree.m_game;
    Board board = game.board();
    m_path.assign(1, &m_tree.m_root);
    m_moves.clear();
    int passes = game.followsPass() ? 1 : 0;
    while (passes < 2) {
        Node &parent = *m_path.back();
        if (parent.children.all().empty() && !expand(parent, board, passes == 1))
            break;
        Node &child = firstMove && m_moves.empty()
            ? *std::ranges::find(parent.children.all(), *firstMove, &Node::move)
            : mostPromisingChild(parent);
        passes = child.move == noPoint ? passes + 1 : 0;
        board.play(child.move);
        m_path.push_back(&child);
        m_moves.push_back(child.move);
    }

    const bool isOver = passes == 2 && game.countsAsItStands();
    if (!isOver)
        m_playout.finish(board, m_moves);
    const int lead = isOver ? Area(board, {}).blackLead() : finalBlackLead(board);
    const double margin = signOf(game.board().mover()) * (lead - game.terms().compensation());
    Tree::Tally &tally = m_tree.m_tallies[m_moves.front()];
    tally.result.add(margin == 0 ? 0.5F : static_cast<float>(margin > 0));
    tally.lead.add(static_cast<float>(margin));
    learn(blackReward(lead));
}

Node &Simulator::mostPromisingChild(const Node &parent) const
{
    const std::span<Node> children =
        parent.widenedTo(static_cast<float>(parent.visits), m_settings);
    Node *best = children.data();
    float most = -1;
    for (Node &child : children) {
        if (const float promise = child.promise(m_settings); promise > most) {
            most = promise;
            best = &child;
        }
    }
    return *best;
}

bool Simulator::expand(Node &leaf, const Board &board, bool followsPass)
{
    if (static_cast<float>(leaf.visits) < m_settings.visitsBeforeExpanding
        || m_path.size() > deepest || m_tree.m_size >= m_tree.m_capacity)
        return false;
    const Shapes &shapes = Shapes::table();
    FixedList<Point, gridPoints> points;
    for (const Point point : board.emptyPoints()) {
        if (board.isLegal(point) && !fillsOwnEye(board, point, shapes))
            points.add(point);
    }
    std::vector<Prior> priors =
        m_settings.priors.of(points, Features(board, m_tree.m_question.ownership));
    const bool mayEndGame = followsPass && m_tree.m_game.countsAsItStands();
    if (mayEndGame || points.size() <= board.size())
        priors.push_back(priorOfPass(mayEndGame));

    // The leaf's own mean is mostly its head start, so the mover's previous move says more.
    const Node &before = *m_path[m_path.size() - 2];
    const float reward = &before == &m_tree.m_root ? 0.5F : (before.direct.mean + 0.5F) / 2;
    std::vector<Node> nodes = nodesFor(std::move(priors), mostChildren, reward, m_settings);
    const std::size_t count = nodes.size();
    if (leaf.children.adopt(std::move(nodes)))
        m_tree.m_size += count;
    return true;
}

float Simulator::blackReward(int blackLead) const
{
    const Go &game = m_tree.m_game;
    const auto margin =
        static_cast<float>(blackLead - game.terms().compensation() - m_tree.m_question.extraKomi);
    const auto sign =
        static_cast<float>(static_cast<int>(margin > 0) - static_cast<int>(margin < 0));
    const float scale = m_settings.marginScale * static_cast<float>(game.board().pointCount());
    const float extent = margin / (std::abs(margin) + scale);
    return (1 + sign + m_settings.marginShare * (extent - sign)) / 2;
}

// From the last move to the first, so that each node sees who was first to each point after it.
void Simulator::learn(float blackReward)
{
    PointMap<std::uint16_t> takenAt; // One more than the ply, or 0.
    for (std::size_t ply = m_moves.size(); ply-- > 0;) {
        takenAt[m_moves[ply]] = static_cast<std::uint16_t>(ply + 1);
        if (ply >= m_path.size() || m_path[ply]->children.all().empty())
            continue;
        takenAt[noPoint] = 0;
        const bool isBlack = (m_tree.m_game.board().mover() == Colour::Black) == (ply % 2 == 0);
        const float reward = isBlack ? blackReward : 1 - blackReward;
        const Node &parent = *m_path[ply];
        // The later a point was taken, the less that says about taking it now.
        const float fading = 1.8F / static_cast<float>(m_moves.size() - ply);
        for (Node &child : parent.widenedTo(rapidForesight * static_cast<float>(parent.visits + 10),
                                            m_settings)) {
            const int later = takenAt[child.move] - static_cast<int>(ply + 1);
            if (later >= 0 && later % 2 == 0)
                child.rapid.add(reward, 2 - fading * static_cast<float>(later));
        }
        if (ply + 1 == m_path.size())
            continue;
        Node &chosen = *m_path[ply + 1];
        chosen.visits = chosen.visits + 1;
        chosen.direct.add(reward);
        if (chosen.move == noPoint)
            chosen.rapid.add(reward);
    }
    m_tree.m_root.visits = m_tree.m_root.visits + 1;
}

} // namespace gameverse::go
