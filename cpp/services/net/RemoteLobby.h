// A client's dealings with a server apart from any game: who it is, who else is there, the
// challenges, the leaders and the tournaments.
#pragma once

#include "services/net/Identity.h"
#include "services/net/Link.h"
#include "services/net/LobbyMessages.h"

namespace gameverse {

class RemoteLobby : public QObject {
    Q_OBJECT

public:
    struct Credentials {
        QString name;
        Identity identity;
    };

    /// It is asked at each connection, with the server's own ID. That is empty for a hosted game,
    /// whose referee keeps no record of anyone.
    using CredentialSource = std::function<Credentials(const QString &server)>;

    struct Leaders {
        OnlineSetup setup;
        QList<protocol::Leader> rows; ///< The player's own comes last if it is not among the best.
    };

    explicit RemoteLobby(Link &link) : m_link(link) {}

    /// Without a source, the client stays anonymous.
    void identifyWith(CredentialSource source) { m_credentials = std::move(source); }
    /// Shows the player to the others there, from now until the client closes.
    void enter();

    // For the client. The first two throw a ProtocolError at what cannot be right.
    void takeWelcome(const Fields &fields);
    void take(const QString &type, const Fields &fields);
    /// False if the request was not one of its own.
    bool takeRefusal(const QString &request, const QString &reason);
    /// The player's game is due no more, which the tournament's news has yet to tell.
    void noteGameSettled();
    void clear();

    /// It is a server with ratings, pairing and tournaments.
    bool isOffered() const { return !m_server.isEmpty(); }
    const QString &server() const { return m_server; }
    /// Empty until the referee has accepted the identity.
    const QString &tag() const { return m_tag; }
    const QList<protocol::Visit> &people() const { return m_people; }
    int peopleTotal() const { return m_peopleTotal; }
    const QList<protocol::Listing> &challenges() const { return m_challenges; }
    const QList<protocol::TournamentListing> &tournaments() const { return m_tournaments; }
    const std::optional<Leaders> &leaders() const { return m_leaders; }
    /// The one that was last asked for, or the player's own. Otherwise null.
    const protocol::TournamentNews *tournament(const QString &id) const;
    /// The last that the player has been in. It may be over.
    const std::optional<protocol::TournamentNews> &ownTournament() const { return m_own; }
    bool isInTournament() const { return m_own && m_own->holdsYou(); }
    bool isInRunningTournament() const { return isInTournament() && m_own->state; }
    /// Until a moment on the server's clock, and never less than nothing.
    std::chrono::milliseconds timeUntil(qint64 moment) const;

    void decline(const QString &gameId);
    void askForLeaders(const OnlineSetup &setup);
    void follow(const QString &tournamentId);
    void createTournament(const OnlineSetup &setup, TournamentFormat format, int places,
                          std::chrono::minutes wait);
    void enterTournament(const QString &id);
    void withdraw(const QString &id);
    void askToBeForgotten();

Q_SIGNALS:
    void changed();
    void refused(const QString &reason);
    void forgotten();

private:
    void takeTournament(const Fields &fields);
    void send(const char *type, const QJsonObject &fields = {});

    Link &m_link;
    CredentialSource m_credentials;
    bool m_hasEntered = false;
    QString m_server;
    QString m_tag;
    qint64 m_welcomedAt = 0; // On the server's clock.
    QElapsedTimer m_sinceWelcome;
    QList<protocol::Visit> m_people;
    int m_peopleTotal = 0;
    QList<protocol::Listing> m_challenges;
    QList<protocol::TournamentListing> m_tournaments;
    std::optional<Leaders> m_leaders;
    QString m_followedId;
    std::optional<protocol::TournamentNews> m_followed;
    std::optional<protocol::TournamentNews> m_own;
};

} // namespace gameverse
