// The generator, evaluation and levels that draughts' opponents are made from.
#include "games/draughts/Features.h"
#include "games/draughts/Fen.h"
#include "games/draughts/Node.h"
#include "games/draughts/Opponents.h"
#include "match/Duel.h"
#include "support/TestSupport.h"

#include <QFile>
#include <QTest>

using namespace gameverse;
using namespace gameverse::draughts;
using testing::gameCalled;
using testing::positionFrom;
using testing::text;

namespace {

constexpr std::array bothRules{&english, &international};

Position at(const Rules &rules, const std::string &fen = {})
{
    return positionFrom("draughts", {std::string(rules.key), fen});
}

const MoveChooser &level(std::string_view key)
{
    return gameCalled("draughts").findOpponent(key)->chooseMove;
}

/// Wilder than any game: a few pieces, half of them kings, among many.
Board scatteredBoard(const Rules &rules, Random &random)
{
    Board board{.mover = random.among(bothSides)};
    board.own = rules.squares & random.next() & random.next() & random.next();
    board.other = rules.squares & ~board.own & random.next() & (random.next() | random.next());
    board.kings =
        board.occupied() & (random.next() | rules.crowningRow.first | rules.crowningRow.second);
    return board;
}

Bits turnedByCells(const Rules &rules, Bits squares)
{
    Bits turned = 0;
    for (const Cell cell : cellsOf(squares))
        turned |= bitOf({rules.size - 1 - cell.column(), rules.size - 1 - cell.row()});
    return turned;
}

int scoreOf(const Rules &rules, std::string_view fen)
{
    return evaluate(rules, std::get<Board>(readFen(rules, fen)), Weights(weightsData(rules)));
}

template <const Rules &Law>
void checkPatterns()
{
    QCOMPARE(weightsData(Law).size(), 2 * Features<Law>::count);
    for (const Region &region : regionsOf<Law>) {
        const PatternIndex patternOf(Law, region);
        QCOMPARE(patternOf(Law.squares ^ region.squares(), 0), 0U);
        QCOMPARE(patternOf(0, Law.squares), Region::patternCount - 1);
        std::vector<std::size_t> digits;
        for (const Cell cell : cellsOf(region.squares()))
            digits.push_back(patternOf(bitOf(cell), 0));
        std::ranges::sort(digits);
        QCOMPARE(digits, (std::vector<std::size_t>{1, 3, 9, 27, 81, 243, 729, 2187}));
    }
}

/// Among men alone, the shots that the masks find are those that trying every move finds.
template <const Rules &Law>
void checkShots()
{
    Random random(3);
    int shots = 0;
    for (int game = 0; game < 300; ++game) {
        for (Board board = Board::start(Law); board.kings == 0 && canMove<Law>(board);) {
            const MoveList<Law> moves(board);
            if (!mustCapture<Law>(board)) {
                const MoveList<Law> noisy = Node<Law>(board, {}).noisyMoves();
                for (const Footprint move : moves) {
                    const bool isShot = !gainsByCaptures<Law>(board.after(Law, move), 0);
                    QCOMPARE(std::ranges::count(noisy, move) == 1,
                             isShot || board.crowns(Law, move));
                    shots += isShot ? 1 : 0;
                }
            }
            board = board.after(Law, random.among(moves));
        }
    }
    QVERIFY(shots > 100);
}

} // namespace

class DraughtsEngineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsThePublishedSequences()
    {
        QCOMPARE(at(english).perft(0), 1U);
        QCOMPARE(at(english).perft(1), 7U);
        QCOMPARE(at(english).perft(9), 3'963'680U);
        QCOMPARE(at(international).perft(8), 6'483'961U);
        QCOMPARE(at(international, "W:WK31-50:BK1-20").perft(8), 1'333'217U);
        QCOMPARE(at(international, "W:W6-10:B41-45").perft(6), 936'311U);
    }

    void countsTheShallowRowsOfTheReference()
    {
        QFile file(testing::referencePath("draughts-perft.tsv"));
        if (file.fileName().isEmpty())
            QSKIP("The reference data is absent.");
        QVERIFY(file.open(QIODevice::ReadOnly));
        int checked = 0;
        while (!file.atEnd()) {
            const QByteArrayList row = file.readLine().split('\t');
            const std::string variant = row.value(0).toStdString();
            const std::uint64_t count = row.value(3).toULongLong();
            if (gameCalled("draughts").findVariant(variant) == nullptr || count > 10'000'000)
                continue;
            const std::string fen = row[1] == "start" ? "" : row[1].toStdString();
            QCOMPARE(positionFrom("draughts", {variant, fen}).perft(row[2].toInt()), count);
            ++checked;
        }
        QVERIFY(checked > 50);
    }

    void theRefereeAndTheSearchesAgreeOnWildBoards()
    {
        Random random(1);
        for (int count = 0; count < testing::repetitions(600, 30'000); ++count) {
            const Rules &rules = *random.among(bothRules);
            const Draughts game(rules, scatteredBoard(rules, random));
            QVERIFY(std::get<Board>(readFen(rules, game.fen())) == game.board());
            std::uint64_t replies = 0;
            for (const Move &move : game.legalMoves()) {
                QVERIFY(picksOf(std::get<Move>(game.read(game.notationOf(move)))) == picksOf(move));
                replies += Draughts(rules, after(game, move).board()).legalMoves().size();
            }
            QCOMPARE(game.perft(1), game.legalMoves().size());
            QCOMPARE(game.perft(2), replies);
        }
    }

    void aListOfCapturesGrowsWithoutLimit()
    {
        MoveList<international> list;
        std::vector<Footprint> added;
        for (Bits squares = 1; squares <= 1'000; ++squares) {
            added.push_back(Footprint{squares});
            list.addCapture(added.back(), 5);
            list.addCapture(added.front(), 5);
        }
        QVERIFY(std::ranges::equal(list, added));
        list.addCapture(Footprint{7}, 6);
        QVERIFY(std::ranges::equal(list, std::array{Footprint{7}}));
    }

    void eachPatternOfARegionHasItsOwnNumber()
    {
        checkPatterns<english>();
        checkPatterns<international>();
    }

    void theEvaluationIsTheSameForEitherColourAndOnAnyProcessor()
    {
        Random random(2);
        for (int count = 0; count < 5'000; ++count) {
            const Rules &rules = *random.among(bothRules);
            const Weights weights(weightsData(rules));
            const Board board = scatteredBoard(rules, random);
            const Board turned{turnedByCells(rules, board.own), turnedByCells(rules, board.other),
                               turnedByCells(rules, board.kings), opposite(board.mover)};
            QCOMPARE(evaluate(rules, turned, weights), evaluate(rules, board, weights));
            QCOMPARE(evaluatePlainly(rules, board, weights), evaluate(rules, board, weights));
        }
    }

    void aManIsWorthAboutAHundred()
    {
        for (const int score :
             {scoreOf(english, "B:W22-32:B1-12"), scoreOf(international, "W:W31-50:B1-16,18-20")})
            QVERIFY2(score > 60 && score < 160, qPrintable(QString::number(score)));
    }

    void theEvaluationKnowsEndings()
    {
        QVERIFY(scoreOf(english, "B:WK28,K32:BK14,K15,K19")
                > scoreOf(english, "B:WK28,K32:BK1,K2,K3"));
        // A flying king holds off a small force with a piece more, but not one with three more.
        QVERIFY(scoreOf(international, "W:WK49,36,40:BK5,15") < 60);
        QVERIFY(scoreOf(international, "W:WK47-50:BK2") > 120);
    }

    void quiescenceFindsEveryShot()
    {
        checkShots<english>();
        checkShots<international>();
        const Board board = std::get<Board>(readFen(english, "W:W22,26,30:B14,16"));
        const MoveList<english> shots = Node<english>(board, {}).noisyMoves();
        QCOMPARE(shots.size(), 1U);
        QCOMPARE(english.numberOf(cellOf(board.endOf(*shots.begin()))), 18);
    }

    void hardGivesOneManToTakeTwo()
    {
        const Advice advice =
            gameCalled("draughts").adviser()(at(english, "W:W22,26,30:B14,16"), {Random(1)});
        QCOMPARE(text(advice.move), "22-18");
        QVERIFY(advice.forecast == (Forecast{Result::SecondWins, 2}));
        QCOMPARE(advice.chances, 100);
    }

    void theStartIsEvenAndUnproven()
    {
        for (const Rules *rules : bothRules) {
            const Advice advice = gameCalled("draughts").adviser()(at(*rules), {Random(1)});
            QVERIFY(!advice.forecast);
            QVERIFY(std::abs(advice.chances.value() - 50) <= 8);
        }
    }

    void twoKingsDriveOneFromTheDoubleCorner()
    {
        Position position = at(english, "B:WK32:BK1,K2");
        for (std::uint64_t seed = 0; position.turn() != Turn::None; ++seed)
            position = after(position, level("hard")(position, {Random(seed)}));
        QCOMPARE(position.outcome().result, Result::FirstWins);
    }

    void theLowerLevelsAreInOrder()
    {
        for (const Rules *rules : bothRules) {
            for (const auto &[better, worse] :
                 {std::pair("easy", "beginner"), {"medium", "easy"}}) {
                const DuelScore score = fight({.game = &gameCalled("draughts"),
                                               .variant = std::string(rules->key),
                                               .challenger = level(better),
                                               .defender = level(worse),
                                               .games = 10});
                QVERIFY2(2 * score.wins + score.draws >= 13, better);
            }
        }
    }

    void aStoppedLevelStillMoves()
    {
        const std::stop_source stopper;
        stopper.request_stop();
        for (const Opponent &opponent : gameCalled("draughts").opponents) {
            Position position = at(international);
            QVERIFY(
                !position.play(opponent.chooseMove(position, {Random(1), stopper.get_token()})));
        }
    }

    /// These change with any change to the search or the evaluation, which must then be meant.
    void theSearchKeepsItsSignature()
    {
        const auto positionsSearched = [](const Rules &rules) {
            return player()
                .search(Draughts(rules), {{.depth = 14, .positions = 1'000'000}}, {Random(1)}, {})
                .positions;
        };
        QCOMPARE(positionsSearched(english), 61'498U);
        QCOMPARE(positionsSearched(international), 61'029U);
    }
};

QTEST_APPLESS_MAIN(DraughtsEngineTest)
#include "DraughtsEngineTest.moc"
