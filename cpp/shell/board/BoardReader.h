// Answers a listener's questions about the board, and turns it round.
#pragma once

#include "services/access/Announcer.h"
#include "shell/board/BoardInput.h"

namespace gameverse {

class BoardReader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's or a replay's reader")
    Q_PROPERTY(bool knowsAttackers READ knowsAttackers NOTIFY changed)

public:
    BoardReader(BoardInput &input, Announcer &announcer, QObject *parent = nullptr);

    /// Whose pieces are the player's own.
    void setViewer(Side side) { m_viewer = side; }
    /// Puts that side at the bottom of a board whose sides have an edge each.
    void face(Side side);
    bool knowsAttackers() const { return m_knowsAttackers; }

    Q_INVOKABLE void readOwnPieces() { readPieces(m_viewer); }
    Q_INVOKABLE void readOtherPieces() { readPieces(opposite(m_viewer)); }
    Q_INVOKABLE void readRow();
    Q_INVOKABLE void readAttackers();
    Q_INVOKABLE void flip();

Q_SIGNALS:
    void changed();

private:
    void readPieces(Side side);
    void say(const QString &text);

    BoardInput &m_input;
    Announcer &m_announcer;
    Side m_viewer = Side::First;
    bool m_knowsAttackers = false;
};

} // namespace gameverse
