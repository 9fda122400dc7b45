// Tells a listener that something is under way, once it has taken long enough to wonder.
#pragma once

#include "services/access/Announcer.h"

namespace gameverse {

class WaitNotice : public QObject {
    Q_OBJECT

public:
    /// The words are asked for each time, so that they can say how far the work has come.
    WaitNotice(Announcer &announcer, std::function<QString()> words, QObject *parent = nullptr);

    /// It speaks after two seconds of waiting, and then every ten.
    void setWaiting(bool isWaiting);

private:
    QTimer m_timer{this};
};

} // namespace gameverse
