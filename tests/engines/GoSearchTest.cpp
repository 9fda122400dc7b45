// Go's tree search: its priors, what it keeps and drops, and the streaming analysis.
#include "games/go/Candidates.h"
#include "games/go/Player.h"
#include "games/go/PowerOfTwo.h"
#include "games/go/Simulator.h"
#include "support/GoPositions.h"

#include <QTest>

#include <numeric>

using namespace gameverse;
using namespace gameverse::go;
using namespace gameverse::testing;

namespace {

constexpr const char *opening = "e5 c4 g4 e3 c6";

Question anyStoneIn(const Go &game)
{
    return {candidateStones(game)};
}

int visitsIn(const std::vector<Appraisal> &appraisals)
{
    return std::accumulate(appraisals.begin(), appraisals.end(), 0,
                           [](int sum, const Appraisal &each) { return sum + each.visits; });
}

/// Stops the analysis once it has told of so many playouts.
std::vector<AnalysisReport> reportsOn(const Position &position, int lines, int threads,
                                      std::uint64_t playouts)
{
    std::stop_source stop;
    if (playouts == 0)
        stop.request_stop();
    std::vector<AnalysisReport> reports;
    gameCalled("go").analyse(position, {lines, threads, stop.get_token()},
                             [&](const AnalysisReport &report) {
                                 reports.push_back(report);
                                 if (report.positions >= playouts)
                                     stop.request_stop();
                             });
    return reports;
}

/// The positions of one seeded playout.
std::vector<Board> boardsOfAPlayout(int size)
{
    Board end(size);
    std::vector<Point> moves;
    Playout(Random(3)).finish(end, moves);
    std::vector<Board> boards{Board(size)};
    for (const Point move : moves) {
        Board next = boards.back();
        next.play(move);
        boards.push_back(next);
    }
    return boards;
}

} // namespace

class GoSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void powersOfTwoAreCloseAndRise()
    {
        float before = 0;
        for (int step = -2400; step <= 500; ++step) {
            const float exponent = static_cast<float>(step) / 100;
            QVERIFY(std::abs(powerOfTwo(exponent) / std::exp2(exponent) - 1) < 0.004F);
            QVERIFY(powerOfTwo(exponent) > std::exchange(before, powerOfTwo(exponent)));
        }
    }

    void theBoardKeepsCountOfLiberties()
    {
        for (const Board &board : boardsOfAPlayout(13)) {
            PointMap<int> liberties;
            for (const Point point : board.emptyPoints()) {
                for (const Point chain : board.chainsBeside(point))
                    ++liberties[chain];
            }
            for (const Point point : board.points())
                QVERIFY(board.isEmpty(point)
                        || board.liberties(point) == liberties[board.chainAt(point)]);
        }
    }

    void everyFeatureKeepsToItsOwnInputs()
    {
        std::vector<int> ranges(Features::patternPoints, Features::pointStates);
        ranges.insert(ranges.end(), Features::ranges.begin(), Features::ranges.end());
        for (const int size : {smallestSize, largestSize}) {
            for (unsigned symmetry = 0; const Board &board : boardsOfAPlayout(size)) {
                const std::optional ownership = Survey(board, 2, Random(1)).ownership();
                const Features features(board, ownership, ++symmetry % Features::symmetries);
                for (const Point point : board.emptyPoints()) {
                    const Features::Inputs inputs = features.of(point);
                    bool fits = true;
                    for (std::size_t feature = 0, first = 0; feature < inputs.size(); ++feature) {
                        const std::size_t end = first + static_cast<std::size_t>(ranges[feature]);
                        fits = fits && inputs[feature] >= first && inputs[feature] < end;
                        first = end;
                    }
                    QVERIFY(fits);
                }
            }
        }
    }

    void aSymmetryReadsTheBoardAsIfMirrored()
    {
        const std::optional<Ownership> none;
        const Position position = goAfter("", "c3 d3 b4 c2");
        const Position mirrored = goAfter("", "g3 f3 h4 g2");
        const Features turned(position.as<Go>().board(), none, 1);
        const Features plain(mirrored.as<Go>().board(), none);
        QCOMPARE(turned.of(pointAt({1, 1})), plain.of(pointAt({7, 1})));
        QVERIFY(turned.of(pointAt({1, 1})) != plain.of(pointAt({1, 1})));
    }

    void thePriorsHaveLearnedToSaveStones()
    {
        const Position position = goAfter("W:Be5,e4,c7,c3:Wd5,d4,e6,f5", "f4");
        const Go &game = position.as<Go>();
        const std::optional<Ownership> none;
        const std::vector<Prior> priors =
            Priors().of(sensibleStones(game), Features(game.board(), none));
        QCOMPARE(text(nameOf(std::ranges::max(priors, {}, &Prior::share).move)), "e3");
    }

    // Any change to the playouts, the priors or the tree changes this.
    void theSearchHasItsSignature()
    {
        const Position position = goAfter("", opening);
        const Go &game = position.as<Go>();
        const Appraisal best = Player().search(game, anyStoneIn(game), {2000}, {Random(1)}).front();
        QCOMPARE(
            QString("%1 %2 %3").arg(text(nameOf(best.move))).arg(best.chances).arg(best.visits),
            "f4 50 774");
    }

    void aPlayerKeepsItsTreeOnlyForTheGameThatFollows_data()
    {
        QTest::addColumn<int>("plies");
        QTest::addColumn<double>("komi");
        QTest::addColumn<bool>("isKept");
        QTest::newRow("the next move") << 1 << 6.5 << true;
        QTest::newRow("its own next move") << 2 << 6.5 << true;
        QTest::newRow("another komi") << 2 << 20.5 << false;
        QTest::newRow("other stones, after the same moves") << -2 << 6.5 << false;
    }

    void aPlayerKeepsItsTreeOnlyForTheGameThatFollows()
    {
        QFETCH(const int, plies);
        QFETCH(const double, komi);
        const Go game = goAfter("", opening).as<Go>();
        Tree tree(game, anyStoneIn(game));
        Simulator simulator(tree, Random(1));
        for (int count = 0; count < 1000; ++count)
            simulator.simulate();

        const std::vector<Point> line = tree.lineFrom(tree.appraisals().front().move);
        QVERIFY(line.size() >= 2);
        Go later = plies > 0 ? game : goAfter("B:Ba1:W", opening).as<Go>();
        later.setKomi(komi);
        for (const Point move : std::span(line).first(static_cast<std::size_t>(std::abs(plies))))
            later.play(Move::at(move));
        Tree heir(later, anyStoneIn(later));
        heir.inherit(tree);
        QTEST(visitsIn(heir.appraisals()) > 0, "isKept");
    }

    void aSearchByTheClockOutlastsItsEstimate()
    {
        const Go game = goAfter("", opening).as<Go>();
        const Effort effort{32, [](int done) { return done < 640 ? 10'000 : 0; }};
        QCOMPARE(visitsIn(Player().search(game, anyStoneIn(game), effort, {Random(1)})), 640);
    }

    void aFullTreeMakesRoomAndGrowsOn()
    {
        constexpr std::size_t capacity = 4000;
        const Go game = goAfter("", opening).as<Go>();
        Tree tree(game, anyStoneIn(game), {}, capacity);
        Simulator simulator(tree, Random(1));
        int prunings = 0;
        for (int count = 0; count < 3000; ++count) {
            simulator.simulate();
            const std::size_t before = tree.size();
            QVERIFY(before <= capacity);
            tree.makeRoom();
            prunings += static_cast<int>(tree.size() < before);
        }
        QVERIFY(prunings >= 2);
        QCOMPARE(visitsIn(tree.appraisals()), 3000);
    }

    void analysisStreamsLegalLinesTheBestFirst()
    {
        const Position position = goAfter("", opening);
        for (const int threads : {1, 3}) {
            const std::vector<AnalysisReport> reports = reportsOn(position, 3, threads, 2500);
            QVERIFY(reports.size() >= 4);
            QVERIFY(std::ranges::is_sorted(reports, {}, &AnalysisReport::positions));
            QVERIFY(reports.back().depth > reports.front().depth);
            QVERIFY(std::ranges::is_sorted(reports.back().lines, std::greater(),
                                           &AnalysedLine::chances));
            QSet<QString> firstMoves;
            for (const AnalysedLine &line : reports.back().lines) {
                firstMoves << text(line.moves.front());
                QVERIFY(line.moves.size() > 1);
                Go game = position.as<Go>();
                for (const std::string &move : line.moves)
                    game.play(std::get<Move>(game.read(move)));
            }
            QCOMPARE(firstMoves.size(), 3);
        }
    }

    void analysisCountsTheLeadInPoints()
    {
        const AnalysedLine line =
            reportsOn(goAfter(finishedGoGame), 1, 1, 1000).back().lines.front();
        QVERIFY(line.chances > 85);
        QVERIFY(std::abs(*line.lead - 250) < 150);
    }

    void analysisReportsEvenIfStoppedAtOnce()
    {
        for (const Position &position :
             {goAfter(""), peoplesGoAfter(finishedGoGame, "pass pass")}) {
            const std::vector<AnalysisReport> reports = reportsOn(position, 1, 2, 0);
            QCOMPARE(reports.size(), 1U);
            QCOMPARE(reports.front().lines.size(), 1U);
            QVERIFY(std::holds_alternative<Move>(
                position.as<Go>().read(reports.front().lines.front().moves.front())));
        }
    }

    void analysisGivesNoMoreLinesThanMoves()
    {
        QCOMPARE(reportsOn(positionFrom("go", {"5"}), 99, 1, 1).back().lines.size(), 26U);
    }
};

QTEST_APPLESS_MAIN(GoSearchTest)
#include "GoSearchTest.moc"
