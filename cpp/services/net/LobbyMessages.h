// What a server tells of its players, its leaders and its tournaments. See docs/protocol.md.
#pragma once

#include "online/Matchmaker.h"
#include "online/OnlineTournament.h"
#include "services/net/Protocol.h"

namespace gameverse::protocol {

struct Person {
    std::string name;
    QString tag; ///< Tells those with one name apart. Empty for a player who has been forgotten.

    static Person in(const Fields &fields);
    QJsonObject toJson() const;
};

/// Someone in the lobby.
struct Visit : Person {
    enum class Activity : std::uint8_t { Seeking, Idle, Waiting, Playing };

    Activity activity = Activity::Idle;
    std::vector<Matchmaker::Wish> wishes;

    static Visit in(const Fields &fields);
    QJsonObject toJson() const;
};

struct Leader : Person {
    int place = 0;
    int games = 0;
    Rating rating;

    static Leader in(const Fields &fields);
    QJsonObject toJson() const;
};

/// Times are epoch milliseconds on the server's clock.
struct TournamentListing {
    enum class Stage : std::uint8_t { Open, Running, Over, Cancelled };

    QString id;
    Stage stage = Stage::Open;
    OnlineSetup setup;
    TournamentFormat format = TournamentFormat::Swiss;
    int places = 0;
    int entered = 0;
    qint64 startsAt = 0;

    static TournamentListing of(const QString &id, const OnlineTournament &tournament);
    static TournamentListing in(const Fields &fields);
    QJsonObject toJson() const;
};

struct TournamentNews : TournamentListing {
    QList<Person> entrants;
    std::optional<Tournament> state;
    std::optional<int> you;
    std::optional<qint64> dueBy; ///< Set while a game waits for the reader to come.

    static TournamentNews of(const QString &id, const OnlineTournament &tournament);
    static TournamentNews in(const Fields &fields);
    QString toMessage() const;
    /// The reader has entered, and may still have games to play.
    bool holdsYou() const;
    /// The number of the reader's game in this round, until it has a result.
    std::optional<int> ownGame() const { return you && state ? state->gameOf(*you) : std::nullopt; }
};

TournamentFormat formatIn(const Fields &fields);

} // namespace gameverse::protocol
