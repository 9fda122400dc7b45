// What is typed after a slash: a move, or else a command.
#pragma once

#include "shell/board/BoardJumps.h"
#include "shell/board/Commands.h"
#include "shell/input/Action.h"

namespace gameverse {

/// A command triggers the action that its key would, so it asks and refuses just as the key does.
class MoveBox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a guide's box")

public:
    /// False when it refuses the move.
    using Player = std::function<bool(const QString &move)>;

    MoveBox(BoardInput &input, BoardReader &reader, BoardJumps &jumps, Readout &readout,
            QObject *parent = nullptr);

    /// Without a player it takes only commands.
    void playThrough(Player player) { m_play = std::move(player); }

    /// It is given the screen's actions. False when the text is refused, and stays to be corrected.
    Q_INVOKABLE bool enter(const QString &text, const QVariantList &actions);

Q_SIGNALS:
    /// The box is to close. It comes before a command runs, as that may take the focus.
    void finished();

private:
    bool play(const QString &move);
    bool run(const Command &command, const QString &word, const QString &place);
    bool isOffered(const Command &command) const;
    Action *actionFor(const Command &command) const;
    QString nearestWord(const QString &typed) const;
    QString purposeOf(const Command &command) const;
    QStringList help() const;
    bool refuse(const QString &reason);

    BoardInput &m_input;
    BoardReader &m_reader;
    BoardJumps &m_jumps;
    Readout &m_readout;
    Player m_play;
    QList<Action *> m_actions;
};

} // namespace gameverse
