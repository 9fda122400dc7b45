// Seeded matches of every game, while connections are cut and all three programs are killed.
#include "services/net/Client.h"
#include "support/CuttingRelay.h"
#include "support/NetworkSupport.h"
#include "support/TestSupport.h"

#include <QTest>

#include <list>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

/// Just within the limit on a connection's messages.
constexpr auto pace = 55ms;

/// Plays at random. What it has been told outlasts its client, which it may lose at any time.
class Bot {
public:
    using Request = std::function<void(Client &, const QString &token)>;

    Bot(QUrl address, Random random, Request request)
        : m_address(std::move(address))
        , m_random(random)
        , m_request(std::move(request))
        , m_concedesAt(static_cast<std::size_t>(5 + m_random.below(60)))
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this] { act(); });
        m_timer.start(pace);
    }

    std::optional<protocol::MatchNews> news;
    std::vector<std::string> confirmed;
    QStringList faults;
    int restarts = 0;

    bool hasResult() const { return news && news->state == OnlineMatch::State::Finished; }

private:
    void connect()
    {
        m_client = std::make_unique<Client>();
        QObject::connect(m_client.get(), &Client::matchChanged,
                         [this] { note(*m_client->remoteMatch()); });
        QObject::connect(m_client.get(), &Client::departed, [this](const Departure &departure) {
            if (news)
                faults << "it lost its seat: " + departure.cause;
        });
        m_client->open(m_address);
        news ? m_client->resume(m_token) : m_request(*m_client, m_token);
    }

    void note(const RemoteMatch &remoteMatch)
    {
        const std::vector<std::string> &steps = remoteMatch.match().record().rounds.back();
        if (std::ranges::mismatch(confirmed, steps).in1 != confirmed.end())
            faults << "a confirmed move was lost";
        if (hasResult() && remoteMatch.news().result != news->result)
            faults << "a result changed";
        confirmed = steps;
        news = remoteMatch.news();
    }

    void act()
    {
        const bool crashes = m_client && m_random.below(200) == 0;
        restarts += crashes ? 1 : 0;
        if (!m_client || !m_client->hasPlace() || crashes)
            connect();
        if (!m_client->isInTouch() || !m_client->remoteMatch()->is(OnlineMatch::State::Active))
            return;
        const RemoteMatch &remoteMatch = *m_client->remoteMatch();
        if (confirmed.size() >= m_concedesAt)
            m_client->concede();
        else if (news->drawOfferedBy == opposite(*news->you))
            m_client->answerDraw(m_random.chanceInHundred(50));
        else if (!remoteMatch.isOwnTurn() || m_client->awaitsMove())
            return;
        else if (remoteMatch.match().game().traits.allowsDrawOffers && m_random.chanceInHundred(5))
            m_client->offerDraw();
        else
            m_client->move(m_random.among(remoteMatch.match().position().legalMoves()).notation);
    }

    QUrl m_address;
    Random m_random;
    Request m_request;
    std::size_t m_concedesAt;
    QString m_token = protocol::newToken();
    std::unique_ptr<Client> m_client;
    QTimer m_timer;
};

struct Pair {
    Pair(const QUrl &address, int seed)
        : address(address)
        , random(static_cast<std::uint64_t>(seed))
        , creator(address, random.branch(1), [seed](Client &client, const QString &token) {
            const std::vector<const GameEntry *> games = boardGames();
            const GameEntry &game = *games[static_cast<std::size_t>(seed) % games.size()];
            client.create(
                {.setup = {.gameKey = std::string(game.key), .clock = seed % 3 == 0 ? "30+20" : ""},
                 .side = bothSides.at(static_cast<std::size_t>(seed % 2))},
                "Ada", token);
        })
    {}

    /// True once both have the result.
    bool advance()
    {
        if (creator.news && !joiner)
            joiner.emplace(address, random.branch(2), [this](Client &client, const QString &token) {
                client.join(creator.news->id, "Bo", token);
            });
        return joiner && creator.hasResult() && joiner->hasResult();
    }

    QStringList faults() const
    {
        return creator.faults + (joiner ? joiner->faults : QStringList());
    }

    QUrl address;
    Random random;
    Bot creator;
    std::optional<Bot> joiner;
};

} // namespace

class ChaosTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noConfirmedMoveIsLostAndBothSidesAgree()
    {
        const int matches = repetitions(500, 5000);
        constexpr std::size_t atOnce = 100;
        ServerProcess server;
        const CuttingRelay relay(server.port(), 1, 16'000);
        Random random(2);
        std::list<Pair> playing;
        std::map<RoundEnding, int> endings;
        int begun = 0;
        int ended = 0;
        int kills = 0;
        int restarts = 0;
        std::size_t steps = 0;

        while (ended < matches) {
            while (begun < matches && playing.size() < atOnce)
                playing.emplace_back(loopback(relay.port()), begun++);
            auto done = playing.end();
            waitUntil(
                "a match to end",
                [&] {
                    done = std::ranges::find_if(playing, [](Pair &pair) {
                        return pair.advance() || !pair.faults().isEmpty();
                    });
                    return done != playing.end();
                },
                60s);

            QCOMPARE(done->faults(), QStringList());
            const protocol::MatchNews &one = *done->creator.news;
            const protocol::MatchNews &other = *done->joiner->news;
            QCOMPARE(done->creator.confirmed, done->joiner->confirmed);
            QCOMPARE(one.result, other.result);
            QCOMPARE(one.ending, other.ending);
            QCOMPARE(one.you, opposite(*other.you));
            ++endings[one.ending];
            steps += done->creator.confirmed.size();
            restarts += done->creator.restarts + done->joiner->restarts;
            playing.erase(done);
            ++ended;
            if (random.below(20) == 0) {
                server.kill();
                server.start();
                ++kills;
            }
        }

        qInfo("%d matches, %zu steps, %d cuts, %d kills of the server, %d restarts of a client",
              matches, steps, relay.cuts(), kills, restarts);
        QVERIFY(relay.cuts() > matches && kills > 10 && restarts > 10);
        QVERIFY(endings[RoundEnding::None] > 0 && endings[RoundEnding::Resigned] > 0);
        QVERIFY(endings[RoundEnding::DrawAgreed] > 0);
        QCOMPARE(endings[RoundEnding::Abandoned], 0);
    }
};

QTEST_GUILESS_MAIN(ChaosTest)
#include "ChaosTest.moc"
