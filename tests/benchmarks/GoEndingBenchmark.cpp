// Ends many 19x19 games at one moment, and times a bystander's answers and then a restart.
// Usage: GoEndingBenchmark [GAMES]
#include "support/NetworkSupport.h"
#include "support/TestSupport.h"

#include <QElapsedTimer>
#include <QThread>

#include <list>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

constexpr int stones = 200;

/// Seeded stones, and one pass. They go in rounds, to keep within a client's rate of messages.
void playAlmostToTheEnd(std::list<RawMatch> &matches)
{
    Random random(1);
    std::vector<Position> positions(matches.size(), positionAfter("go", "", "19"));
    for (int round = 0; round < stones / 2; ++round) {
        auto position = positions.begin();
        for (RawMatch &match : matches) {
            QStringList pair;
            while (pair.size() < 2) {
                std::vector<LegalMove> moves = position->legalMoves();
                moves.pop_back();
                *position = after(*position, random.among(moves).notation);
                pair << text(position->lastStep().notation);
            }
            match.play(pair.join(' '));
            ++position;
        }
        QThread::msleep(50);
    }
    for (RawMatch &match : matches)
        match.play("pass");
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const int games = std::clamp(QCoreApplication::arguments().value(1, "40").toInt(), 1, 200);
    ServerProcess server;
    std::list<RawMatch> matches;
    for (int game = 0; game < games; ++game)
        matches.emplace_back(server.port(), "go", QJsonObject{{"variant", "19"}});
    playAlmostToTheEnd(matches);

    RawClient bystander(server.port());
    for (RawMatch &match : matches) {
        match.second.send("move", {{"move", "pass"}});
        match.second.send("legal");
        match.second.socket.flush();
    }
    QElapsedTimer timer;
    double worstMs = 0;
    for (int question = 0; question < 60; ++question) {
        timer.start();
        bystander.ask("legal");
        worstMs = std::max(worstMs, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        QThread::msleep(50);
    }
    for (RawMatch &match : matches) {
        match.second.nextWith("type", "legal");
        match.first.next();
        match.play("agree");
    }

    server.kill();
    timer.start();
    server.start();
    RawClient(server.port()).ask("resume", matches.back().first.credentials());
    std::printf("%d games: a bystander waited %.1f ms at most, and a restart took %lld ms\n", games,
                worstMs, static_cast<long long>(timer.elapsed()));
}
