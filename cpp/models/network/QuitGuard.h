// Keeps the window open until the referee has been told that the player is going.
#pragma once

#include "NetworkMatch.h"
#include "NetworkSession.h"

namespace gameverse {

class QuitGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.network.quitGuard")

public:
    QuitGuard(NetworkSession &session, NetworkMatch &match, QObject *parent = nullptr);

    /// False when a game must be settled first. Then quitting goes on with quitWanted().
    Q_INVOKABLE bool mayQuit();
    Q_INVOKABLE void concedeAndQuit();

Q_SIGNALS:
    void concessionWanted();
    void quitWanted();

private:
    void checkForNewMatch();
    void hurry(std::chrono::milliseconds left);
    void quit();

    NetworkSession &m_session;
    NetworkMatch &m_match;
    QTimer m_telling; // It runs while the referee is being told.
    bool m_isFreeToQuit = false;
};

} // namespace gameverse
