// The rules of Memory XO: tic-tac-toe in which each mark shows only for a moment.
#pragma once

#include "core/ThreeInALine.h"

namespace gameverse::memory_xo {

class Memory : public ThreeInALine {
public:
    void play(Cell cell)
    {
        ThreeInALine::play(cell);
        m_newest = cell;
    }

    BoardView view() const
    {
        BoardView view = ThreeInALine::view();
        if (isOver())
            return view;
        for (CellView &shown : view.cells) {
            shown.fleeting = shown.cell == m_newest;
            shown.hidden = !shown.fleeting;
            if (shown.hidden)
                shown.piece.reset();
        }
        return view;
    }

    BoardView revealedView() const { return ThreeInALine::view(); }

private:
    std::optional<Cell> m_newest;
};

} // namespace gameverse::memory_xo
