// Quick pairing and tournaments, while connections are cut and the server and its clients are
// killed. Every game must be rated exactly once.
#include "rating/Pool.h"
#include "support/CuttingRelay.h"
#include "support/NetworkSupport.h"
#include "support/TestSupport.h"

#include <QTest>

#include <list>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;
using protocol::MatchNews;

namespace {

const OnlineSetup game{"draughts", "english", "30+20"};

/// Plays at random. Its identity, its token and its results outlast its client.
class Bot {
public:
    /// Asks for whatever comes next, given a client that has no place. It may be called again.
    using Errand = std::function<void(Bot &, Client &, const QString &token)>;

    Bot(QUrl address, int number, Errand errand)
        : name(QStringLiteral("Bot %1").arg(number))
        , m_address(std::move(address))
        , m_random(static_cast<std::uint64_t>(number))
        , m_errand(std::move(errand))
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this] { act(); });
        m_timer.start(55ms);
    }

    void restartWith(Errand errand)
    {
        m_errand = std::move(errand);
        m_client.reset();
    }

    /// It has no game that it has yet to see the end of.
    bool isSettled() const { return !m_isAtGame; }

    QString name;
    QList<MatchNews> results;
    QStringList faults;
    int restarts = 0;

private:
    void connect()
    {
        m_client = std::make_unique<Client>();
        identifyAs(*m_client, name, m_identity);
        QObject::connect(m_client.get(), &Client::matchChanged, [this] {
            m_isAtGame = m_isAtGame || !m_client->remoteMatch()->is(OnlineMatch::State::Waiting);
        });
        QObject::connect(m_client.get(), &Client::departed, [this](const Departure &departure) {
            m_mayHaveSeat = m_mayHaveSeat && departure.mayBeThereStill;
            if (m_isAtGame || departure.kind == Departure::Kind::Nonsense)
                faults << name + " lost its seat: " + departure.cause;
        });
        m_client->open(m_address);
        m_mayHaveSeat = true;
    }

    void act()
    {
        const bool crashes = m_client && m_random.below(150) == 0;
        restarts += crashes ? 1 : 0;
        if (!m_client || m_client->status() == Client::Status::Closed || crashes)
            connect();
        if (m_client->hasPlace()) {
            if (m_client->isInTouch() && m_client->remoteMatch())
                play(*m_client->remoteMatch());
        } else if (m_isAtGame || m_mayHaveSeat) {
            m_client->resume(m_token);
        } else if (m_client->status() == Client::Status::Online
                   && !m_client->lobby().tag().isEmpty()) {
            m_errand(*this, *m_client, m_token);
        }
    }

    void play(const RemoteMatch &remoteMatch)
    {
        if (remoteMatch.is(OnlineMatch::State::Finished)) {
            results << remoteMatch.news();
            m_isAtGame = false;
            m_token = protocol::newToken();
            m_client->leave();
            return;
        }
        if (!remoteMatch.isOwnTurn() || m_client->awaitsMove())
            return;
        if (remoteMatch.news().drawOfferedBy == opposite(*remoteMatch.news().you))
            m_client->answerDraw(true);
        else if (remoteMatch.match().steps().size() < 4 || m_random.chanceInHundred(75))
            m_client->move(m_random.among(remoteMatch.match().position().legalMoves()).notation);
        else
            m_random.chanceInHundred(25) ? m_client->offerDraw() : m_client->concede();
    }

    QUrl m_address;
    Random m_random;
    Errand m_errand;
    Identity m_identity = Identity::random();
    QString m_token = protocol::newToken();
    bool m_isAtGame = false;
    bool m_mayHaveSeat = false; // A new client first finds that out, as a window does.
    std::unique_ptr<Client> m_client;
    QTimer m_timer;
};

struct Chaos {
    explicit Chaos(int bytesToACut) : relay(server.port(), 1, bytesToACut) {}

    void add(int count, const Bot::Errand &errand)
    {
        while (count-- > 0)
            bots.emplace_back(loopback(relay.port()), static_cast<int>(bots.size()), errand);
    }

    qsizetype results() const
    {
        qsizetype count = 0;
        for (const Bot &bot : bots)
            count += bot.results.size();
        return count;
    }

    bool areAllSettled() const { return std::ranges::all_of(bots, &Bot::isSettled); }

    /// The server is killed after each so many results that the bots have seen.
    void runUntil(qsizetype resultsToAKill, const std::function<bool()> &isDone)
    {
        waitUntil(
            "the end",
            [&] {
                if (results() >= (kills + 1) * resultsToAKill) {
                    server.kill();
                    server.start();
                    ++kills;
                }
                return std::ranges::any_of(bots,
                                           [](const Bot &bot) { return !bot.faults.isEmpty(); })
                    || isDone();
            },
            240s);
    }

    ServerProcess server;
    CuttingRelay relay;
    std::list<Bot> bots;
    int kills = 0;
};

