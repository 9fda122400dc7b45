// History pages, statistics and start-up on very large files, beside the sqlite3 shell.
#include "catalogue/Catalogue.h"
#include "services/storage/Schema.h"
#include "support/AppSupport.h"

#include <QProcess>
#include <benchmark/benchmark.h>

#include <map>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

double millisecondsFor(const std::function<void()> &work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return Milliseconds(std::chrono::steady_clock::now() - start).count();
}

/// One profile owns every match, which is the worst case, and the upgrade rates them. Ping Pong is
/// never drawn.
void writeVersion4(const QString &path, qint64 matches)
{
    Database database(path);
    database.transaction([&] {
        for (int version = 1; version <= 4; ++version)
            schema::applyStep(database, version);
        database.runScript("INSERT INTO profiles VALUES (1, 'Ada', 0, 0, 0);"
                           "INSERT INTO app_state VALUES ('active_profile_id', 1);"
                           "CREATE TEMP TABLE games (key);"
                           "INSERT INTO games VALUES ('ping_pong');");
        for (const GameEntry *game : boardGames())
            database.run("INSERT INTO games VALUES (?)",
                         {QString::fromStdString(std::string(game->key))});
        database.run(R"(
            WITH RECURSIVE draws (n, luck) AS (
                SELECT 1, 1 UNION ALL SELECT n + 1, luck * 48271 % 2147483647 FROM draws WHERE n < ?)
            INSERT INTO matches SELECT n, 1, key, 'human_vs_computer', 'Computer', 'Ada', 'X', 'O',
                CASE WHEN luck / 15 % 4 = 0 AND key != 'ping_pong' THEN 'draw'
                     WHEN luck / 15 % 4 = 1 THEN 'loss' ELSE 'win' END,
                iif(games.rowid <= 4, 5, NULL), iif(games.rowid <= 4, luck % 5, NULL), NULL,
                'medium', 'single', 9000, 1767225600000 + n * 20000, 1767225609000 + n * 20000
            FROM draws JOIN games ON games.rowid = 1 + luck % 15)",
                     {matches});
    });
}

struct BigFile {
    explicit BigFile(qint64 matches)
    {
        writeVersion4(file.path(), matches);
        upgradeMs = millisecondsFor([&] { database = DataFile::open(file.path()); });
    }

    ScratchFile file;
    std::unique_ptr<Database> database;
    double upgradeMs = 0;
};

std::map<qint64, BigFile> &bigFiles()
{
    static std::map<qint64, BigFile> files;
    return files;
}

BigFile &fileFor(const benchmark::State &state)
{
    return bigFiles().try_emplace(state.range(), state.range()).first->second;
}

/// The slowest of the first, a middle and the last page, under every kind of filter.
void slowestHistoryPage(benchmark::State &state)
{
    MatchRepository matches(*fileFor(state).database);
    QList<HistoryQuery> queries;
    for (const char *game : {"", "sus", "ping_pong"}) {
        for (const auto verdict : {std::optional<Verdict>(), std::optional(Verdict::Draw)}) {
            for (const qint64 id : {state.range(), state.range() / 2, std::int64_t{20}})
                queries.append({1, game, verdict, {{1767225609000 + id * 20000, id}}, 9});
        }
    }
    for ([[maybe_unused]] auto pass : state) {
        double slowest = 0;
        for (const HistoryQuery &query : queries)
            slowest = std::max(slowest, millisecondsFor([&] { matches.find(query); }));
        state.SetIterationTime(slowest / 1000);
    }
}

void allStatistics(benchmark::State &state)
{
    const BigFile &big = fileFor(state);
    double ours = 0;
    double shell = 0;
    for ([[maybe_unused]] auto pass : state) {
        const double once = millisecondsFor([&] {
            const Statistics all = Household::read(*big.database).members.front().statistics;
            if (all.overall().matches() != state.range()
                || all.in(Pool(*findGame("sus"), "")).ratings.matches()
                    != all.game("sus").matches())
                state.SkipWithError("the count is wrong");
        });
        state.SetIterationTime(once / 1000);
        ours += once;
        shell += millisecondsFor([&] {
            QProcess sqlite;
            sqlite.start(
                "sqlite3",
                {big.file.path() + ".v4.bak",
                 "SELECT game_key, result, count(*) FROM matches GROUP BY game_key, result"});
            if (!sqlite.waitForFinished() || !sqlite.readAll().contains("sus|win"))
                state.SkipWithError("the sqlite3 shell failed");
        });
    }
    state.counters["shell_ms"] = {shell, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = ours / shell;
    state.counters["upgrade_ms"] = big.upgradeMs;
}

/// The longest that the UI thread is kept from its events, from start-up to a page of history.
void longestUiStall(benchmark::State &state)
{
    const QString path = fileFor(state).file.path();
    for ([[maybe_unused]] auto pass : state) {
        App program(nullptr);
        const AppParts app(program);
        double longest = 0;
        const auto perform = [&](const std::function<void()> &action,
                                 const std::function<bool()> &isDone) {
            longest = std::max(longest, millisecondsFor(action));
            while (!isDone()) {
                QThread::msleep(1);
                longest =
                    std::max(longest, millisecondsFor([] { QCoreApplication::processEvents(); }));
            }
        };
        state.counters["opened_after_ms"] = millisecondsFor([&] {
            perform([&] { program.start({.databasePath = path, .silentAudio = true}); },
                    [&] { return app.dataFile()->isReady(); });
        });
        perform([&] { app.openStatistics(0); }, [&] { return app.statistics()->isReady(); });
        perform([&] { app.statistics()->openHistory(); }, [&] { return app.history()->hasNext(); });
        state.SetIterationTime(longest / 1000);
    }
}

void atBothSizes(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Arg(100'000)->Arg(1'000'000)->Iterations(5)->UseManualTime()->Unit(
        benchmark::kMillisecond);
}

} // namespace

BENCHMARK(slowestHistoryPage)->Apply(atBothSizes);
BENCHMARK(allStatistics)->Apply(atBothSizes);
BENCHMARK(longestUiStall)->Apply(atBothSizes);

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    bigFiles().clear();
}
