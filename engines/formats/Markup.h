// What a node's marks point at on the board.
#pragma once

#include "formats/FiledGame.h"

namespace gameverse {

struct BoardMark {
    enum class Shape : std::uint8_t { Label, Triangle, Square, Circle, Cross, Arrow };

    Shape shape = Shape::Label;
    Cell cell;
    std::string label;
    Cell from; ///< Of an arrow.
};

/// From SGF's markup, and from %csl and %cal in PGN. What is not on the board is left out.
std::vector<BoardMark> boardMarksOf(const Properties &marks, const BoardView &board);

} // namespace gameverse
