#include "games/go/Tree.h"

#include "games/go/Area.h"
#include "games/go/Tactics.h"

#include <algorithm>
#include <cmath>

namespace gameverse::go {
namespace {

constexpr std::size_t root = 0;
constexpr int visitsBeforeExpanding = 4;
/// After about so many visits a move's own results count for as much as its rapid estimate.
constexpr float rapidHorizon = 1500;
constexpr float hunchPerWin = 0.001F;
/// After so many visits half of a hunch is left.
constexpr float hunchHalfLife = 20;
constexpr float favourForCloseCall = 0.02F;
/// The part of a reward that goes by the margin, which keeps play sensible in a decided game.
constexpr double marginShare = 0.08;
constexpr Prior passPrior{5, 7};

} // namespace

Tree::Node::Node(Point point, Prior prior)
    : move(static_cast<std::int16_t>(point))
    , direct{static_cast<float>(prior.wins) / static_cast<float>(prior.wins + prior.losses),
             static_cast<float>(prior.wins + prior.losses)}
    , rapid(direct)
    , hunch(hunchPerWin * static_cast<float>(std::clamp(prior.wins - prior.losses, -40, 40)))
{}

// Gelly and Silver's schedule. Priors and RAVE explore enough, so there is no confidence term.
inline float Tree::Node::promise() const
{
    const float trust = rapid.weight
        / (rapid.weight + direct.weight + rapid.weight * direct.weight * (1 / rapidHorizon));
    return direct.mean + trust * (rapid.mean - direct.mean) + hunch + favour;
}

Tree::Tree(const Go &game, const Question &question, Random random)
    : m_game(game)
    , m_points(game.board().points())
    , m_extraKomi(question.extraKomi)
    , m_playout(random)
    , m_nodes{Node(noPoint, passPrior)}
{
    // The first of equals is chosen, so their order must not be the board's.
    std::vector<Point> candidates = question.candidates;
    random.branch(1).shuffle(candidates);
    const Priors priors(game.board());
    for (const Point move : candidates) {
        m_nodes.emplace_back(move, move == noPoint ? passPrior : priors.of(move));
        m_nodes.back().favour = question.favoured[move] ? favourForCloseCall : 0;
    }
    adoptChildren(root, root + 1);
}

BestMove Tree::search(int playouts, const std::stop_token &stop)
{
    constexpr int checkInterval = 64;
    int done = 0;
    while (done < playouts && !stop.stop_requested()) {
        simulate();
        if (++done % checkInterval == 0 && isDecided(done, playouts))
            break;
    }
    const Node &best = favourite();
    return {best.move, best.visits == 0 ? 50 : 50 * m_halfPoints[best.move] / best.visits, done};
}

std::span<Tree::Node> Tree::childrenOf(std::size_t parent)
{
    return std::span(m_nodes).subspan(m_nodes[parent].firstChild, m_nodes[parent].childCount);
}

std::size_t Tree::mostPromisingChild(std::size_t parent)
{
    const Node *best = nullptr;
    float most = -1;
    for (const Node &child : childrenOf(parent)) {
        if (const float promise = child.promise(); promise > most) {
            most = promise;
            best = &child;
        }
    }
    return static_cast<std::size_t>(best - m_nodes.data());
}

void Tree::expand(std::size_t leaf, const Board &board, bool followsPass)
{
    const std::size_t first = m_nodes.size();
    const Priors priors(board);
    const Shapes &shapes = Shapes::table();
    for (const Point point : board.emptyPoints()) {
        if (board.isLegal(point) && !fillsOwnEye(board, point, shapes))
            m_nodes.emplace_back(point, priors.of(point));
    }
    if (followsPass && m_game.countsAsItStands())
        m_nodes.emplace_back(noPoint, Prior{.wins = 20}); // One visit tells whether it wins.
    else if (static_cast<int>(m_nodes.size() - first) <= board.size())
        m_nodes.emplace_back(noPoint, passPrior);
    adoptChildren(leaf, first);
}

void Tree::adoptChildren(std::size_t parent, std::size_t firstChild)
{
    m_nodes[parent].firstChild = static_cast<std::uint32_t>(firstChild);
    m_nodes[parent].childCount = static_cast<std::uint16_t>(m_nodes.size() - firstChild);
}

void Tree::simulate()
{
    Board board = m_game.board();
    m_path.assign(1, root);
    m_moves.clear();
    int passes = m_game.followsPass() ? 1 : 0;
    for (std::size_t node = root; passes < 2;) {
        if (m_nodes[node].childCount == 0) {
            if (m_nodes[node].visits < visitsBeforeExpanding)
                break;
            expand(node, board, passes == 1);
        }
        node = mostPromisingChild(node);
        const Point move = m_nodes[node].move;
        passes = move == noPoint ? passes + 1 : 0;
        board.play(move);
        m_path.push_back(node);
        m_moves.push_back(move);
    }

    const bool isOver = passes == 2 && m_game.countsAsItStands();
    if (!isOver)
        m_playout.finish(board, m_moves);
    const int lead = isOver ? Area(board, {}).blackLead() : finalBlackLead(board, m_points);
    const double margin = signOf(m_game.board().mover()) * (lead - m_game.terms().compensation());
    m_halfPoints[m_moves.front()] += static_cast<int>(margin >= 0) + static_cast<int>(margin > 0);
    learn(blackReward(lead));
}

float Tree::blackReward(int blackLead) const
{
    const double margin = blackLead - m_game.terms().compensation() - m_extraKomi;
    const int sign = static_cast<int>(margin > 0) - static_cast<int>(margin < 0);
    const double extent = margin / (std::abs(margin) + m_game.board().pointCount() / 4.0);
    return static_cast<float>((1 + (1 - marginShare) * sign + marginShare * extent) / 2);
}

// From the last move to the first, so that each node sees who was first to each point after it.
void Tree::learn(float blackReward)
{
    const Colour first = m_game.board().mover();
    PointMap<Colour> takers;
    PointMap<std::uint16_t> takenAt;
    for (std::size_t ply = m_moves.size(); ply-- > 0;) {
        const Colour mover = ply % 2 == 0 ? first : opposite(first);
        takers[m_moves[ply]] = m_moves[ply] == noPoint ? Colour::None : mover;
        takenAt[m_moves[ply]] = static_cast<std::uint16_t>(ply);
        if (ply >= m_path.size())
            continue;
        const float reward = mover == Colour::Black ? blackReward : 1 - blackReward;
        // The later a point was taken, the less that says about taking it now.
        const float fading = 1.8F / static_cast<float>(m_moves.size() - ply);
        for (Node &child : childrenOf(m_path[ply])) {
            if (takers[child.move] == mover)
                child.rapid.add(reward, 2 - fading * static_cast<float>(takenAt[child.move] - ply));
        }
        if (ply + 1 == m_path.size())
            continue;
        Node &chosen = m_nodes[m_path[ply + 1]];
        chosen.direct.add(reward);
        if (chosen.move == noPoint)
            chosen.rapid.add(reward);
        chosen.hunch *= 1 - 1 / (hunchHalfLife + static_cast<float>(++chosen.visits));
    }
}

const Tree::Node &Tree::favourite()
{
    return *std::ranges::max_element(childrenOf(root), {}, [](const Node &child) {
        return std::pair(child.visits, child.promise());
    });
}

bool Tree::isDecided(int done, int playouts)
{
    const Node &best = favourite();
    int runnerUp = 0;
    for (const Node &child : childrenOf(root)) {
        if (&child != &best)
            runnerUp = std::max(runnerUp, child.visits);
    }
    const bool isOneSided = best.direct.mean > 0.92F || best.direct.mean < 0.05F;
    return best.visits - runnerUp > playouts - done || (isOneSided && done > playouts / 4);
}

} // namespace gameverse::go
