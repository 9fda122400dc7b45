// The position that pictures a board game.
#pragma once

#include "shell/board/BoardModel.h"

namespace gameverse {

class Showcase : public gameverse::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString gameKey MEMBER m_gameKey NOTIFY gameKeyChanged)

public:
    explicit Showcase(QObject *parent = nullptr);

Q_SIGNALS:
    void gameKeyChanged();

private:
    QString m_gameKey;
};

} // namespace gameverse
