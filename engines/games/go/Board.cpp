#include "games/go/Board.h"

#include <bit>
#include <utility>

namespace gameverse::go {
namespace {

constexpr std::int16_t narrow(int value)
{
    return static_cast<std::int16_t>(value);
}

} // namespace

inline void Board::Chain::change(Point liberty, int by)
{
    liberties = narrow(liberties + by);
    libertyXor = narrow(libertyXor ^ (liberty * (by & 1)));
}

Board::Board(int size) : m_size(size)
{
    m_chains[noPoint].liberties = gridPoints;
    for (const Point point : points()) {
        paint(point, Colour::None);
        addEmpty(point);
    }
}

std::vector<Point> Board::points() const
{
    std::vector<Point> all;
    all.reserve(static_cast<std::size_t>(pointCount()));
    for (int row = 0; row < m_size; ++row) {
        for (int column = 0; column < m_size; ++column)
            all.push_back(pointAt({column, row}));
    }
    return all;
}

std::array<Point, 2> Board::bothLiberties(Point stone) const
{
    for (;; stone = m_nextStones[stone]) {
        for (const int step : sideSteps) {
            if (isEmpty(stone + step))
                return {stone + step, otherLiberty(stone, stone + step)};
        }
    }
}

void Board::play(Point point)
{
    const Colour enemy = opposite(m_mover);
    m_moveBeforeLast = std::exchange(m_lastMove, point);
    m_ko = noPoint;
    if (point != noPoint)
        put(point, m_mover);
    if (point != noPoint && hasChainNear(point, 0)) {
        const int emptyBefore = m_emptyCount;
        for (const int step : sideSteps) {
            if (liberties(point + step) == 0 && at(point + step) == enemy)
                capture(chainAt(point + step));
        }
        if (m_emptyCount == emptyBefore + 1 && chainSize(point) == 1 && isInAtari(point))
            m_ko = lastLiberty(point);
    }
    m_mover = enemy;
}

// Most of a playout's time is spent here. What lies beside a point cannot be predicted, so it is
// dealt with by arithmetic rather than by branches.
void Board::put(Point point, Colour colour)
{
    const std::int16_t filler = m_empty[static_cast<std::size_t>(--m_emptyCount)];
    m_empty[static_cast<std::size_t>(m_placesInEmpty[point])] = filler;
    m_placesInEmpty[filler] = m_placesInEmpty[point];
    paint(point, colour);

    std::array<Point, sideSteps.size() + 1> chains{};
    unsigned friends = 0;
    for (std::size_t side = 0; side < sideSteps.size(); ++side) {
        const Point chain = chains[side] = chainAt(point + sideSteps[side]);
        int isNew = static_cast<int>(chain != noPoint);
        for (std::size_t earlier = 0; earlier < side; ++earlier)
            isNew &= static_cast<int>(chain != chains[earlier]);
        m_chains[chain].change(point, -isNew);
        friends |= static_cast<unsigned>(isNew & static_cast<int>(at(chain) == colour)) << side;
    }
    const auto firstOf = [&](unsigned sides) {
        return chains[static_cast<std::size_t>(std::countr_zero(sides))];
    };

    // The stone goes to its first friend, or else to an empty chain of its own.
    chains.back() = point;
    m_chains[point] = {};
    m_nextStones[point] = narrow(point);
    const Point first = firstOf(friends | (1U << sideSteps.size()));
    annex(first, point);
    ++m_chains[first].stones;
    std::swap(m_nextStones[first], m_nextStones[point]);
    for (friends &= friends - 1; friends != 0; friends &= friends - 1)
        join(firstOf(friends), chainAt(point));
}

void Board::giveTurnTo(Colour colour)
{
    m_mover = colour;
    m_ko = noPoint;
}

inline void Board::paint(Point point, Colour colour)
{
    const unsigned change = static_cast<unsigned>(at(point)) ^ static_cast<unsigned>(colour);
    m_colours[point] = colour;
    for (std::size_t place = 0; place < ringSteps.size(); ++place)
        m_rings[point - ringSteps[place]] ^= static_cast<Ring>(change << (2 * place));
}

inline void Board::addEmpty(Point point)
{
    m_placesInEmpty[point] = narrow(m_emptyCount);
    m_empty[static_cast<std::size_t>(m_emptyCount++)] = narrow(point);
}

inline void Board::annex(Point chain, Point stone)
{
    int gained = 0;
    int gainedXor = 0;
    for (std::size_t place = 0; place < ringSteps.size(); place += 2) {
        const int step = ringSteps[place];
        const int isFree = static_cast<int>(isEmpty(stone + step));
        const auto isApart = [&](int offset) {
            return static_cast<int>(chainAt(stone + offset) != chain);
        };
        // The border has no far side, so only a free point's is looked at.
        const int isNew = isFree & isApart(2 * step * isFree) & isApart(ringSteps[place + 1])
            & isApart(ringSteps[(place + 7) % 8]);
        gained += isNew;
        gainedXor ^= (stone + step) & -isNew;
    }
    Chain &whole = m_chains[chain];
    whole.liberties = narrow(whole.liberties + gained);
    whole.libertyXor = narrow(whole.libertyXor ^ gainedXor);
    m_heads[stone] = narrow(chain);
}

inline void Board::join(Point chain, Point other)
{
    if (m_chains[chain].stones < m_chains[other].stones)
        std::swap(chain, other);
    Chain &whole = m_chains[chain];
    whole.stones = narrow(whole.stones + m_chains[other].stones);
    forEachStone(other, [&](Point stone) { annex(chain, stone); });
    std::swap(m_nextStones[chain], m_nextStones[other]);
}

void Board::capture(Point chain)
{
    forEachStone(chain, [&](Point stone) {
        paint(stone, Colour::None);
        addEmpty(stone);
        m_heads[stone] = noPoint;
        for (const Point neighbour : chainsBeside(stone))
            m_chains[neighbour].change(stone, 1);
    });
}

} // namespace gameverse::go
