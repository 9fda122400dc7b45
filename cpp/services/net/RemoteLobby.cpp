#include "services/net/RemoteLobby.h"

#include "services/text/Translation.h"

namespace gameverse {
namespace {

using namespace protocol;

constexpr qsizetype mostRows = 500;

template <class Row>
QList<Row> rowsIn(const Fields &fields, const char *name)
{
    QList<Row> rows;
    for (const Fields &row : fields.objects(name).mid(0, mostRows))
        rows.append(Row::in(row));
    return rows;
}

} // namespace

void RemoteLobby::enter()
{
    if (!std::exchange(m_hasEntered, true) && isOffered())
        send("lobby");
}

void RemoteLobby::takeWelcome(const Fields &fields)
{
    m_server.clear();
    m_tag.clear();
    if (!m_credentials || !fields.has("challenge"))
        return;
    for (const char *name : {"server", "challenge"}) {
        if (!isToken(fields.text(name)))
            Fields::objectTo(name);
    }
    m_welcomedAt = fields.moment("time");
    m_sinceWelcome.start();
    if (fields.flag("keeps_ratings"))
        m_server = fields.text("server");
    const auto [name, identity] = m_credentials(m_server);
    send("identify",
         {{"name", name},
          {"key", identity.publicKey()},
          {"signature", identity.sign(fields.text("server"), fields.text("challenge"))}});
    if (isOffered() && m_hasEntered)
        send("lobby");
    if (isOffered() && !m_followedId.isEmpty())
        send("tournament", {{"id", m_followedId}});
}

void RemoteLobby::take(const QString &type, const Fields &fields)
{
    if (type == "identified") {
        m_tag = tagIn(fields, "tag");
        m_challenges.clear();
        // It may have ended, or gone on without the player, while there was no connection.
        if (m_own && m_own->id != toQString(fields.textOrEmpty("tournament")))
            m_own.reset();
    } else if (type == "people") {
        m_people = rowsIn<Visit>(fields, "people");
        m_peopleTotal = fields.count("total");
    } else if (type == "challenges") {
        m_challenges = rowsIn<Listing>(fields, "games");
    } else if (type == "tournaments") {
        m_tournaments = rowsIn<TournamentListing>(fields, "tournaments");
    } else if (type == "leaders") {
        m_leaders = {setupIn(fields), rowsIn<Leader>(fields, "leaders")};
    } else if (type == "tournament") {
        takeTournament(fields);
    } else if (type == "forgotten") {
        m_tag.clear();
        m_own.reset();
        Q_EMIT forgotten();
    } else {
        return;
    }
    Q_EMIT changed();
}

void RemoteLobby::takeTournament(const Fields &fields)
{
    const TournamentNews news = TournamentNews::in(fields);
    if (news.id == m_followedId)
        m_followed = news;
    if (news.holdsYou() || (m_own && m_own->id == news.id))
        m_own = news;
}

bool RemoteLobby::takeRefusal(const QString &request, const QString &reason)
{
    static const QStringList own{"identify",          "lobby",  "decline",
                                 "leaders",           "forget", "tournament",
                                 "create_tournament", "enter",  "withdraw"};
    if (!own.contains(request))
        return false;
    Q_EMIT refused(reason);
    return true;
}

void RemoteLobby::noteGameSettled()
{
    if (m_own)
        m_own->dueBy.reset();
}

void RemoteLobby::clear()
{
    m_hasEntered = false;
    m_server.clear();
    m_tag.clear();
    m_people.clear();
    m_peopleTotal = 0;
    m_challenges.clear();
    m_tournaments.clear();
    m_leaders.reset();
    m_followedId.clear();
    m_followed.reset();
    m_own.reset();
    Q_EMIT changed();
}

const TournamentNews *RemoteLobby::tournament(const QString &id) const
{
    if (m_own && m_own->id == id)
        return &*m_own;
    return m_followed && m_followed->id == id ? &*m_followed : nullptr;
}

std::chrono::milliseconds RemoteLobby::timeUntil(qint64 moment) const
{
    return std::chrono::milliseconds(
        std::max<qint64>(0, moment - m_welcomedAt - m_sinceWelcome.elapsed()));
}

void RemoteLobby::decline(const QString &gameId)
{
    send("decline", {{"id", gameId}});
}

void RemoteLobby::askForLeaders(const OnlineSetup &setup)
{
    send("leaders", toJson(setup));
}

void RemoteLobby::follow(const QString &tournamentId)
{
    m_followedId = tournamentId;
    send("tournament", {{"id", tournamentId}});
}

void RemoteLobby::createTournament(const OnlineSetup &setup, TournamentFormat format, int places,
                                   std::chrono::minutes wait)
{
    QJsonObject fields = toJson(setup);
    fields["format"] = toQString(gameverse::keyOf(format));
    fields["places"] = places;
    fields["starts_in_minutes"] = static_cast<int>(wait.count());
    send("create_tournament", fields);
}

void RemoteLobby::enterTournament(const QString &id)
{
    send("enter", {{"id", id}});
}

void RemoteLobby::withdraw(const QString &id)
{
    send("withdraw", {{"id", id}});
}

void RemoteLobby::askToBeForgotten()
{
    send("forget");
}

void RemoteLobby::send(const char *type, const QJsonObject &fields)
{
    m_link.send(message(type, fields));
}

} // namespace gameverse
