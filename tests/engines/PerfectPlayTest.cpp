// Hard's forecasts, held to the known results and to each other.
#include "games/obstacle_tic_tac_toe/Obstacle.h"
#include "match/Duel.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using obstacle_tic_tac_toe::Obstacle;

namespace {

/// For that side: 0 for a draw, and otherwise 1000 less the winner's moves, negative for a loss.
int worthOf(const GameEntry &game, const Position &position, Side side)
{
    const Forecast forecast = position.turn() == Turn::None
        ? Forecast{position.outcome().result, 0}
        : game.adviser()(position, {Random(1)}).forecast.value();
    if (forecast.result == Result::Draw)
        return 0;
    return (forecast.result == winFor(side) ? 1 : -1) * (1000 - forecast.movesToWin.value());
}

/// A position is worth what its best move leads to, and Hard's move is such a one.
void checkAgainstNextPositions(const GameEntry &game, const Position &position)
{
    const Side mover = *moverOf(position.turn());
    const auto worthBy = [&](const std::string &move) {
        const int worth = worthOf(game, after(position, move), mover);
        return worth > 0 ? worth - 1 : worth;
    };
    int best = -1000;
    for (const LegalMove &move : position.legalMoves())
        best = std::max(best, worthBy(move.notation));
    QCOMPARE(worthOf(game, position, mover), best);
    QCOMPARE(worthBy(game.adviser()(position, {Random(2)}).move), best);
}

/// The first side's average result with best play, by plain recursion.
double averageResult(const Obstacle &game)
{
    if (game.result() != Result::Ongoing)
        return static_cast<int>(game.result() == Result::FirstWins)
            - static_cast<int>(game.result() == Result::SecondWins);
    std::vector<double> results;
    for (const Cell cell : game.legalMoves())
        results.push_back(averageResult(after(game, cell)));
    if (game.turn() == Turn::Chance)
        return std::accumulate(results.begin(), results.end(), 0.0)
            / static_cast<double>(results.size());
    return game.turn() == Turn::First ? std::ranges::max(results) : std::ranges::min(results);
}

} // namespace

class PerfectPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStartHasItsKnownResult_data()
    {
        QTest::addColumn<QString>("result");
        for (const char *game : {"numerical_tic_tac_toe", "pyramid_tic_tac_toe",
                                 "infinity_xo endless", "four_in_a_row"})
            QTest::newRow(game) << "first";
        for (const char *game :
             {"classic_tic_tac_toe", "sus", "misere_tic_tac_toe", "four_by_four_tic_tac_toe",
              "word_tic_tac_toe", "infinity_xo nine", "memory_xo"})
            QTest::newRow(game) << "draw";
    }

    void theStartHasItsKnownResult()
    {
        QFETCH(const QString, result);
        const QString tag = QTest::currentDataTag();
        const GameEntry &game = gameCalled(tag.section(' ', 0, 0).toStdString());
        Match match(game, tag.section(' ', 1).toStdString(), MatchFormat::Single, 1);
        QCOMPARE(
            text(keyOf(game.adviser()(match.position(), match.thinking()).forecast.value().result)),
            result);

        const Opponent &hard = *game.findOpponent("hard");
        QVERIFY(
            text(game.bestPlay.text()).contains(result == "draw" ? "a draw" : "first player wins"));
        playOut(match, {hard.chooseMove, hard.chooseMove});
        QCOMPARE(text(keyOf(match.result())), result);
    }

    void winsAreShortestAndLossesLongest_data()
    {
        QTest::addColumn<int>("from");
        QTest::newRow("pyramid_tic_tac_toe") << 0;
        QTest::newRow("misere_tic_tac_toe") << 0;
        QTest::newRow("numerical_tic_tac_toe") << 3;
        QTest::newRow("infinity_xo") << 0;
        QTest::newRow("four_by_four_tic_tac_toe") << 0;
        QTest::newRow("diamond") << 14;
        QTest::newRow("four_in_a_row") << 20;
    }

    void winsAreShortestAndLossesLongest()
    {
        QFETCH(const int, from);
        const GameEntry &game = gameCalled(QTest::currentDataTag());
        Random random(1);
        for (int checked = 0; checked < repetitions(40, 1000);) {
            Position position = game.start(game.defaultVariant());
            for (int ply = 0; ply < from + 12 && position.turn() != Turn::None; ++ply) {
                if (ply >= from) {
                    checkAgainstNextPositions(game, position);
                    ++checked;
                }
                position = after(position, random.among(position.legalMoves()).notation);
            }
        }
    }

    // Both sides slide out and back again, so that positions come to stand twice.
    void positionsThatStoodTwiceAreSteeredRound()
    {
        const GameEntry &game = gameCalled("four_by_four_tic_tac_toe");
        const auto reversed = [](const std::string &slide) {
            return slide.substr(3) + '-' + slide.substr(0, 2);
        };
        int changedByThePast = 0;
        Random random(1);
        while (changedByThePast < repetitions(1, 20)) {
            Position first = game.start({});
            for (int ply = random.below(20); ply > 0 && first.turn() != Turn::None; --ply)
                first = after(first, random.among(first.legalMoves()).notation);
            if (first.turn() == Turn::None || worthOf(game, first, Side::First) == 0)
                continue;
            Position again = first;
            std::vector<std::string> slides;
            for (std::size_t ply = 0; ply < 7 && again.turn() != Turn::None; ++ply) {
                slides.push_back(ply < 2 ? game.adviser()(again, {random}).move
                                         : reversed(slides[ply - 2]));
                if (again.play(slides.back()))
                    break;
            }
            if (slides.size() < 7 || again.turn() == Turn::None)
                continue;
            const Position withoutPast =
                after(after(after(first, slides[0]), slides[1]), slides[2]);
            if (worthOf(game, again, Side::First) == worthOf(game, withoutPast, Side::First))
                continue;
            checkAgainstNextPositions(game, again);
            ++changedByThePast;
        }
    }

    void obstaclesEndingHasTheBestAverage()
    {
        const GameEntry &game = gameCalled("obstacle_tic_tac_toe");
        Random random(1);
        int mattered = 0;
        while (mattered < repetitions(10, 200)) {
            Position position = game.start({});
            const int cellsLeft = 7 + random.below(2);
            while (std::ssize(position.legalMoves()) > cellsLeft)
                position = after(position, random.among(position.legalMoves()).notation);
            if (position.turn() == Turn::None)
                continue;
            const double best = averageResult(position.as<Obstacle>());
            const Advice advice = game.adviser()(position, {random});
            QVERIFY(std::abs(averageResult(after(position, advice.move).as<Obstacle>()) - best)
                    < 1e-5);
            const bool leftToLuck = std::abs(best - std::round(best)) > 1e-5;
            QVERIFY(!leftToLuck || !advice.forecast);
            mattered += leftToLuck ? 1 : 0;
        }
    }
};

QTEST_APPLESS_MAIN(PerfectPlayTest)
#include "PerfectPlayTest.moc"
