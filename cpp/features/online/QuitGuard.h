// Keeps the window open until the referee has been told that the player is going.
#pragma once

#include "features/online/OnlineConnection.h"
#include "features/online/OnlineSession.h"

#include <QPointer>

namespace gameverse {

class QuitGuard : public QObject {
    Q_OBJECT

public:
    QuitGuard(Navigator &navigator, OnlineConnection &connection);

    void watch(OnlineSession &match);
    /// False when a game must be settled first. Then it goes on with Navigator::quit().
    bool mayQuit();
    /// The player has answered its question.
    bool isQuitting() const { return m_isFreeToQuit || m_telling.isActive(); }

private:
    bool leaveFirst();
    void checkForNewMatch();
    void hurry(std::chrono::milliseconds left);
    void quit();

    Navigator &m_navigator;
    OnlineConnection &m_connection;
    QPointer<OnlineSession> m_match;
    QTimer m_telling; // It runs while the referee is being told.
    bool m_isFreeToQuit = false;
};

} // namespace gameverse
