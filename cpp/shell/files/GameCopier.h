// Puts a game, or the position that is showing, on the clipboard for other programs.
#pragma once

#include "shell/board/BoardInput.h"
#include "shell/files/PastMatch.h"

namespace gameverse {

class GameCopier : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")

public:
    /// It is asked for the game at each copying. The game must have a file format.
    using Source = std::function<PastMatch()>;

    GameCopier(const BoardInput &board, Source source, QObject *parent);

    Q_INVOKABLE void copyGame();
    Q_INVOKABLE void copyPosition();

Q_SIGNALS:
    void copied(const QString &news);

private:
    void copy(const std::string &text, const QString &news);

    const BoardInput &m_board;
    Source m_source;
};

} // namespace gameverse
