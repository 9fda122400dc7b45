// Every board game's analyser against the contract in core/Analyser.h, and what some know besides.
#include "support/TestSupport.h"

#include <QSet>
#include <QTest>

#include <atomic>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

struct Transcript {
    std::vector<AnalysisReport> reports;
    bool endedByItself = true;
    bool overlapped = false;

    const std::vector<AnalysedLine> &lines() const { return reports.back().lines; }
};

/// It is stopped at the first report of so many positions, or at once by a limit of zero.
Transcript analysed(const GameEntry &game, const Position &position, int lines, int threads,
                    std::uint64_t positions)
{
    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
    if (positions == 0)
        stop.request_stop();
    Transcript transcript;
    std::atomic_flag isListening;
    game.analyse(position, {lines, threads, stop.get_token()}, [&](const AnalysisReport &report) {
        if (isListening.test_and_set())
            transcript.overlapped = true;
        transcript.reports.push_back(report);
        if (report.positions >= positions)
            stop.request_stop();
        isListening.clear();
    });
    transcript.endedByItself = !stop.stop_requested();
    return transcript;
}

Transcript solved(std::string_view key, const Position &position, int lines, int threads = 1)
{
    return analysed(gameCalled(key), position, lines, threads, 200'000'000);
}

/// Those of a random game in which a player has a move to choose.
std::vector<Position> positionsOfGame(const GameEntry &game, const QString &variant, int seed)
{
    constexpr std::size_t longest = 80;
    Random random(static_cast<std::uint64_t>(seed));
    std::vector<Position> positions;
    Position position = game.start(variant.toStdString());
    while (position.turn() != Turn::None && !position.isBeingCounted()
           && positions.size() < longest) {
        if (position.turn() != Turn::Chance)
            positions.push_back(position.revealed());
        position = after(position, random.among(position.legalMoves()).notation);
    }
    return positions;
}

QString faultOf(const AnalysedLine &line, const Position &start)
{
    const Side mover = *moverOf(start.turn());
    Position position = start;
    int winnersMoves = 0;
    for (const std::string &move : line.moves) {
        const auto side = moverOf(position.turn());
        if (!side || position.play(move) || position.lastStep().notation != move)
            return "cannot play " + text(move);
        winnersMoves += line.forecast && line.forecast->result == winFor(*side) ? 1 : 0;
    }
    if (line.moves.empty() || line.chances < 0 || line.chances > 100)
        return "no move, or impossible chances";
    if (!line.forecast)
        return {};
    const auto winner = winnerOf(line.forecast->result);
    if (line.chances != (winner ? 100 * static_cast<int>(winner == mover) : 50))
        return "the chances are not the forecast's";
    if (position.turn() == Turn::None && position.outcome().result != line.forecast->result)
        return "the line does not end as forecast";
    if (winnersMoves > line.forecast->movesToWin.value_or(winnersMoves))
        return "the line is longer than its forecast";
    return {};
}

QString faultOf(const Transcript &transcript, const Position &position, int lines)
{
    if (transcript.reports.empty() || transcript.overlapped)
        return "no report, or two at once";
    const AnalysisReport *earlier = &transcript.reports.front();
    for (const AnalysisReport &report : transcript.reports) {
        if (report.depth < earlier->depth || report.positions < earlier->positions)
            return "the depth or the count went down";
        earlier = &report;
        QSet<QString> firstMoves;
        for (const AnalysedLine &line : report.lines) {
            if (const QString fault = faultOf(line, position); !fault.isEmpty())
                return fault;
            firstMoves << text(line.moves.front());
        }
        if (report.lines.empty() || std::ssize(report.lines) > lines
            || firstMoves.size() != std::ssize(report.lines))
            return "too many lines or none, or two with one first move";
        if (!std::ranges::is_sorted(report.lines, std::greater(), &AnalysedLine::chances))
            return "the best is not first";
    }
    return {};
}

bool isSmall(const GameEntry &game)
{
    return game.setUp == nullptr;
}

