// Which stones are marked as dead while the players agree on the count.
#pragma once

#include "core/Side.h"
#include "games/go/Board.h"

#include <memory>
#include <optional>

namespace gameverse::go {

/// They begin as the program's guess, which is made only when something first depends on it.
/// A record's steps never do. Copies share the guess, and may ask for it from any thread.
class Marks {
public:
    /// No stone is dead.
    Marks() = default;
    Marks(const Board &board, const std::optional<PointSet> &earlierGuess);

    bool awaitsGuess() const;
    const PointSet &guess() const;

    PointSet dead() const;
    /// The marks that the side last agreed to, or else the guess.
    const PointSet &knownTo(Side side) const;
    /// What the other side has agreed to, unless a mark has been changed since.
    const std::optional<PointSet> &offer() const { return m_offer; }

    void mark(Point stone, bool isDead);
    void agree(Side side, const PointSet &dead);

private:
    class Guess;

    std::shared_ptr<Guess> m_guess;
    bool m_followsGuess = false; // At the points that are not among m_marked.
    PointSet m_marked;
    PointSet m_dead;
    PerSide<std::optional<PointSet>> m_agreed;
    std::optional<PointSet> m_offer;
};

} // namespace gameverse::go
