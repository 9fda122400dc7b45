#include "games/go/Features.h"

#include "games/go/Tactics.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse::go {
namespace {

constexpr std::uint8_t offBoard = 1;
constexpr int mostChainSteps = 4;
constexpr std::uint8_t mostStoneSteps = 8;

struct Offset {
    int across = 0;
    int up = 0;
};

constexpr auto pattern = [] {
    std::array<Offset, Features::patternPoints> offsets{};
    std::size_t count = 0;
    for (int up = -3; up <= 3; ++up) {
        for (int across = -3; across <= 3; ++across) {
            if (const int square = across * across + up * up; square > 0 && square <= 9)
                offsets.at(count++) = {across, up};
        }
    }
    return offsets;
}();

Offset turned(Offset offset, unsigned symmetry)
{
    if ((symmetry & 4U) != 0)
        std::swap(offset.across, offset.up);
    return {(symmetry & 1U) != 0 ? -offset.across : offset.across,
            (symmetry & 2U) != 0 ? -offset.up : offset.up};
}

/// From 1 to 15 in rings that are nearly round, or 0 after a pass.
int distanceClass(Cell cell, Point move)
{
    if (move == noPoint)
        return 0;
    const int across = std::abs(cell.column() - cellAt(move).column());
    const int up = std::abs(cell.row() - cellAt(move).row());
    return std::clamp(across + up + std::max(across, up) - 1, 1, 15);
}

/// 1 for a single stone, 2 for two or three, and 3 for more.
int sizeClass(const Board &board, Point chain)
{
    return std::min(board.chainSize(chain) / 2 + 1, 3);
}

void raise(std::uint8_t &value, int to)
{
    value = std::max(value, static_cast<std::uint8_t>(to));
}

/// The stones are at 0 already. One sweep each way finds the distances along the lines.
void spread(PointMap<std::uint8_t> &steps, int size)
{
    const auto relax = [&](Point point, int step) {
        const int nearest = std::min(steps[point + step], steps[point + step * rowStep]);
        steps[point] = static_cast<std::uint8_t>(std::min<int>(steps[point], nearest + 1));
    };
    const Point first = pointAt({0, 0});
    const Point last = pointAt({size - 1, size - 1});
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column)
            relax(first + row * rowStep + column, -1);
    }
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column)
            relax(last - row * rowStep - column, 1);
    }
}

/// The chains of one side beside a point.
struct Neighbours {
    int count = 0;
    int fewestLiberties = 0; ///< Up to 4, and 0 if there is no chain or all have more.

    void add(int liberties)
    {
        count = std::min(count + 1, 3);
        if (liberties <= 4 && (fewestLiberties == 0 || liberties < fewestLiberties))
            fewestLiberties = liberties;
    }
};

} // namespace

Features::Features(const Board &board, const std::optional<Ownership> &ownership, unsigned symmetry)
    : m_board(board)
    , m_ownership(ownership)
{
    const Cell last = cellAt(board.lastMove());
    for (std::size_t place = 0; place < patternPoints; ++place) {
        const auto [across, up] = turned(pattern[place], symmetry);
        m_offsets[place] = up * wideStep + across;
        const int column = last.column() - across;
        const int row = last.row() - up;
        if (board.lastMove() != noPoint && std::min(column, row) >= 0 && board.has({column, row}))
            m_placesOfLast[pointAt({column, row})] = static_cast<std::uint8_t>(place + 1);
    }
    readStones();
    if (board.lastMove() != noPoint)
        measureFrom(board.lastMove());
}

Features::Inputs Features::of(Point point) const
{
    Inputs inputs;
    int firstInput = 0;
    const std::uint8_t *const centre = m_states.data() + widePlaceOf(point);
    for (std::size_t place = 0; place < patternPoints; ++place, firstInput += pointStates)
        inputs[place] = static_cast<std::uint16_t>(firstInput + centre[m_offsets[place]]);

    const Colour mover = m_board.mover();
    Neighbours own;
    Neighbours enemy;
    for (const Point chain : m_board.chainsBeside(point))
        (m_board.at(chain) == mover ? own : enemy).add(m_board.liberties(chain));
    const Cell cell = cellAt(point);
    const auto fromEdge = [&](int index) {
        return std::min({index, m_board.size() - 1 - index, 6});
    };
    const Tactics &tactics = m_tactics[point];
    const std::array<int, ranges.size()> values{
        m_placesOfLast[point],
        distanceClass(cell, m_board.lastMove()),
        distanceClass(cell, m_board.moveBeforeLast()),
        m_chainSteps[point],
        std::min(fromEdge(cell.column()), fromEdge(cell.row())),
        std::max(fromEdge(cell.column()), fromEdge(cell.row())),
        m_stoneSteps[sideOf(mover)][point] - 1,
        m_stoneSteps[opposite(sideOf(mover))][point] - 1,
        tactics.capture,
        tactics.escape,
        tactics.rescue,
        tactics.atari,
        tactics.defence,
        selfAtariAt(point),
        vitalityOf(point),
        own.count * 4 + enemy.count,
        own.fewestLiberties * 5 + enemy.fewestLiberties,
        static_cast<int>(m_board.hasKo()),
        holdOn(point),
        weakestBeside(point, mover),
        weakestBeside(point, opposite(mover)),
    };
    for (std::size_t feature = 0; feature < values.size(); firstInput += ranges[feature++])
        inputs[patternPoints + feature] = static_cast<std::uint16_t>(firstInput + values[feature]);
    return inputs;
}