QStringList firstMovesOf(const Transcript &transcript)
{
    QStringList moves;
    for (const AnalysedLine &line : transcript.lines())
        moves << text(line.moves.front());
    return moves;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsTheContract_data() { addEveryBoardGame(); }

    void keepsTheContract()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, variant);
        const GameEntry &game = gameCalled(key.toStdString());
        QVERIFY(game.analyse);
        for (int seed = 0; seed < repetitions(2, 20); ++seed) {
            const std::vector<Position> positions = positionsOfGame(game, variant, seed);
            for (const Position &position :
                 {positions.front(), positions[positions.size() / 2], positions.back()}) {
                const int lines = 3 - seed % 3;
                QCOMPARE(faultOf(analysed(game, position, lines, 2, 0), position, lines), "");
                const Transcript transcript =
                    analysed(game, position, lines, 1 + seed % 2, isSmall(game) ? 100'000 : 2'000);
                QCOMPARE(faultOf(transcript, position, lines), "");
                if (isSmall(game)) {
                    QCOMPARE(std::ssize(transcript.lines()),
                             std::min<std::ptrdiff_t>(lines, std::ssize(position.legalMoves())));
                }
            }
        }
    }

    void agreesWithTheAdvisersProofs_data() { addEveryBoardGame(); }

    void agreesWithTheAdvisersProofs()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, variant);
        const GameEntry &game = gameCalled(key.toStdString());
        int proofs = 0;
        for (int seed = 0; seed < repetitions(isSmall(game) ? 4 : 1, 30); ++seed) {
            const std::vector<Position> positions = positionsOfGame(game, variant, 100 + seed);
            for (const Position &position :
                 std::span(positions).last(std::min<std::size_t>(positions.size(), 4))) {
                const auto proof =
                    game.adviser()(position, {.random = Random(1), .haste = 50}).forecast;
                if (!proof)
                    continue;
                ++proofs;
                const Transcript transcript =
                    analysed(game, position, 2, 2, isSmall(game) ? 1'000'000 : 100'000);
                QCOMPARE(faultOf(transcript, position, 2), "");
                const auto found = transcript.lines().front().forecast;
                QVERIFY(found || !isSmall(game));
                QVERIFY(!found || found->result == proof->result);
                if (isSmall(game) && proof->movesToWin)
                    QCOMPARE(found->movesToWin, proof->movesToWin);
            }
        }
        QVERIFY(proofs > 0 || !isSmall(game));
    }

    void provesEveryMoveAndEnds_data()
    {
        addEveryBoardGame([](const GameEntry &game) { return !game.bestPlay.text().empty(); });
    }

    // Each line's result is the one that the adviser proves after its move.
    void provesEveryMoveAndEnds()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, variant);
        const GameEntry &game = gameCalled(key.toStdString());
        const Position position = positionsOfGame(game, variant, 7).at(2);
        const Transcript transcript = solved(game.key, position, 1000, 2);
        QVERIFY(transcript.endedByItself);
        QCOMPARE(faultOf(transcript, position, 1000), "");
        QCOMPARE(transcript.lines().size(), position.legalMoves().size());
        for (const AnalysedLine &line : transcript.lines()) {
            const Position next = after(position, line.moves.front());
            QVERIFY(line.forecast);
            QCOMPARE(line.forecast->result,
                     next.turn() == Turn::None
                         ? next.outcome().result
                         : game.adviser()(next, {Random(1)}).forecast->result);
        }
    }

    void threadsProveTheSameResults()
    {
        const Position position =
            positionAfter("five_by_five_tic_tac_toe", "c3 c4 b4 b3 a5 d5 d3 a3 b1 c2");
        const auto leadsOn = [&](int threads) {
            const Transcript transcript = solved("five_by_five_tic_tac_toe", position, 4, threads);
            QList<int> leads;
            for (const AnalysedLine &line : transcript.lines())
                leads << line.lead.value_or(-1);
            return leads;
        };
        const QList<int> alone = leadsOn(1);
        QVERIFY(!alone.contains(-1));
        QCOMPARE(leadsOn(3), alone);
    }

    void aLineOfPointsEndsWithItsLead()
    {
        const Position start = positionAfter("sus", "a3 a2");
        const Transcript transcript = solved("sus", start, 7);
        QVERIFY(transcript.lines().front().lead > transcript.lines().back().lead);
        for (const AnalysedLine &line : transcript.lines()) {
            Position position = start;
            for (const std::string &move : line.moves)
                position = after(position, move);
            const Points points = *position.outcome().points;
            QCOMPARE(line.lead, 100 * (points.first - points.second));
        }
    }

    void goDoesNotTrustAFewLuckyPlayouts()
    {
        const GameEntry &go = gameCalled("go");
        const Transcript transcript = analysed(go, go.start("9"), 81, 1, 3'000);
        const AnalysedLine &best = transcript.lines().front();
        QVERIFY(best.chances < 62);
        QVERIFY2(best.moves.front().find_first_of("aj19") == std::string::npos,
                 best.moves.front().c_str());
    }

    void aTabledWinIsNoLeadInMen()
    {
        const Position position = positionFrom("draughts", {"english", "W:WK1,K2:BK32"});
        const Transcript transcript = analysed(gameCalled("draughts"), position, 1, 1, 100);
        QVERIFY(transcript.lines().front().chances >= 99);
        QVERIFY(!transcript.lines().front().lead);
    }

    void tellsNothingOfHiddenMarks()
    {
        // The same cells are taken and the newest mark is the same, but only in one can X win now.
        const Position winning = positionAfter("memory_xo", "a1 c3 a2 b2");
        const Position other = positionAfter("memory_xo", "a1 a2 c3 b2");
        const Transcript hidden = solved("memory_xo", winning, 9);
        QCOMPARE(firstMovesOf(hidden), firstMovesOf(solved("memory_xo", other, 9)));
        for (const AnalysedLine &line : hidden.lines())
            QVERIFY(!line.forecast && line.chances == 50 && line.moves.size() == 1);
        QCOMPARE(solved("memory_xo", winning.revealed(), 1).lines().front().forecast,
                 (Forecast{Result::FirstWins, 1}));
    }

    void weighsLuckWithoutClaimingAProof()
    {
        // O blocks one end of X's three, and only an obstacle on the other can then save it.
        const GameEntry &game = gameCalled("obstacle_tic_tac_toe");
        const Position position = positionAfter(game.key, "b3 a6 @f1 @f6 c3 a1 @e1 @e6 d3");
        const Transcript transcript = analysed(game, position, 2, 2, 2'000'000);
        QStringList best = firstMovesOf(transcript);
        best.sort();
        QCOMPARE(best, (QStringList{"a3", "e3"}));
        for (const AnalysedLine &line : transcript.lines())
            QVERIFY(!line.forecast && line.chances >= 1 && line.chances <= 10);
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "AnalysisTest.moc"