// Each game's new rating must be the next one's old, and the last must be the one in the file.
void checkRatings(const Chaos &chaos)
{
    Database file(chaos.server.path(), Database::Access::ReadOnly);
    std::map<QString, QList<Result>> resultsOf;
    int restarts = 0;
    for (const Bot &bot : chaos.bots) {
        QCOMPARE(bot.faults, QStringList());
        double rating = Pool(gameCalled("draughts"), game.variant).start();
        for (const MatchNews &news : bot.results) {
            const protocol::Presence &own = news.presence[*news.you];
            QVERIFY(own.rating && own.newRating);
            QCOMPARE(own.rating->value, std::exchange(rating, own.newRating->value));
            resultsOf[news.id] << news.result;
        }
        QCOMPARE(file.scalar("SELECT games FROM ratings WHERE name = ?", {bot.name}).toInt(),
                 bot.results.size());
        QCOMPARE(
            qRound(file.scalar("SELECT rating FROM ratings WHERE name = ?", {bot.name}).toDouble()),
            qRound(rating));
        restarts += bot.restarts;
    }
    for (const auto &[id, results] : resultsOf)
        QCOMPARE(results, QList<Result>(2, results.first()));
    qInfo("%zu games, %d cuts, %d kills of the server, %d restarts of a client", resultsOf.size(),
          chaos.relay.cuts(), chaos.kills, restarts);
    QVERIFY(chaos.relay.cuts() > 5 && chaos.kills > 3 && restarts > 0);
}

} // namespace

class RatedChaosTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void quickPairing()
    {
        const int games = repetitions(150, 1500);
        Chaos chaos(16'000);
        chaos.add(40,
                  [](Bot &, Client &client, const QString &token) { client.seek({game}, token); });
        chaos.runUntil(40, [&] { return chaos.results() >= qsizetype{2} * games; });

        // The seeks are not stored, so after this kill the tokens lead only to games that exist.
        chaos.server.kill();
        std::set<const Bot *> asked;
        for (Bot &bot : chaos.bots)
            bot.restartWith([&](Bot &own, Client &, const QString &) { asked.insert(&own); });
        chaos.server.start();
        chaos.runUntil(1'000'000,
                       [&] { return asked.size() == chaos.bots.size() && chaos.areAllSettled(); });
        checkRatings(chaos);
    }

    void aTournamentOfSixteen_data()
    {
        QTest::addColumn<TournamentFormat>("format");
        QTest::newRow("swiss") << TournamentFormat::Swiss;
        QTest::newRow("knockout") << TournamentFormat::Knockout;
    }
    void aTournamentOfSixteen()
    {
        QFETCH(const TournamentFormat, format);
        Chaos chaos(40'000);
        RawClient organiser(chaos.server.port());
        organiser.identify();
        QJsonObject terms = protocol::toJson(game);
        terms["format"] = text(keyOf(format));
        terms["places"] = 16;
        terms["starts_in_minutes"] = 10;
        const QString id = organiser.ask("create_tournament", terms)["id"].toString();

        std::optional<protocol::TournamentNews> latest;
        std::set<const Bot *> entered;
        const auto errand = [&](Bot &bot, Client &client, const QString &token) {
            const auto &own = client.lobby().ownTournament();
            if (own)
                entered.insert(&bot);
            if (!entered.contains(&bot))
                client.lobby().enterTournament(id);
            else if (own && own->ownGame())
                client.attend(id, token);
            else if (client.lobby().tournament(id) == nullptr)
                client.lobby().follow(id);
            if (const auto *news = client.lobby().tournament(id);
                news != nullptr && news->state && news->state->isOver())
                latest = *news;
        };
        chaos.add(1, errand);
        waitUntil("the first entry", [&] { return !entered.empty(); });
        organiser.send("withdraw", {{"id", id}});
        organiser.unread();
        chaos.add(15, errand);
        chaos.runUntil(6, [&] {
            return latest && chaos.areAllSettled()
                && chaos.results() >= 2 * std::ssize(latest->state->pairings());
        });

        checkRatings(chaos);
        const Pairings &pairings = latest.value().state->pairings();
        QVERIFY(std::ranges::all_of(pairings, &Pairing::wasPlayed));
        QCOMPARE(chaos.results(), 2 * std::ssize(pairings));
        for (const Bot &bot : chaos.bots) {
            const auto entrant = static_cast<int>(
                std::ranges::find(latest->entrants, bot.name.toStdString(), &protocol::Person::name)
                - latest->entrants.begin());
            QList<Result> recorded;
            for (const Pairing &pairing : pairings) {
                if (pairing.has(entrant))
                    recorded << pairing.result;
            }
            QList<Result> seen;
            std::ranges::transform(bot.results, std::back_inserter(seen), &MatchNews::result);
            QCOMPARE(recorded, seen);
        }
    }
};

QTEST_GUILESS_MAIN(RatedChaosTest)
#include "RatedChaosTest.moc"
