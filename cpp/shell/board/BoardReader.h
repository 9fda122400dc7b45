// Answers a listener's questions about the board, and turns it round.
#pragma once

#include "shell/board/PieceKinds.h"
#include "shell/board/Readout.h"
#include "shell/models/BackgroundWork.h"

namespace gameverse {

class BoardReader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's or a replay's reader")
    Q_PROPERTY(bool knowsAttackers READ knowsAttackers NOTIFY changed)
    Q_PROPERTY(bool knowsDangers READ knowsDangers CONSTANT)
    Q_PROPERTY(bool knowsChains READ knowsChains CONSTANT)
    Q_PROPERTY(bool knowsKinds READ knowsKinds CONSTANT)
    Q_PROPERTY(bool canEstimate READ canEstimate CONSTANT)

public:
    BoardReader(const GameEntry &game, BoardInput &input, Readout &readout,
                QObject *parent = nullptr);

    /// Whose pieces are the player's own.
    Side viewer() const { return m_viewer; }
    void setViewer(Side side) { m_viewer = side; }
    /// Puts that side at the bottom of a board whose sides have an edge each.
    void face(Side side);
    PieceKinds kinds() const { return {m_game, m_input.view()}; }
    bool knowsAttackers() const { return m_knowsAttackers; }
    bool knowsDangers() const { return m_game.insight.endangered != nullptr; }
    bool knowsChains() const { return m_game.insight.chainAt != nullptr; }
    bool knowsKinds() const { return !m_game.insight.kinds.empty(); }
    bool canEstimate() const { return m_game.insight.estimate != nullptr; }

    Q_INVOKABLE void readBoard();
    Q_INVOKABLE void readLegalMoves();
    Q_INVOKABLE void readOwnPieces() { readPieces(true); }
    Q_INVOKABLE void readOtherPieces() { readPieces(false); }
    void readKind(const PieceKind &kind);
    Q_INVOKABLE void readCaptures();
    /// Once stones are marked as dead, it lists those.
    Q_INVOKABLE void readDangers();
    /// The answer comes later, unless the position has changed by then.
    Q_INVOKABLE void estimate();

    // About the cell at the cursor.
    Q_INVOKABLE void readRow();
    Q_INVOKABLE void readColumn();
    Q_INVOKABLE void readDiagonals();
    Q_INVOKABLE void readNeighbours();
    Q_INVOKABLE void readLikePieces();
    /// For a stone, its chain and liberties.
    Q_INVOKABLE void readAttackers();

    Q_INVOKABLE void flip();

Q_SIGNALS:
    void changed();

private:
    void startEstimate();
    Cell cursor() const { return {m_input.cursorColumn(), m_input.cursorRow()}; }
    void readPieces(bool areOwn);
    QStringList linesFor(const std::vector<Cell> &pieces) const;

    const GameEntry &m_game;
    BoardInput &m_input;
    Readout &m_readout;
    Side m_viewer = Side::First;
    bool m_knowsAttackers = false;
    bool m_owesEstimate = false; ///< If a move comes first, the new position is estimated.
    BackgroundWork m_estimating;
};

} // namespace gameverse
