#include "games/go/Board.h"

#include <utility>

namespace gameverse::go {
namespace {

constexpr std::int16_t narrow(int value)
{
    return static_cast<std::int16_t>(value);
}

} // namespace

inline void Board::Chain::gain(Point liberty)
{
    ++liberties;
    libertyXor = narrow(libertyXor ^ liberty);
}

inline void Board::Chain::lose(Point liberty)
{
    --liberties;
    libertyXor = narrow(libertyXor ^ liberty);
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
    if (point != noPoint) {
        put(point, m_mover);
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

void Board::put(Point point, Colour colour)
{
    const std::int16_t filler = m_empty[static_cast<std::size_t>(--m_emptyCount)];
    m_empty[static_cast<std::size_t>(m_placesInEmpty[point])] = filler;
    m_placesInEmpty[filler] = m_placesInEmpty[point];
    paint(point, colour);

    Chain lone{.stones = 1};
    for (const int step : sideSteps) {
        if (isEmpty(point + step))
            lone.gain(point + step);
    }
    m_chains[point] = lone;
    m_heads[point] = m_nextStones[point] = narrow(point);
    for (const Point chain : chainsBeside(point)) {
        m_chains[chain].lose(point);
        if (at(chain) == colour)
            join(chain, chainAt(point));
    }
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

inline void Board::join(Point chain, Point other)
{
    if (m_chains[chain].stones < m_chains[other].stones)
        std::swap(chain, other);
    Chain &whole = m_chains[chain];
    whole.stones = narrow(whole.stones + m_chains[other].stones);
    forEachStone(other, [&](Point stone) {
        for (const int step : sideSteps) {
            if (isEmpty(stone + step) && !touches(stone + step, chain))
                whole.gain(stone + step);
        }
        m_heads[stone] = narrow(chain);
    });
    std::swap(m_nextStones[chain], m_nextStones[other]);
}

void Board::capture(Point chain)
{
    forEachStone(chain, [&](Point stone) {
        paint(stone, Colour::None);
        addEmpty(stone);
        m_heads[stone] = noPoint;
        for (const Point neighbour : chainsBeside(stone))
            m_chains[neighbour].gain(stone);
    });
}

} // namespace gameverse::go