int Features::widePlaceOf(Point point)
{
    return (cellAt(point).row() + margin) * wideStep + cellAt(point).column() + margin;
}

void Features::readStones()
{
    Board afterPass = m_board;
    afterPass.play(noPoint);
    m_states.fill(offBoard);
    m_stoneSteps.first = m_stoneSteps.second = PointMap<std::uint8_t>(mostStoneSteps);
    for (const Point point : m_board.points()) {
        std::uint8_t &state = m_states[static_cast<std::size_t>(widePlaceOf(point))];
        state = 0;
        if (m_board.isEmpty(point))
            continue;
        const bool isOwn = m_board.at(point) == m_board.mover();
        const int liberties = m_board.liberties(point);
        state = static_cast<std::uint8_t>((isOwn ? 1 : 4) + std::min(liberties, 3));
        m_stoneSteps[sideOf(m_board.at(point))][point] = 0;
        if (m_board.chainAt(point) != point || liberties > 2)
            continue;
        if (liberties == 1)
            readAtari(point);
        else if (isOwn)
            readDefence(point, afterPass);
        else
            readAttack(point);
    }
    spread(m_stoneSteps.first, m_board.size());
    spread(m_stoneSteps.second, m_board.size());
}

void Features::readAtari(Point chain)
{
    Tactics &atLiberty = m_tactics[m_board.lastLiberty(chain)];
    const int size = sizeClass(m_board, chain);
    if (m_board.at(chain) != m_board.mover()) {
        raise(atLiberty.capture, size);
        return;
    }
    raise(atLiberty.escape, escapesByExtending(m_board, chain) ? 3 + size : size);
    forEachCounterCapture(m_board, chain,
                          [&](Point point) { raise(m_tactics[point].rescue, size); });
}

void Features::readAttack(Point chain)
{
    const int size = sizeClass(m_board, chain);
    for (const Point liberty : m_board.bothLiberties(chain))
        raise(m_tactics[liberty].atari, startsLadder(m_board, chain, liberty) ? 3 + size : size);
}

void Features::readDefence(Point chain, const Board &afterPass)
{
    const std::array liberties = m_board.bothLiberties(chain);
    const bool isThreatened = std::ranges::any_of(
        liberties, [&](Point liberty) { return startsLadder(afterPass, chain, liberty); });
    for (const Point liberty : liberties) {
        const bool gains = libertiesGained(m_board, chain, liberty) > 0;
        raise(m_tactics[liberty].defence, 1 + static_cast<int>(isThreatened) + (gains ? 2 : 0));
    }
}

// A whole chain is one place, since a move beside any of its stones bears on them all.
void Features::measureFrom(Point lastMove)
{
    PointSet seen;
    FixedList<std::int16_t, gridPoints> reached;
    const auto reach = [&](Point start, int distance) {
        const auto note = [&](Point point) {
            seen[point] = true;
            m_chainSteps[point] = static_cast<std::uint8_t>(distance);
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
    for (int next = 0; next < reached.size() && m_chainSteps[reached[next]] < mostChainSteps;
         ++next) {
        for (const int step : sideSteps)
            reach(reached[next] + step, m_chainSteps[reached[next]] + 1);
    }
}

/// 1 for a throw-in, 2 for a larger killing shape, and 3 for any other self-atari.
int Features::selfAtariAt(Point point) const
{
    if (!isSelfAtari(m_board, point))
        return 0;
    if (std::ranges::none_of(sideSteps,
                             [&](int step) { return m_board.at(point + step) == m_board.mover(); }))
        return 1;
    return makesKillingShape(m_board, point) ? 2 : 3;
}

/// 1 for the vital point of the other side's eye space, 2 for the mover's, and 3 for a false eye.
int Features::vitalityOf(Point point) const
{
    const Colour mover = m_board.mover();
    const auto isVital = [&](Colour owner) {
        return m_shapes.isHemmedIn(m_board.ringAt(point), owner)
            && vitalPointOfSpace(m_board, point, owner, m_shapes) == point;
    };
    if (isVital(opposite(mover)))
        return 1;
    if (isVital(mover))
        return 2;
    return m_shapes.isEnclosed(m_board.ringAt(point), mover) ? 3 : 0;
}

/// The mover's, from 1 to 11, or 0 without a survey.
int Features::holdOn(Point point) const
{
    return m_ownership ? 6 + signOf(m_board.mover()) * (*m_ownership)[point] / 2 : 0;
}

/// From 2 if one of the colour's stones in the ring is dead to 7 if all are safe, and 1 for none.
int Features::weakestBeside(Point point, Colour colour) const
{
    if (!m_ownership)
        return 0;
    constexpr int none = 64;
    int weakest = none;
    for (const int step : ringSteps) {
        const int hold = signOf(colour) * (*m_ownership)[point + step];
        weakest = std::min(weakest,
                           hold + none * 2 * static_cast<int>(m_board.at(point + step) != colour));
    }
    return weakest == none ? 1 : 2 + (weakest + 10) * 2 / 7;
}

} // namespace gameverse::go
