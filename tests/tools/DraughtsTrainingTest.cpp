// The parts of the tool that makes draughts' weights and endgame tables.
#include "games/draughts/EndgameTable.h"
#include "games/draughts/Evaluation.h"
#include "tools/draughts/EndgamePacker.h"
#include "tools/draughts/Generations.h"
#include "tools/draughts/SelfPlay.h"
#include "tools/draughts/Trainer.h"

#include <QTemporaryDir>
#include <QTest>

#include <sstream>

using namespace gameverse;
using namespace gameverse::draughts;

class DraughtsTrainingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::filesystem::path file(const char *name) const
    {
        return m_folder.filePath(name).toStdString();
    }

private Q_SLOTS:
    void theSolverAgreesWithItsPackedFormAndWithTheShippedTable()
    {
        for (const Rules *rules : {&english, &international}) {
            const std::vector<Solution> solutions = solveEndgames(*rules, 3);
            const Words packed = packEndgames(solutions);
            int checked = 0;
            for (std::size_t index = 0; index < solutions.size(); ++index) {
                if (const auto [sign, plies, isQuiet] = solutions[index]; isQuiet) {
                    const TabledResult result = TabledResult::after(sign, plies);
                    QVERIFY(EndgameTable(packed).at(index) == result);
                    QVERIFY(EndgameTable(endgameData(*rules)).at(index) == result);
                    ++checked;
                }
            }
            QVERIFY(checked > 100'000);
        }
    }

    void playGoesOnAfterAKillAndGivesTheSameGamesOnAnyThreads()
    {
        const Weights weights(weightsData(international));
        Series series{.games = 6, .positions = 50};
        playAlone(series, weights, file("whole"));
        copy_file(file("whole"), file("torn"));
        resize_file(file("torn"), file_size(file("torn")) / 4 * 2 + 1);
        QVERIFY(readGames(file("torn")).size() < 6);
        series.threads = 2;
        playAlone(series, weights, file("torn"));
        QCOMPARE(readGames(file("whole")).size(), 6U);
        QVERIFY(readGames(file("torn")) == readGames(file("whole")));
    }

    void aResultReachesBackOnlyAsFarAsAMoveForVariety()
    {
        const PlayedGame game{{{0, 0}, {0, Ply::strayed}, {0, 0}, {0, 0}}, 1};
        std::vector<float> shares;
        for (const Sample &sample : samplesOf(international, std::array{game}, 0.5))
            shares.push_back(sample.share);
        QCOMPARE(shares, (std::vector{0.25F, 0.625F, 0.5F}));
    }

    void filesOfAnotherKindAreRefused()
    {
        writeWords(file("weights"), materialWeights(english));
        playAlone({.games = 2, .positions = 20}, Weights(weightsData(international)),
                  file("games"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, readWeights(international, file("weights")));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, readWeights(english, file("missing")));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, reopenGames(file("weights")));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 samplesOf(english, readGames(file("games")), 1));
    }

    void oneGenerationBeatsMaterial()
    {
        std::ostringstream progress;
        const Course course{&english, file("course"), 1, 500};
        learn(course, progress);
        const Words learned = readWeights(english, course.folder / "english-1.weights");
        const Words material = materialWeights(english);
        const MatchScore score =
            playMatch({&english, 60, 100}, Weights(learned), Weights(material));
        QCOMPARE(score.wins + score.draws + score.losses, 60);
        QVERIFY(score.wins > 2 * score.losses);

        std::ostringstream again;
        learn(course, again);
        QVERIFY(!progress.str().empty() && again.str().empty());
    }
};

QTEST_APPLESS_MAIN(DraughtsTrainingTest)
#include "DraughtsTrainingTest.moc"
