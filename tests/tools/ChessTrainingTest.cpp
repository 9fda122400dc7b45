// The parts of the tool that trains the chess network.
#include "games/chess/Node.h"
#include "tools/chess/SelfPlay.h"
#include "tools/chess/Trainer.h"

#include <QTemporaryDir>
#include <QTest>

using namespace gameverse;
using namespace gameverse::chess;

namespace {

PlayedGame quickGame(std::uint64_t seed)
{
    Engine engine(1U << 16U);
    return playGame({&engine, &engine}, 60, Random(seed));
}

} // namespace

class ChessTrainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLogGoesOnAfterItsLastWholeGame()
    {
        const QTemporaryDir folder;
        const std::filesystem::path path = folder.filePath("games").toStdString();
        GameLog(path).add(quickGame(1));
        GameLog(path).add(quickGame(2));
        std::filesystem::resize_file(path, std::filesystem::file_size(path) - 3);
        QCOMPARE(GameLog(path).games(), 1U);
        GameLog(path).add(quickGame(3));
        std::vector<std::size_t> lengths;
        readGames(path, [&](const PlayedGame &game) { lengths.push_back(game.plies.size()); });
        QCOMPARE(lengths, (std::vector{quickGame(1).plies.size(), quickGame(3).plies.size()}));
    }

    void aLabelLooksAheadForItsOwnSide()
    {
        const PlayedGame game{.plies = {{{12, 28}}, {{52, 36}}}, .whitesHalfPoints = 2};
        std::vector<Sample> samples;
        addSamples(game, 0.5F, samples);
        QCOMPARE(samples.size(), 2U);
        QVERIFY(samples[0].share > 0.7F);
        QCOMPARE(samples[1].share, 0.25F);
    }

    void theEngineEstimatesAsTheTrainerLearnt()
    {
        const Board even = Chess().board().after({12, 28});
        const Board other = even.after({52, 36}).after({4, 12}).after({60, 52}).after({12, 19});
        const std::array samples{Sample::of(even, 0.8F), Sample::of(other, 0.3F)};
        Trainer trainer(Random(1));
        for (int step = 0; step < 400; ++step)
            trainer.learn(samples, 0.001F, 0);
        QVERIFY(trainer.errorOn(samples) < 1e-4F);

        const std::vector<std::int16_t> weights = trainer.rounded();
        QCOMPARE(Trainer(weights).rounded(), weights);
        const Network network{std::span(weights).first<Network::weightCount>()};
        QVERIFY(std::abs(Node(even, network).evaluate() - 277) < 30);
        QVERIFY(std::abs(Node(other, network).evaluate() + 169) < 30);
    }
};

QTEST_APPLESS_MAIN(ChessTrainingTest)
#include "ChessTrainingTest.moc"
