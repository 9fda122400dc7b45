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
