// Resident memory over 200 matches in a row, each through its real screens.
#include "catalogue/Catalogue.h"
#include "services/storage/DataFile.h"
#include "services/text/Translation.h"
#include "support/AppParts.h"

#include <QFile>
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QTest>
#include <benchmark/benchmark.h>

using namespace gameverse;

namespace {

double residentMegabytes()
{
    QFile pages("/proc/self/statm");
    if (!pages.open(QIODevice::ReadOnly))
        qFatal("This benchmark needs /proc.");
    return pages.readAll().split(' ').value(1).toDouble() * 4 / 1024;
}

void playMatch(const testing::AppParts &app, const GameEntry &game, Random &random)
{
    app.openSetup(toQString(game.key));
    app.chooseGuest();
    QTest::qWait(10);
    app.setup()->start();
    const Match &match = app.match()->match();
    while (app.match()->phase() == BoardSession::PersonToMove)
        app.match()->play(toQString(random.among(match.position().legalMoves()).notation));
    app.match()->input()->pickAtCursor(); // Opens the result panel.
    QTest::qWait(30);
    app.openMenu();
    QTest::qWait(10);
}

/// The first hundred fill the caches, such as that of glyphs.
void twoHundredMatches(benchmark::State &state)
{
    QQmlApplicationEngine engine;
    engine.addImportPath("qrc:/qt/qml");
    App &app = App::of(engine);
    app.start({.databasePath = DataPlace::inMemory, .silentAudio = true});
    engine.load(QUrl("qrc:/qt/qml/GameVerse/qml/Main.qml"));

    Random random(1);
    const std::vector<const GameEntry *> games = boardGames();
    for ([[maybe_unused]] auto pass : state) {
        for (std::size_t played = 1; played <= 300; ++played) {
            playMatch(testing::AppParts(app), *games[played % games.size()], random);
            if (played % 100 == 0)
                state.counters["MB_after_" + std::to_string(played)] = residentMegabytes();
        }
    }
}

} // namespace

BENCHMARK(twoHundredMatches)->Iterations(1)->Unit(benchmark::kSecond);

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
