#include "games/go/Marks.h"

#include "games/go/Survey.h"

#include <atomic>
#include <mutex>

namespace gameverse::go {

class Marks::Guess {
public:
    Guess(const Board &board, const std::optional<PointSet> &earlier)
        : m_board(board)
        , m_dead(earlier.value_or(PointSet()))
        , m_isMade(earlier.has_value())
    {}

    bool isMade() const { return m_isMade; }
    const Board &board() const { return m_board; }

    const PointSet &dead()
    {
        const std::scoped_lock lock(m_making);
        if (!m_isMade) {
            m_dead = proposeDeadStones(m_board);
            m_isMade = true;
        }
        return m_dead;
    }

private:
    Board m_board;
    PointSet m_dead;
    std::atomic<bool> m_isMade;
    std::mutex m_making;
};

Marks::Marks(const Board &board, const std::optional<PointSet> &earlierGuess)
    : m_guess(std::make_shared<Guess>(board, earlierGuess))
    , m_followsGuess(true)
{}

bool Marks::awaitsGuess() const
{
    return m_guess && !m_guess->isMade();
}

const PointSet &Marks::guess() const
{
    return m_guess ? m_guess->dead() : m_dead;
}

PointSet Marks::dead() const
{
    PointSet dead = m_dead;
    if (!m_followsGuess)
        return dead;
    const PointSet &guessed = guess();
    const Board &board = m_guess->board();
    for (const Point point : board.points()) {
        // Going by chains keeps even a damaged record's guess to marks that can be agreed to.
        if (!m_marked[point] && !board.isEmpty(point))
            dead[point] = guessed[board.chainAt(point)];
    }
    return dead;
}

const PointSet &Marks::knownTo(Side side) const
{
    return m_agreed[side] ? *m_agreed[side] : guess();
}

void Marks::mark(Point stone, bool isDead)
{
    m_marked[stone] = true;
    m_dead[stone] = isDead;
    m_offer.reset();
}

void Marks::agree(Side side, const PointSet &dead)
{
    m_followsGuess = false;
    m_agreed[side] = m_offer = m_dead = dead;
}

} // namespace gameverse::go
