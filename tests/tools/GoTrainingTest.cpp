// Go's trainer: self-play that survives a kill, the fit, and matches between settings.
#include "tools/go/Bout.h"
#include "tools/go/Fit.h"
#include "tools/go/Generations.h"
#include "tools/go/Journal.h"
#include "tools/go/SelfPlay.h"

#include <QTemporaryDir>
#include <QTest>

#include <sstream>

using namespace gameverse::go;
using namespace gameverse::go::training;

namespace {

std::vector<Lesson> lessonsIn(const std::filesystem::path &journal)
{
    std::vector<Lesson> lessons;
    for (const auto &[id, plies] : readRecords(journal))
        std::ranges::move(lessonsOf(id, plies), std::back_inserter(lessons));
    return lessons;
}

QString errorOf(const std::function<void()> &work)
{
    try {
        work();
        return {};
    } catch (const std::runtime_error &error) {
        return error.what();
    }
}

} // namespace

class GoTrainingTest : public QObject {
    Q_OBJECT

    std::filesystem::path file(const char *name) const
    {
        return m_folder.filePath(name).toStdString();
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void selfPlayGoesOnAfterAKill()
    {
        const SelfPlay plan{.games = {{5, 1}, {7, 2}}, .playouts = 30};
        playGames(plan, Priors(), file("killed"), 1);
        std::filesystem::resize_file(file("killed"), 999);
        const std::vector<std::string> kept = Journal::linesIn(file("killed"));
        QVERIFY(kept.size() > 3);

        playGames(plan, Priors(), file("killed"), 2);
        const std::vector<std::string> all = Journal::linesIn(file("killed"));
        QVERIFY(std::ranges::equal(kept, std::span(all).first(kept.size())));
        QCOMPARE(readRecords(file("killed")).size(), 3U);
        for (const auto &[id, plies] : readRecords(file("killed")))
            QCOMPARE(plies.back().played, noPoint);

        playGames(plan, Priors(), file("killed"), 1);
        QCOMPARE(Journal::linesIn(file("killed")), all);
    }

    void theFitPredictsGamesThatItHasNotSeen()
    {
        playGames({.games = {{7, 16}}, .playouts = 30, .seed = 1}, Priors(), file("studied"), 1);
        playGames({.games = {{7, 3}}, .playouts = 30, .seed = 2}, Priors(), file("unseen"), 1);
        const Weights none{};
        const Weights fitted = fit(lessonsIn(file("studied")), 8);
        const std::vector<Lesson> unseen = lessonsIn(file("unseen"));
        QVERIFY(gradeOf(Priors(fitted), unseen).bits < gradeOf(Priors(none), unseen).bits - 0.4);

        gameverse::writeWords(file("weights"), fitted);
        QVERIFY(readWeights(file("weights")) == fitted);
    }

    void aGenerationIsMadeOnlyOnce()
    {
        std::ostringstream first;
        train({.folder = file("run"), .generations = 1, .haste = 50}, first);
        std::ostringstream second;
        train({.folder = file("run"), .generations = 2, .haste = 50}, second);
        QVERIFY(first.str().starts_with("generation 1"));
        QVERIFY(second.str().starts_with("generation 2"));
        QVERIFY(readWeights(file("run/2.weights")) != readWeights(file("run/1.weights")));
    }

    void aMatchIsPlayedOnlyOnce()
    {
        const Bout bout{"playouts=30,keepsTree=1", "random", file("match"), 5, 10, 2};
        const int wins = standingsAfter(bout).at(0).wins;
        QVERIFY(wins >= 9);
        QCOMPARE(standingsAfter(bout).at(0).wins, wins);
        QCOMPARE(Journal::linesIn(file("match")).size(), 10U);
    }

    void aScreeningFindsTheSettingThatMatters()
    {
        const std::string pairs = "hunch=0.2:0.21,skill=600:0";
        const std::vector<Standing> standings =
            standingsAfter({pairs, pairs, file("screen"), 5, 40});
        QCOMPARE(standings.at(1).pairing, "skill 0 against 600");
        QVERIFY(standings.at(1).wins <= 4);
        QVERIFY(std::abs(standings.at(0).wins - 20) <= 12);
    }

    void badInputIsNamed()
    {
        const auto errorWith = [&](const std::string &player) {
            return errorOf([&] { standingsAfter({player, "random", file("bad"), 5, 1}); });
        };
        QVERIFY(errorWith("luck=3").contains("no setting called"));
        QVERIFY(errorWith("hunch=much").contains("hunch needs a number"));
        QVERIFY(errorWith("hunch=0:1").contains("pairs of values"));
        QVERIFY(errorWith("weights=" + file("absent").string()).contains("cannot be read"));
        Journal(file("damaged")).add("9 0 z9");
        QVERIFY(errorWith("weights=" + file("damaged").string()).contains("does not hold weights"));
        QVERIFY(errorOf([&] { readRecords(file("damaged")); }).contains("9 0 z9"));
    }
};

QTEST_APPLESS_MAIN(GoTrainingTest)
#include "GoTrainingTest.moc"
