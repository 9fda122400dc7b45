// The tool that fits the ladders: its sums on made-up games, and whole runs on a small game.
#include "support/TestSupport.h"
#include "tools/ladder/LadderFile.h"
#include "tools/ladder/RatingScale.h"
#include "tools/ladder/Report.h"
#include "tools/ladder/Tournament.h"

#include <QTemporaryDir>
#include <QTest>

#include <fstream>

using namespace gameverse;
using namespace gameverse::ladder;
using namespace gameverse::testing;

namespace {

/// The games that such a lead is expected to give.
Batch gamesAt(double lead, Pairing pairing)
{
    constexpr int games = 10'000;
    const auto wins = static_cast<int>(games * scoreAhead(lead));
    return {.pairing = std::move(pairing), .score = {wins, 0, games - wins}};
}

std::vector<Batch> gamesUpTo(Skill highest, double (*eloAt)(Skill))
{
    std::vector<Batch> batches;
    for (Skill upper = 50; upper <= highest; upper += 50)
        batches.push_back(
            gamesAt(eloAt(upper) - eloAt(upper - 50), Pairing::between(upper - 50, upper)));
    return batches;
}

double straight(Skill skill)
{
    return 3.0 * skill;
}

QString keysOf(const std::vector<Grade> &grades)
{
    QStringList keys;
    for (const Grade grade : grades)
        keys << text(keyOf(grade));
    return keys.join(' ');
}

} // namespace

class LadderFittingTest : public QObject {
    Q_OBJECT

    std::filesystem::path path(const char *name) const
    {
        return m_folder->filePath(name).toStdU16String();
    }

    QString contents(const char *name) const
    {
        QFile file(path(name));
        return file.open(QFile::ReadOnly | QFile::Text) ? file.readAll() : QString();
    }

