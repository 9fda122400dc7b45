// Builds a move from a player's picks, narrowing the legal moves with each one.
#pragma once

#include "core/Position.h"

#include <variant>

namespace gameverse {

class MovePicker {
public:
    /// The pick was taken, and the move needs another.
    struct Unfinished {};
    using Answer = std::variant<Unfinished, LegalMove, Refusal>;

    explicit MovePicker(Position position);

    const Picks &picks() const { return m_picks; }
    Message prompt() const { return m_position.form().prompt(m_picks); }

    [[nodiscard]] std::optional<Refusal> pickToken(char token);

    /// Picking a piece again puts it down; picking another piece takes that one up instead.
    [[nodiscard]] Answer pickCell(Cell cell);
    void dropCells() { m_picks.cells.clear(); }

    /// The cells that could come next in the move, each once.
    std::vector<Cell> nextCells() const;

private:
    Cell aimedAt(Cell cell) const;
    const LegalMove *firstMoveBeginningWith(const Picks &picks) const;

    Position m_position;
    BoardView m_view;
    std::vector<LegalMove> m_moves;
    Picks m_picks;
};

} // namespace gameverse
