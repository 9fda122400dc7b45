// Pieces that a player puts on a board of chess, draughts or Go, whether or not they make a
// position.
#pragma once

#include "core/GameEntry.h"

namespace gameverse {

class Arrangement {
public:
    struct Kind {
        Piece piece;
        Message name;
    };

    /// The game must take start positions.
    Arrangement(const GameEntry &game, std::string variant, const Position &position);

    /// Every kind of piece, the first side's first.
    std::vector<Kind> kinds() const;
    const BoardView &view() const { return m_view; }

    /// Puts it there, or empties the cell if it has such a piece already.
    void toggle(Cell cell, const Kind &kind);
    void clear();

    /// The game may still refuse it. A king and a rook on their first squares may castle.
    std::string fen(Side mover) const;

private:
    std::string chessFen(Side mover) const;
    std::string listOf(Side side) const;
    char letterOf(Side side) const { return m_game->sidesIn(m_variant)[side].key.front(); }

    const GameEntry *m_game;
    std::string m_variant;
    BoardView m_view;
};

} // namespace gameverse
