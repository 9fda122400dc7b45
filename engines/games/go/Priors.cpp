#include "games/go/Priors.h"

#include "games/go/Tactics.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse::go {
namespace {

constexpr Prior noOpinion{6, 6};
constexpr std::array winsByDistance{0, 2, 2, 1};
constexpr int farthest = static_cast<int>(winsByDistance.size()) - 1;
constexpr int goodShape = 12;
constexpr int selfAtari = 16;
constexpr int hopelessEscape = 20;
constexpr int ladder = 7;
constexpr int extension = 4;
constexpr int vitalPoint = 16;
constexpr int firstLine = 4;
constexpr int openArea = 12;

int worthOf(const Board &board, Point chain)
{
    return 3 + 4 * std::min(board.chainSize(chain), 4);
}

} // namespace

Priors::Priors(const Board &board) : m_board(board)
{
    for (Point chain = 1; chain < gridPoints; ++chain) {
        if (board.chainAt(chain) != chain)
            continue;
        if (board.isInAtari(chain))
            weighAtari(chain);
        else if (board.liberties(chain) == 2)
            weighTwoLiberties(chain);
    }
    if (board.lastMove() != noPoint)
        measureFrom(board.lastMove());
}

Prior Priors::of(Point point) const
{
    Prior prior{noOpinion.wins + m_tactics[point].wins, noOpinion.losses + m_tactics[point].losses};
    if (isSelfAtari(m_board, point)) {
        prior.losses += makesKillingShape(m_board, point) ? selfAtari : 3 * selfAtari;
    } else {
        // The larger the board, the less the playouts can tell where the fight is.
        prior.wins += winsByDistance[m_distances[point]] * (m_board.size() / 3 - 2);
        if (m_shapes.isUrgent(m_board.ringAt(point), m_board.mover()))
            prior.wins += goodShape;
    }
    if (vitalPointOfSpace(m_board, point, m_shapes) == point)
        prior.wins += vitalPoint;
    weighPlace(point, prior);
    return prior;
}

// A whole chain is one place, since a move beside any of its stones bears on them all.
void Priors::measureFrom(Point lastMove)
{
    PointSet seen;
    FixedList<std::int16_t, gridPoints> reached;
    const auto reach = [&](Point start, int distance) {
        const auto note = [&](Point point) {
            seen[point] = true;
            m_distances[point] = static_cast<std::uint8_t>(distance);
            reached.add(static_cast<std::int16_t>(point));
        };
        if (seen[start] || m_board.at(start) == Colour::Border)
            return;
        if (m_board.isEmpty(start))
            note(start);
        else
            m_board.forEachStone(start, note);
    };
    reach(lastMove, 0);
    for (int next = 0; next < reached.size() && m_distances[reached[next]] < farthest; ++next) {
        for (const int step : sideSteps)
            reach(reached[next] + step, m_distances[reached[next]] + 1);
    }
}

void Priors::weighAtari(Point chain)
{
    Prior &atLiberty = m_tactics[m_board.lastLiberty(chain)];
    const int worth = worthOf(m_board, chain);
    if (m_board.at(chain) != m_board.mover()) {
        atLiberty.wins += worth;
        return;
    }
    if (escapesByExtending(m_board, chain))
        atLiberty.wins += worth;
    else
        atLiberty.losses += hopelessEscape;
    forEachCounterCapture(m_board, chain, [&](Point capture) {
        m_tactics[capture].wins = std::max(m_tactics[capture].wins, worth);
    });
}

void Priors::weighTwoLiberties(Point chain)
{
    const bool isOwn = m_board.at(chain) == m_board.mover();
    for (const Point liberty : m_board.bothLiberties(chain)) {
        if (isOwn && libertiesGained(m_board, chain, liberty) > 0)
            m_tactics[liberty].wins += extension;
        else if (!isOwn && startsLadder(m_board, chain, liberty))
            m_tactics[liberty].wins += ladder;
    }
}

void Priors::weighPlace(Point point, Prior &prior) const
{
    const int line = lineOf(point, m_board.size());
    if (line == 1 && m_tactics[point].wins == 0)
        prior.losses += firstLine;
    if (line > 4 || hasStoneNear(m_board, point, line == 1 ? 2 : 3))
        return;
    if (line <= 2)
        prior.losses += 2 * openArea;
    else
        prior.wins += openArea;
}

bool hasStoneNear(const Board &board, Point point, int steps)
{
    const Cell centre = cellAt(point);
    const int last = board.size() - 1;
    for (int row = std::max(0, centre.row() - steps); row <= std::min(last, centre.row() + steps);
         ++row) {
        const int width = steps - std::abs(row - centre.row());
        for (int column = std::max(0, centre.column() - width);
             column <= std::min(last, centre.column() + width); ++column) {
            if (!board.isEmpty(pointAt({column, row})))
                return true;
        }
    }
    return false;
}

} // namespace gameverse::go
