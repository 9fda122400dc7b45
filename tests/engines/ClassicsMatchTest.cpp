// What the shared match does for draughts, chess and Go: picks, endings, offers and hints.
#include "core/BoardCursor.h"
#include "core/MovePicker.h"
#include "match/DrawOffer.h"
#include "match/GameClock.h"
#include "match/Hint.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

Match chessFrom(const std::string &fen, std::string_view moves = {})
{
    auto match = std::get<Match>(Match::fromRecord({.gameKey = "chess", .startPosition = fen}));
    play(match, moves);
    return match;
}

} // namespace

class ClassicsMatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyRouteOfACaptureCanBePicked()
    {
        const Position position = positionFrom(
            "draughts",
            {"international", "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46"});
        int routes = 0;
        for (LegalMove move : position.legalMoves()) {
            move.otherRoutes.push_back(move.picks);
            for (const Picks &route : move.otherRoutes) {
                MovePicker picker(position);
                MovePicker::Answer answer;
                for (const Cell cell : route.cells)
                    answer = picker.pickCell(cell);
                QCOMPARE(std::get<LegalMove>(answer).notation, move.notation);
                ++routes;
            }
        }
        QCOMPARE(routes, 436);
    }

    void theCursorKeepsToTheDarkSquares()
    {
        const BoardView view = positionAfter("draughts", "-").view();
        QCOMPARE(cursorStep(view, {0, 0}, 1, 0), Cell(2, 0));
        QCOMPARE(cursorStep(view, {2, 0}, 0, 1), Cell(3, 1));
        QCOMPARE(cursorStep(view, {3, 1}, 0, -1), Cell(2, 0));
        QCOMPARE(cursorStep(view, {1, 1}, -1, 0), std::nullopt);
    }

    void aLoneKingCannotWinOnTime()
    {
        Match whiteIsLate = chessFrom("7k/8/8/8/8/8/8/KQ6 w - - 0 1");
        Match blackIsLate = chessFrom("7k/8/8/8/8/8/8/KQ6 b - - 0 1");
        whiteIsLate.end(RoundEnding::OutOfTime);
        blackIsLate.end(RoundEnding::OutOfTime);
        QCOMPARE(whiteIsLate.result(), Result::Draw);
        QCOMPARE(std::get<Match>(Match::fromRecord(blackIsLate.record())).result(),
                 Result::FirstWins);
        QCOMPARE(reasonOf(blackIsLate.play("Kg8")), "The game is over.");
        QVERIFY(blackIsLate.position().legalMoves().empty());
    }

    void theClocksStandWhileStonesAreMarked()
    {
        auto match = std::get<Match>(
            Match::fromRecord({.gameKey = "go",
                               .variant = "9",
                               .options = gameCalled("go").optionsWith("3+2", "0")}));
        GameClock clock = *GameClock::of(match.record());
        GameClock::Time now{};
        for (const char *move : {"e5", "pass", "pass", "e5", "e5"}) {
            play(match, move);
            clock.press(match, now += 10s);
        }
        QCOMPARE(clockFace(clock.left(now).first), "2:52");
        QCOMPARE(clockFace(clock.left(now).second), "2:52");
    }

    void aClocksKeyIsReadAndWritten()
    {
        for (const char *key : {"5+3", "10/5+0", "1+3x30", "2/1+1x5"})
            QCOMPARE(TimeControl::read(key).value().key(), key);
        for (const char *key :
             {"5/0+3", "/5+3", "5/+3", "5+0x30", "5+3x0", "5+x", "5+3x", "5+1x2x3", "5+101x1"})
            QVERIFY2(!TimeControl::read(key), key);
    }

    void aPeriodOfByoYomiIsUsedUpOnlyByOutlastingIt()
    {
        auto match = std::get<Match>(Match::fromRecord(
            {.gameKey = "go", .variant = "9", .options = {{"clock", "2/1+3x30"}}}));
        GameClock clock = GameClock::of(match.record()).value();
        GameClock::Time now{};
        const auto whiteAfter = [&](const char *black, const char *white,
                                    std::chrono::seconds time) {
            play(match, black);
            clock.press(match, now);
            play(match, white);
            clock.press(match, now += time);
            return clock.control().split(clock.left(now).second);
        };
        QVERIFY(whiteAfter("a1", "a9", 50s) == std::pair(10'000ms, 3));
        QVERIFY(whiteAfter("b1", "b9", 39s) == std::pair(30'000ms, 2));
        QVERIFY(whiteAfter("c1", "c9", 29s) == std::pair(30'000ms, 2));
        QVERIFY(whiteAfter("d1", "d9", 61s) == std::pair(30'000ms, 0));
        QVERIFY(clock.control().split(clock.left(now).first) == std::pair(120'000ms, 3));
        play(match, "e1");
        clock.press(match, now);
        QVERIFY(!clock.hasRunOut(now + 29s) && clock.hasRunOut(now + 30s));
        QVERIFY(clock.allowComputer(match) <= 15s);
    }

    void aHintSaysWhatItsMoveDoes_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("reason");
        QTest::newRow("fork") << "chess"
                              << "r3k3/5ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1"
                              << "It wins a piece: black rook.";
        QTest::newRow("mate") << "chess"
                              << "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
                              << "It stops the other side from winning at once.";
        QTest::newRow("danger") << "chess"
                                << "rnbqkbnr/pppp1ppp/8/8/4p3/5N2/PPPPPPPP/RNBQKB1R w KQkq - 0 3"
                                << "It keeps a piece safe: white knight.";
        QTest::newRow("atari") << "go"
                               << "B:Bd5,e5,f5,e3,c3,g3,g7:Wc5,d6,e6,f6,g5,d4,f4"
                               << "It saves 3 stones from atari.";
        QTest::newRow("quiet") << "chess"
                               << ""
                               << ". The computer guesses";
    }

    void aHintSaysWhatItsMoveDoes()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, start);
        QFETCH(const QString, reason);
        const GameEntry &game = gameCalled(key.toStdString());
        const Hint hint = hintFor(
            game, positionFrom(game.key, {std::string(game.defaultVariant()), start.toStdString()}),
            {Random(1)});
        QVERIFY2(english(hint.sentences).contains(reason), qPrintable(english(hint.sentences)));
        QCOMPARE(hint.sentences.size(), start.isEmpty() ? 2U : 3U);
    }

    void aRecordWithABadOptionIsRefused()
    {
        const auto faultWith = [](const GameOptions &options) {
            return text(
                std::get<Refusal>(Match::fromRecord({.gameKey = "chess", .options = options}))
                    .reason.text());
        };
        QCOMPARE(faultWith({{"clock", "0+1"}}), "Chess has no clock called \"0+1\".");
        QCOMPARE(faultWith({{"komi", "1"}}), "Chess has no option called \"komi\".");
        QCOMPARE(faultWith({{"given_moves", "-1"}}), "\"-1\" is not a number of moves.");
    }

    void theComputerTakesADrawOnlyWhenItShould()
    {
        QVERIFY(computerAcceptsDraw(chessFrom("6k1/5ppp/8/8/8/8/5PPP/1Q4K1 w - - 0 1")));
        QVERIFY(!computerAcceptsDraw(chessFrom("6k1/5ppp/8/8/8/8/5PPP/1Q4K1 b - - 0 1")));
        QCOMPARE(reasonOf(refusalOfDrawOffer(Match(gameCalled("go"), "9", MatchFormat::Single, 1))),
                 "Go has no draw offers.");
    }

    void aHintIsShownInSanAndSaidInWords()
    {
        const Match match = chessFrom("", "e4 e5 Nf3 Qh4");
        const Hint hint = hintFor(match.game(), match.position(), match.thinking());
        QCOMPARE(hint.sentences.front().text(), "Hint: play Nxh4.");
        QCOMPARE(hint.sentences.front().aloud().text(), "Hint: play knight takes h4.");
        QVERIFY(english(hint.sentences).contains("your chances are then"));
    }
};

QTEST_APPLESS_MAIN(ClassicsMatchTest)
#include "ClassicsMatchTest.moc"
