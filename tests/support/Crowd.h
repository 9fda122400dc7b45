// A server on loopback with players in its lobby, for tests of a window among them.
#pragma once

#include "support/NetworkSupport.h"

#include <list>

namespace gameverse::testing {

/// Accepts every challenge, enters every tournament, and moves at once. It resigns at its third
/// move.
class Regular {
public:
    Regular(quint16 port, const QString &name);

    Client client;

private:
    void followLobby();
    void followMatch();

    QString m_name;
    QSet<QString> m_asked;
};

/// Two regulars with one long name, who have a rating each, and one more player, who seeks Go.
class Crowd {
public:
    explicit Crowd(quint16 port = 0);

    static constexpr QLatin1String longName{"Wolfgang Amadeus Mozarts"};

    QString address() const { return QStringLiteral("127.0.0.1:%1").arg(m_server.port()); }
    LocalReferee &server() { return m_server; }
    /// From then on, the first of the regulars challenges whoever has that name, once.
    void challengeAnyoneCalled(const QString &name);

private:
    LocalReferee m_server;
    std::list<Regular> m_regulars;
    Client m_seeker;
    QSet<QString> m_challenged;
};

} // namespace gameverse::testing
