// Loads GameVerseArenaServer with simultaneous matches, each at a move a second, and then with
// a thousand seekers at once.
// Usage: LoadBenchmark [SECONDS [MATCHES...]]
#include "services/net/Client.h"
#include "services/system/ManySockets.h"
#include "support/NetworkSupport.h"

#include <QElapsedTimer>

#include <list>

#include <unistd.h>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

/// As a window does.
void enterLobby(Client &client, quint16 port)
{
    identifyAs(client, "Ada");
    client.open(loopback(port));
    client.browse();
    client.lobby().enter();
}

/// Two clients that play at random, and ask for a rematch when it is over.
class Pair {
public:
    Pair(quint16 port, int number, std::vector<double> &delaysMs)
        : m_random(static_cast<std::uint64_t>(number))
    {
        static const std::array<OnlineSetup, 4> setups{{{"draughts"},
                                                        {.gameKey = "chess", .clock = "30+20"},
                                                        {"go", "19"},
                                                        {"four_in_a_row"}}};
        for (Client &client : m_clients) {
            enterLobby(client, port);
            QObject::connect(&client, &Client::departed, [](const Departure &departure) {
                qFatal("A client lost its seat. %s", qPrintable(departure.cause));
            });
            QObject::connect(&client, &Client::matchChanged, [this, &client, &delaysMs] {
                const RemoteMatch &remoteMatch = *client.remoteMatch();
                if (&client == m_listener && remoteMatch.match().steps().size() > m_stepsBefore) {
                    delaysMs.push_back(static_cast<double>(m_sinceMove.nsecsElapsed()) / 1e6);
                    m_listener = nullptr;
                }
                if (remoteMatch.is(OnlineMatch::State::Waiting) && !m_clients[1].hasPlace())
                    m_clients[1].join(remoteMatch.news().id, "Bo", protocol::newToken());
                if (remoteMatch.is(OnlineMatch::State::Finished)
                    && !remoteMatch.news().presence[*remoteMatch.news().you].wantsRematch)
                    client.askRematch();
            });
        }
        m_clients[0].create(
            {.setup = setups.at(static_cast<std::size_t>(number) % setups.size()), .isRated = true},
            "Ada", protocol::newToken());
    }

    bool isSeated() const { return m_clients[1].isInTouch(); }
    bool isRelaying() const { return m_listener != nullptr; }

    /// False if the last move has not yet got through.
    bool move()
    {
        auto *const mover = std::ranges::find_if(
            m_clients, [](const Client &client) { return client.remoteMatch()->isOwnTurn(); });
        if (isRelaying() || mover == m_clients.end() || mover->awaitsMove())
            return false;
        const Match &match = mover->remoteMatch()->match();
        const std::string move = m_random.among(match.position().legalMoves()).notation;
        m_stepsBefore = match.steps().size();
        m_listener = &m_clients[mover == m_clients.begin() ? 1 : 0];
        m_sinceMove.start();
        mover->move(move);
        return true;
    }

private:
    Random m_random;
    std::array<Client, 2> m_clients;
    const Client *m_listener = nullptr;
    std::size_t m_stepsBefore = 0;
    QElapsedTimer m_sinceMove;
};

double cpuSecondsOf(qint64 process)
{
    const QList<QByteArray> fields =
        bytesOf(QStringLiteral("/proc/%1/stat").arg(process)).split(' ');
    return (fields.at(13).toDouble() + fields.at(14).toDouble())
        / static_cast<double>(sysconf(_SC_CLK_TCK));
}

void measure(int matches, int seconds)
{
    ServerProcess server;
    const double idleMb = static_cast<double>(server.memory("VmRSS")) / 1000;
    std::vector<double> delaysMs;
    std::list<Pair> pairs;
    while (std::ssize(pairs) < matches) {
        pairs.emplace_back(server.port(), static_cast<int>(pairs.size()), delaysMs);
        waitUntil("a match to begin", [&] { return pairs.back().isSeated(); });
    }

    const double cpuBefore = cpuSecondsOf(server.process().processId());
    const qint64 planned = qint64{matches} * seconds;
    qint64 due = 0;
    qint64 missed = 0;
    auto next = pairs.begin();
    QElapsedTimer running;
    running.start();
    QTimer pacing;
    pacing.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pacing, &QTimer::timeout, [&] {
        for (; due < std::min(planned, running.elapsed() * matches / 1000); ++due) {
            missed += next->move() ? 0 : 1;
            next = ++next == pairs.end() ? pairs.begin() : next;
        }
    });
    pacing.start(1ms);
    waitUntil(
        "the last move",
        [&] { return due == planned && std::ranges::none_of(pairs, &Pair::isRelaying); },
        std::chrono::seconds(seconds + 30));

    std::ranges::sort(delaysMs);
    const auto percentile = [&](std::size_t share) {
        return delaysMs.at((delaysMs.size() - 1) * share / 100);
    };
    const double peakMb = static_cast<double>(server.memory("VmHWM")) / 1000;
    const double cpu = cpuSecondsOf(server.process().processId()) - cpuBefore;
    std::printf("%7d %7zu %6lld %9.2f %6.2f %8.2f %7.1f %10.1f %7.1f\n", matches, delaysMs.size(),
                static_cast<long long>(missed), percentile(50), percentile(99), percentile(100),
                peakMb, (peakMb - idleMb) * 1000 / matches, 100 * cpu / seconds);
}

/// From the first request until the last of them has its match.
void measurePairing(int seekers)
{
    const ServerProcess server;
    std::list<Client> clients;
    int seated = 0;
    while (std::ssize(clients) < seekers) {
        Client &client = clients.emplace_back();
        enterLobby(client, server.port());
        QObject::connect(&client, &Client::matchChanged, [&] { ++seated; });
        waitUntil("the lobby", [&] { return !client.lobby().people().isEmpty(); });
    }
    QElapsedTimer running;
    running.start();
    for (Client &client : clients)
        client.seek({{"chess", "", "5+3"}, {"go", "9", "5+3"}, {"draughts", "", "5+3"}},
                    protocol::newToken());
    waitUntil("the pairings", [&] { return seated == seekers; });
    std::printf("%d seekers are paired in %lld ms\n", seekers,
                static_cast<long long>(running.elapsed()));
}

} // namespace

int main(int argc, char **argv)
{
    prepareForManySockets();
    const QCoreApplication application(argc, argv);

    const QStringList arguments = QCoreApplication::arguments();
    const int seconds = std::clamp(arguments.value(1, "60").toInt(), 1, 600);
    std::printf("matches   moves missed median ms 99%% ms worst ms peak MB kB a match  CPU %%\n");
    const QStringList sizes = arguments.size() > 2 ? arguments.mid(2) : QStringList{"100", "2000"};
    for (const QString &size : sizes)
        measure(std::clamp(size.toInt(), 1, 2000), seconds);
    measurePairing(1000);
}
