// The words that the move box takes besides moves.
#pragma once

#include "core/Message.h"

#include <QString>

namespace gameverse {

struct Command {
    enum class Kind : std::uint8_t {
        Action,   ///< It triggers the screen's action of that name.
        AtCursor, ///< The same, after going to any place that is named, as in "row 5".
        Move,     ///< It plays the move with that notation, which has no cell.
        GoTo,
        Help,
    };

    Message words; ///< The first is the one that the help lists.
    Kind kind = Kind::Action;
    QString name;
};

/// In the order of the help. None of their words is a move that has a cell, in any game.
const std::vector<Command> &commands();

} // namespace gameverse
