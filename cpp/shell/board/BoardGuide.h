// All that helps a player about a board, the same in a match and in a replay.
#pragma once

#include "shell/board/MoveBox.h"

namespace gameverse {

class BoardGuide : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's or a replay's guide")
    Q_PROPERTY(gameverse::BoardInput *input READ input CONSTANT)
    Q_PROPERTY(gameverse::Readout *readout READ readout CONSTANT)
    Q_PROPERTY(gameverse::BoardReader *reader READ reader CONSTANT)
    Q_PROPERTY(gameverse::BoardJumps *jumps READ jumps CONSTANT)
    Q_PROPERTY(gameverse::MoveBox *box READ box CONSTANT)

public:
    BoardGuide(const Context &context, const GameEntry &game, BoardInput &input, QObject *parent)
        : QObject(parent)
        , m_input(input)
        , m_readout(context, input, this)
        , m_reader(game, input, m_readout, this)
        , m_jumps(context.clock, input, m_reader, m_readout, this)
        , m_box(input, m_reader, m_jumps, m_readout, this)
    {}

    BoardInput *input() { return &m_input; }
    Readout *readout() { return &m_readout; }
    BoardReader *reader() { return &m_reader; }
    BoardJumps *jumps() { return &m_jumps; }
    MoveBox *box() { return &m_box; }

private:
    BoardInput &m_input;
    Readout m_readout;
    BoardReader m_reader;
    BoardJumps m_jumps;
    MoveBox m_box;
};

} // namespace gameverse
