#include "Go.h"

#include "Area.h"
#include "Survey.h"
#include "core/Random.h"

#include <utility>

namespace gameverse::go {
namespace {

using Kind = Move::Kind;

std::uint64_t hashOf(Point point, Colour colour)
{
    return Random(static_cast<std::uint64_t>(point))
        .branch(static_cast<std::uint64_t>(colour))
        .next();
}

} // namespace

static_assert(BoardGame<Go> && HasOwnNotation<Go> && ExplainsRefusals<Go> && ReportsEffects<Go>
              && TakesPieces<Go>);

Go::Go(const Board &board, const Terms &terms) : m_board(board), m_terms(terms)
{
    for (const Point point : board.points()) {
        if (!board.isEmpty(point))
            m_hash ^= hashOf(point, board.at(point));
    }
    m_history.add(m_hash);
}

Turn Go::turn() const
{
    if (m_phase == Phase::Over)
        return Turn::None;
    return turnOf(isMarking() ? m_marker : sideOf(m_board.mover()));
}

std::vector<Move> Go::legalMoves() const
{
    std::vector<Move> moves;
    if (m_phase == Phase::Over)
        return moves;
    for (const Point point : m_board.points()) {
        if (isMarking() ? !m_board.isEmpty(point) : allows(point))
            moves.push_back(isMarking() ? switchAt(point) : Move::at(point));
    }
    if (isMarking())
        moves.insert(moves.end(), {agreement(), {Kind::Resume}});
    else
        moves.push_back({Kind::Pass});
    return moves;
}

void Go::play(const Move &move)
{
    switch (move.kind) {
    case Kind::Stone:
        place(move.point);
        break;
    case Kind::Pass:
        pass();
        break;
    case Kind::MarkDead:
    case Kind::MarkAlive:
        mark(move.point, move.kind == Kind::MarkDead);
        break;
    case Kind::Agree:
        agree(move.dead);
        break;
    case Kind::Resume:
        ++m_resumptions;
        m_followsPass = false;
        playOnWith(sideOf(m_board.mover()));
        break;
    }
    ++m_movesPlayed;
}

Result Go::result() const
{
    return m_phase == Phase::Over ? resultOf(countWithout(m_dead)) : Result::Ongoing;
}

std::vector<Cell> Go::capturesOf(const Move &move) const
{
    std::vector<Cell> cells;
    if (move.kind == Kind::Stone)
        std::ranges::transform(takenBy(move.point), std::back_inserter(cells), cellAt);
    return cells;
}

bool Go::countsAsItStands() const
{
    return !m_terms.marksDeadStones || m_resumptions >= mostResumptions;
}

bool Go::allows(Point point) const
{
    return m_board.isEmpty(point) && !m_board.isSuicide(point)
        && (isGiven() || !m_history.contains(hashAfter(point)));
}

Move Go::agreement() const
{
    Move move{.kind = Kind::Agree, .dead = m_board.points()};
    std::erase_if(move.dead, [&](Point point) { return !m_dead[point]; });
    return move;
}

PerSide<double> Go::countWithout(const PointSet &dead) const
{
    const Area area(m_board, dead);
    return {static_cast<double>(area.points.first), area.points.second + m_terms.compensation()};
}

void Go::playOnWith(Side side)
{
    m_followsPass = m_followsPass && colourOf(side) == m_board.mover();
    m_board.giveTurnTo(colourOf(side));
    m_phase = Phase::Playing;
    m_dead = {};
}

std::vector<Point> Go::takenBy(Point point) const
{
    std::vector<Point> taken;
    for (const Point chain : m_board.chainsBeside(point)) {
        if (m_board.at(chain) != m_board.mover() && m_board.isInAtari(chain))
            m_board.forEachStone(chain, [&](Point stone) { taken.push_back(stone); });
    }
    return taken;
}

std::uint64_t Go::hashAfter(Point point) const
{
    std::uint64_t hash = m_hash ^ hashOf(point, m_board.mover());
    for (const Point stone : takenBy(point))
        hash ^= hashOf(stone, m_board.at(stone));
    return hash;
}

void Go::place(Point point)
{
    m_stonesTaken[sideOf(m_board.mover())] += static_cast<int>(takenBy(point).size());
    m_hashBeforeLastStone = std::exchange(m_hash, hashAfter(point));
    m_history.add(m_hash);
    m_board.play(point);
    m_followsPass = false;
}

void Go::pass()
{
    m_board.play(noPoint);
    if (!std::exchange(m_followsPass, true) || isGiven())
        return;
    m_phase = countsAsItStands() ? Phase::Over : Phase::Marking;
    if (isMarking()) {
        m_dead = proposeDeadStones(m_board);
        m_marker = sideOf(m_board.mover());
        m_otherHasAgreed = false;
    }
}

void Go::mark(Point chain, bool isDead)
{
    m_board.forEachStone(chain, [&](Point stone) { m_dead[stone] = isDead; });
    m_otherHasAgreed = false;
}

void Go::agree(const std::vector<Point> &dead)
{
    PointSet agreed;
    for (const Point stone : dead)
        agreed[stone] = true;
    if (m_otherHasAgreed && agreed == m_dead)
        m_phase = Phase::Over;
    m_dead = agreed;
    m_otherHasAgreed = true;
    m_marker = opposite(m_marker);
}

Move Go::switchAt(Point stone) const
{
    return {m_dead[stone] ? Kind::MarkAlive : Kind::MarkDead, stone};
}

Result resultOf(PerSide<double> count)
{
    if (count.first == count.second)
        return Result::Draw;
    return winFor(count.first > count.second ? Side::First : Side::Second);
}

} // namespace gameverse::go
