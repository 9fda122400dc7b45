#include "games/go/Go.h"

#include "core/Random.h"
#include "games/go/Area.h"
#include "games/go/Notation.h"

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
              && TakesPieces<Go> && CountsByAgreement<Go>);
static_assert(option::guesses.size() == Go::mostResumptions);

Go::Go(const Board &board, Terms terms) : m_board(board), m_terms(std::move(terms))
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
    const PointSet dead = markedDead();
    for (const Point point : m_board.points()) {
        if (isMarking() ? !m_board.isEmpty(point) : allows(point))
            moves.push_back(isMarking() ? switchAt(point, dead) : Move::at(point));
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
        m_board.forEachStone(
            move.point, [&](Point stone) { m_marks.mark(stone, move.kind == Kind::MarkDead); });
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
    return m_phase == Phase::Over ? resultOf(countWithout(markedDead())) : Result::Ongoing;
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
    return {.kind = Kind::Agree, .dead = pointsIn(markedDead())};
}

GameOptions Go::guess() const
{
    if (!isMarking())
        return {};
    return {{option::guesses.at(static_cast<std::size_t>(m_resumptions)),
             listOf(pointsIn(m_marks.guess()))}};
}

std::vector<Point> Go::pointsIn(const PointSet &set) const
{
    std::vector<Point> points = m_board.points();
    std::erase_if(points, [&](Point point) { return !set[point]; });
    return points;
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
    m_marks = {};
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
    m_passesRunning[sideOf(m_board.mover())] = 0;
    m_hashBeforeLastStone = std::exchange(m_hash, hashAfter(point));
    m_history.add(m_hash);
    m_board.play(point);
    m_followsPass = false;
}

void Go::pass()
{
    ++m_passesRunning[sideOf(m_board.mover())];
    m_board.play(noPoint);
    if (!std::exchange(m_followsPass, true) || isGiven())
        return;
    m_phase = countsAsItStands() ? Phase::Over : Phase::Marking;
    if (isMarking()) {
        const auto earlier = m_terms.guesses.find(m_resumptions);
        m_marks = Marks(m_board,
                        earlier == m_terms.guesses.end() ? std::nullopt
                                                         : std::optional(setOf(earlier->second)));
        m_marker = sideOf(m_board.mover());
    }
}

void Go::agree(const std::vector<Point> &dead)
{
    if (m_marks.offer() == setOf(dead))
        m_phase = Phase::Over;
    m_marks.agree(m_marker, setOf(dead));
    m_marker = opposite(m_marker);
}

PointSet setOf(const std::vector<Point> &points)
{
    PointSet set;
    for (const Point point : points)
        set[point] = true;
    return set;
}

Move switchAt(Point stone, const PointSet &dead)
{
    return {dead[stone] ? Kind::MarkAlive : Kind::MarkDead, stone};
}

Result resultOf(PerSide<double> count)
{
    if (count.first == count.second)
        return Result::Draw;
    return winFor(count.first > count.second ? Side::First : Side::Second);
}

} // namespace gameverse::go
