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

    /// Picking a piece again puts it down; picking another piece takes that one up instead. The
    /// last cell of a longer route is enough, if only one move ends there.
    [[nodiscard]] Answer pickCell(Cell cell);
    void dropCells() { m_picks.cells.clear(); }

    /// The cells that could come next in the move, each once.
    std::vector<Cell> nextCells() const;
    /// The pieces that the move may go on to take, each once.
    std::vector<Cell> threatenedCells() const;
    /// Whether a move sets out from there to another cell.
    bool canLift(Cell cell) const;
    /// The moves that the picked cells leave to choose from, as in a promotion. Most often none.
    std::vector<LegalMove> choices() const;
    /// The moves that have no cells, such as a pass.
    std::vector<LegalMove> actions() const;

private:
    Cell aimedAt(Cell cell) const;
    const LegalMove *firstMoveBeginningWith(const Picks &picks) const;
    const LegalMove *onlyMoveEndingOn(Cell cell) const;

    Position m_position;
    BoardView m_view;
    std::vector<LegalMove> m_moves; // One for each route.
    Picks m_picks;
};

} // namespace gameverse
