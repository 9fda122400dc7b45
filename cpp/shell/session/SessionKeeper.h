// Listens to a game at this computer: keeps it as it goes on, and records its result.
#pragma once

#include "shell/session/Session.h"

namespace gameverse {

class SessionKeeper : public QObject {
    Q_OBJECT

public:
    /// It belongs to the session.
    SessionKeeper(const Context &context, Session &session);

    /// Saves what time alone has changed, so that a crash costs little.
    void saveProgress();

private:
    void save();
    void record(const SessionResult &result);
    void noteOvertaken(const QString &uid);

    const Context &m_context;
    Session &m_session;
    std::optional<Profile> m_owner; // None while the data file has not opened.
    bool m_wasOvertaken = false;
    QTimer m_autosave;
};

} // namespace gameverse