    /// Time is so plentiful that it decides nothing but the order of the games.
    FittedLadder fit(const char *key, const Effort &effort = {.games = 600, .seconds = 1e9}) const
    {
        Journal journal(path("journal"), gameCalled(key), "");
        playTournament(journal, gameCalled(key), "", effort);
        return ladderFrom(journal, gameCalled(key), "");
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void theCurveFindsTheTruth()
    {
        const auto bent = +[](Skill skill) { return 4.0 * skill - 0.0018 * skill * skill; };
        const RatingCurve curve(gamesUpTo(fullSkill, bent));
        for (const Skill skill : {130, 500, 870, fullSkill})
            QVERIFY(std::abs(curve.at(skill) - bent(skill)) < 10);
    }

    void theCurveGoesOnWhereThereAreNoGames()
    {
        const double top = RatingCurve(gamesUpTo(600, straight)).at(fullSkill);
        QVERIFY2(top > 2700 && top < 3050, qPrintable(QString::number(top)));
    }

    void theCurveNeverFalls()
    {
        const RatingCurve curve(std::vector{gamesAt(-100, Pairing::between(400, 600))});
        QVERIFY(curve.at(600) > curve.at(400) && curve.at(600) < curve.at(400) + 20);
    }

    void rungsBeginWhereARandomMoverWinsAThird()
    {
        std::vector<Batch> batches = gamesUpTo(fullSkill, straight);
        batches.push_back(gamesAt(leadScoring(0.37), {std::string(randomMover), 120}));
        const std::vector<Skill> rungs = placeRungs(RatingCurve(batches), batches, 3);
        QVERIFY(std::abs(rungs.front() - 120) <= 1);
        QCOMPARE(rungs.size(), 19U); // 2,640 Elo, in steps of 147.
        QCOMPARE(rungs.back(), fullSkill);
    }

    void everyNameGetsARungOfItsOwn()
    {
        const RatingCurve curve(gamesUpTo(fullSkill, straight));
        const auto keysWith = [&](const std::vector<Skill> &rungs, Skill easy, Skill medium) {
            return keysOf(gradesOf(
                rungs, {{Level::Easy, easy}, {Level::Medium, medium}, {Level::Hard, fullSkill}},
                curve));
        };
        QCOMPARE(keysWith({0, 200, 400, 600, 800, fullSkill}, 220, 570),
                 "easy-1 easy easy+1 medium medium+1 hard");
        QCOMPARE(keysWith({0, 500, fullSkill}, 900, 950), "easy medium hard");

        const std::vector flat{gamesAt(100, Pairing::between(0, fullSkill))};
        QCOMPARE(placeRungs(RatingCurve(flat), flat, 3).size(), 3U);
    }

    void anchorsGiveStockfishsScale()
    {
        std::vector<Batch> batches = gamesUpTo(fullSkill, straight);
        const RatingCurve curve(batches);
        QVERIFY(!RatingScale::uciElo(curve, batches));
        batches.push_back(gamesAt(0, {"uci_elo:1400", 600}));
        batches.push_back(gamesAt(0, {"uci_elo:2120", 900}));
        const RatingScale scale = RatingScale::uciElo(curve, batches).value();
        QCOMPARE(scale(curve.at(600)), 1400);
        QCOMPARE(scale(curve.at(fullSkill)), 2360);
        QCOMPARE(scale(0), 100);
    }

    void aSmallGameIsFittedAndChecked()
    {
        const FittedLadder ladder = fit("pyramid_tic_tac_toe", {600, 1e9, 2});
        QCOMPARE(ladder.rungs.size(), gameCalled("pyramid_tic_tac_toe").ladders[0].rungs.size());
        const Journal journal(path("journal"), *ladder.game, "");
        const Report report = reportOn(ladder, journal.fresh());
        QCOMPARE(report.misses.size(), 0U);
        QCOMPARE(text(report.row).count("%)"), std::ssize(ladder.rungs) - 1);
        QVERIFY(ladder.standardsRating > ladder.rungs.front().rating
                && ladder.standardsRating < ladder.rungs.back().rating);
    }

    void aRunGoesOnFromItsJournal()
    {
        fit("sus", {100, 1e9});
        const QString first = contents("journal");
        fit("sus", {100, 1e9});
        QCOMPARE(contents("journal"), first);
        fit("sus", {200, 1e9});
        QVERIFY(contents("journal").startsWith(first) && contents("journal") != first);
    }

    void aStepOutOfBoundsIsAMiss()
    {
        const FittedLadder ladder{&gameCalled("sus"),
                                  "",
                                  {{{Level::Easy}, 0, 400},
                                   {{Level::Medium}, 500, 550},
                                   {{Level::Hard}, 1000, 700, true}}};
        const Report report = reportOn(ladder, std::vector{gamesAt(400, Pairing::between(0, 500))});
        QCOMPARE(text(report.row),
                 "| SUS | unchecked | `easy` 400, `medium` 550 (91±1%), `hard` 700 (extrapolated) "
                 "|  |");
        QCOMPARE(report.misses.size(), 1U);
    }

    void writingALadderKeepsTheOthers()
    {
        const auto write = [&](const char *key, int rating) {
            writeLadder({&gameCalled(key), "", {{{Level::Easy, 1}, 7, rating}}}, path("ladders"));
        };
        write("sus", 400);
        write("diamond", 500);
        write("sus", 600);
        QCOMPARE(
            contents("ladders").section('\n', 1),
            "{\"diamond\", \"\", \"easy+1\", 7, 500},\n{\"sus\", \"\", \"easy+1\", 7, 600},\n");
    }

    void otherFilesAreRefusedAndLeftAlone()
    {
        std::ofstream(path("notes")) << "sus fit 500 0 3 1\n";
        const GameEntry &sus = gameCalled("sus");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, Journal(path("notes"), sus, ""));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, writeLadder({&sus, "", {{}}}, path("notes")));
        QCOMPARE(contents("notes"), "sus fit 500 0 3 1\n");
    }
};

QTEST_APPLESS_MAIN(LadderFittingTest)
#include "LadderFittingTest.moc"
