// Tells a listener that something is under way, once it has taken long enough to wonder.
#pragma once

#include "services/access/Announcer.h"

namespace gameverse {

class WaitNotice : public QObject {
    Q_OBJECT

public:
    /// The words are asked for each time, so that they can say how far the work has come.
    WaitNotice(Announcer &announcer, std::function<QString()> words, QObject *parent = nullptr);

    /// It speaks once the patience is used up, and then every ten seconds.
    void setWaiting(bool isWaiting, std::chrono::seconds patience = std::chrono::seconds(2));

private:
    QTimer m_timer{this};
};

} // namespace gameverse
