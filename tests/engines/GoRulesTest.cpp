// The rules of Go: play, handicaps, counting, and agreeing on the dead stones.
#include "core/Text.h"
#include "games/go/Go.h"
#include "match/Match.h"
#include "support/GoPositions.h"

#include <QTest>
#include <set>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

/// Black can take the stone at b1 by playing c1.
constexpr const char *ko = "B:Ba1,b2:Wb1,c2,d1";

QString refusalOf(Position position, std::string_view move)
{
    return reasonOf(position.play(move));
}

QString refusalOf(const GameSetup &setup)
{
    const auto start = gameCalled("go").startAt(setup);
    const auto *refusal = std::get_if<Refusal>(&start);
    return refusal != nullptr ? text(refusal->reason.text()) : QString();
}

QString cellsWhere(const Position &position, const std::function<bool(const CellView &)> &isWanted)
{
    QStringList names;
    for (const CellView &cell : position.view().cells) {
        if (isWanted(cell))
            names << text(cell.name.text());
    }
    return names.join(' ');
}

QString countOf(const Position &position)
{
    const auto count = position.outcome().finalCount;
    return count ? QString("%1 %2").arg(count->first).arg(count->second) : QString();
}

bool offers(const Position &position, const std::string &notation)
{
    return std::ranges::count(position.legalMoves(), notation, &LegalMove::notation) == 1;
}

void flood(const go::Board &board, go::Point point, go::Colour colour, std::set<go::Point> &stones,
           std::set<go::Point> &liberties)
{
    if (board.isEmpty(point))
        liberties.insert(point);
    if (board.at(point) != colour || !stones.insert(point).second)
        return;
    for (const int step : go::sideSteps)
        flood(board, point + step, colour, stones, liberties);
}

bool agreesWithFlooding(const go::Board &board, go::Point point)
{
    for (std::size_t place = 0; place < go::ringSteps.size(); ++place) {
        if (go::Colour((board.ringAt(point) >> (2 * place)) & 3)
            != board.at(point + go::ringSteps[place]))
            return false;
    }
    if (board.isEmpty(point))
        return std::ranges::count(board.emptyPoints(), point) == 1;
    std::set<go::Point> stones;
    std::set<go::Point> liberties;
    flood(board, point, board.at(point), stones, liberties);
    return board.chainSize(point) == std::ssize(stones) && !liberties.empty()
        && board.liberties(point) == std::ssize(liberties)
        && (liberties.size() > 1 || board.lastLiberty(point) == *liberties.begin());
}

} // namespace

class GoRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBoardKeepsItsChainsRight()
    {
        for (const int size : {9, 19}) {
            Random random(1);
            go::Board board(size);
            for (int tried = 0; tried < repetitions(600, 20'000); ++tried) {
                const go::Point move = random.among(board.emptyPoints());
                board.play(board.isLegal(move) ? move : go::noPoint);
                for (const go::Point point : board.points())
                    QVERIFY(agreesWithFlooding(board, point));
            }
        }
    }

    void blackBeginsAnywhere()
    {
        QCOMPARE(goAfter("").turn(), Turn::First);
        QCOMPARE(goAfter("").perft(2), 81U * 81 + 82);
        QCOMPARE(positionAfter("go", "", "13").legalMoves().size(), 170U);
        QCOMPARE(positionAfter("go", "", "19").legalMoves().size(), 362U);
    }

    void columnsSkipI()
    {
        const Position position = positionAfter("go", "J1 t19", "19");
        BoardView view = position.view();
        QCOMPARE(text(joined(view.columnLabels, "")), "abcdefghjklmnopqrst");
        QCOMPARE(text(view.at({8, 0}).name.text()), "j1");
        QCOMPARE(text(view.at({8, 0}).pieceName.text()), "black stone");
        QCOMPARE(text(view.at({18, 18}).piece->art), "white-stone");
        QCOMPARE(cellsWhere(position, &CellView::starPoint), "d16 k16 q16 d10 k10 q10 d4 k4 q4");
        QCOMPARE(cellsWhere(goAfter(""), &CellView::starPoint), "c7 g7 e5 c3 g3");
    }

    void aStoneTakesEveryChainThatItSmothers()
    {
        const Position position = goAfter("B:Ba3,b2,c2,d1:Wa2,b1,c1", "a1");
        QCOMPARE(text(position.fen()), "W:Ba1,d1,b2,c2,a3:W");
        QCOMPARE(cellsWhere(position, &CellView::captured), "a2 b1 c1");
        QCOMPARE(english(position.lastStep().effects), "Stones taken: 3.");
        QCOMPARE(text(position.view().tallies.first.text()), "Taken: 3");
    }

    void refusesWithAReason()
    {
        QCOMPARE(refusalOf(goAfter("", "j4"), "j4"), "There is already a stone at j4.");
        QCOMPARE(refusalOf(goAfter(""), "k4"), "This board has no point k4.");
        QCOMPARE(refusalOf(goAfter(""), "z99"), "This board has no point z99.");
        QVERIFY(refusalOf(goAfter(""), "i4").endsWith("There is no column i."));
        QVERIFY(refusalOf(goAfter(""), "agree").startsWith("No stones are marked"));
        QVERIFY(refusalOf(peoplesGoAfter(""), "resume").contains("only after both players"));
        QCOMPARE(text(goAfter("", "j4").refusalOf({.cells = {{8, 3}}}).reason.text()),
                 "There is already a stone at j4.");
    }

    void forbidsSuicide()
    {
        for (const char *fen : {"B:B:Wa2,b1", "B:Bb1:Wa2,b2,c1"}) {
            QCOMPARE(refusalOf(goAfter(fen), "a1"),
                     "A stone at a1 would have no liberty, and captures nothing.");
            QVERIFY(!offers(goAfter(fen), "a1"));
        }
    }

    void aKoIsRetakenOnlyAfterAMoveElsewhere()
    {
        QVERIFY(refusalOf(goAfter(ko, "c1"), "b1").startsWith("The ko at b1"));
        QVERIFY(!offers(goAfter(ko, "c1"), "b1"));
        QVERIFY(offers(goAfter(ko, "c1 h8 h2"), "b1"));
    }

    // Black sends two stones and takes one back: the same stones, with the other side to move.
    void superkoIsPositional()
    {
        QCOMPARE(refusalOf(goAfter("B:Bb1,c2,d1:Wa2,b2", "a1 c1"), "b1"),
                 "A stone at b1 would repeat an earlier position.");
    }

    void remembersALongGame()
    {
        go::History history;
        Random hashes(1);
        for (int count = 0; count < 1000; ++count)
            history.add(hashes.next());
        Random again(1);
        for (int count = 0; count < 2000; ++count)
            QCOMPARE(history.contains(again.next()), count < 1000);
    }

    void givenMovesPlayThroughKoAndPasses()
    {
        const Position position = goAfter(ko, "c1 b1 c1 pass pass", {{option::givenMoves, "5"}});
        QCOMPARE(position.turn(), Turn::Second);
        QVERIFY(!offers(position, "b1"));
        QCOMPARE(after(position, "pass").turn(), Turn::None);
    }

    void twoPassesInARowEndTheGameAsItStands()
    {
        QCOMPARE(countOf(goAfter("", "pass e5 pass")), "");
        QCOMPARE(countOf(goAfter("", "e5 pass pass")), "81 6.5");
        const Position position = goAfter(finishedGoGame, "pass pass");
        QCOMPARE(position.outcome().result, Result::SecondWins);
        QCOMPARE(text(position.outcome().reason.text()),
                 "Black has 28 and White has 35.5, with komi.");
        QCOMPARE(text(position.lastStep().words.report.with("Ada").text()), "Ada passed.");
        QVERIFY(!position.outcome().points);
    }

    void countsKomi()
    {
        QCOMPARE(goAfter("", "pass pass", {{option::komi, "0"}}).outcome().result, Result::Draw);
        QCOMPARE(countOf(goAfter("", "a1 j9 pass pass", {{option::komi, "-2.75"}})), "1 -1.75");
        QCOMPARE(countOf(goAfter("", "pass pass", {{option::komi, "360.125"}})), "0 360.125");
        QCOMPARE(countOf(goAfter("", "pass pass", {{option::handicap, "4"}})), "81 4.5");
        QCOMPARE(countOf(goAfter("", "pass pass", {{option::handicap, "2"}, {option::komi, "+3"}})),
                 "81 5");
    }

    void placesTheFixedHandicaps()
    {
        const auto fenOf = [](const char *size, const char *stones) {
            return text(positionFrom("go", {size, "", {{option::handicap, stones}}}).fen());
        };
        QCOMPARE(fenOf("19", "0"), "B:B:W");
        QCOMPARE(fenOf("19", "2"), "W:Bd4,q16:W");
        QCOMPARE(fenOf("19", "3"), "W:Bd4,d16,q16:W");
        QCOMPARE(fenOf("19", "4"), "W:Bd4,q4,d16,q16:W");
        QCOMPARE(fenOf("19", "5"), "W:Bd4,q4,k10,d16,q16:W");
        QCOMPARE(fenOf("19", "6"), "W:Bd4,q4,d10,q10,d16,q16:W");
        QCOMPARE(fenOf("19", "7"), "W:Bd4,q4,d10,k10,q10,d16,q16:W");
        QCOMPARE(fenOf("19", "8"), "W:Bd4,k4,q4,d10,q10,d16,k16,q16:W");
        QCOMPARE(fenOf("19", "9"), "W:Bd4,k4,q4,d10,k10,q10,d16,k16,q16:W");
        QCOMPARE(fenOf("13", "5"), "W:Bd4,k4,g7,d10,k10:W");
        QCOMPARE(fenOf("9", "9"), "W:Bc3,e3,g3,c5,e5,g5,c7,e7,g7:W");
    }

    void takesEverySizeFromFiveToNineteen()
    {
        for (int size = 5; size <= 19; ++size) {
            const std::string key = std::to_string(size);
            const auto match =
                std::get<Match>(Match::fromRecord({.gameKey = "go", .variant = key}));
            QCOMPARE(std::ssize(match.position().legalMoves()), size * size + 1);
            QCOMPARE(text(match.game().findVariant(key)->name.text()), QString("%1×%1").arg(size));
        }
        for (const char *size : {"4", "20", "07"})
            QVERIFY(std::holds_alternative<Refusal>(
                Match::fromRecord({.gameKey = "go", .variant = size})));
    }

    void marksTheStarPoints()
    {
        const auto starsOn = [](const char *size) {
            QStringList names;
            for (const CellView &cell : positionFrom("go", {size}).view().cells) {
                if (cell.starPoint)
                    names << text(cell.name.text());
            }
            return names.join(' ');
        };
        QCOMPARE(starsOn("5"), "c3");
        QCOMPARE(starsOn("6"), "");
        QCOMPARE(starsOn("7"), "c5 e5 d4 c3 e3");
        QCOMPARE(starsOn("10"), "c8 h8 c3 h3");
        QCOMPARE(starsOn("13"), "d10 k10 g7 d4 k4");
        QCOMPARE(starsOn("15"), "d12 h12 m12 d8 h8 m8 d4 h4 m4");
    }

    void limitsTheHandicapToTheBoard()
    {
        QCOMPARE(refusalOf({"6", "", {{option::handicap, "2"}}}),
                 "A 6×6 board is too small for a handicap.");
        QCOMPARE(refusalOf({"7", "", {{option::handicap, "5"}}}),
                 "On a 7×7 board the handicap is at most 4.");
        QCOMPARE(gameCalled("go").handicapsIn("5").back().key, "0");
        QCOMPARE(gameCalled("go").handicapsIn("11").back().key, "9");
        QCOMPARE(gameCalled("go").handicapsIn("12").back().key, "4");
        // Stones that a file has placed need no fixed points.
        QCOMPARE(positionFrom("go", {"5", "W:Bb2,d4:W", {{option::handicap, "2"}}}).turn(),
                 Turn::Second);
    }

    void aHandicapWithAStartPositionOnlyGivesPoints()
    {
        const Position position = goAfter("B:Be5:W", "pass pass", {{option::handicap, "3"}});
        QCOMPARE(text(position.fen()), "B:Be5:W");
        QCOMPARE(countOf(position), "81 3.5");
    }

    void readsStartPositions()
    {
        QCOMPARE(text(goAfter(" w:WC3:bJ9, b2. ").fen()), "W:Bb2,j9:Wc3");
        QCOMPARE(text(goAfter("B:W").fen()), "B:B:W");
        for (const char *fen : {"B", "X:B:W", "B:B:B", "B:B:W:", "B::W", "."})
            QVERIFY2(refusalOf({"9", fen}).contains("is not a Go position"), fen);
        QCOMPARE(refusalOf({"9", "B:Bk1:W"}), "This board has no point \"k1\".");
        QCOMPARE(refusalOf({"9", "B:Ba1:Wa1"}), "The position has two stones at a1.");
        QCOMPARE(refusalOf({"9", "B:Ba1:Wa2,b1"}), "The stone at a1 has no liberty.");
    }

    void refusesBadOptions()
    {
        for (const char *stones : {"1", "10", "-2", "two", ""})
            QVERIFY(refusalOf({"9", "", {{option::handicap, stones}}}).startsWith("The handicap"));
        for (const char *komi : {"nan", "inf", "1e9", "6,5", "+-1", ""})
            QVERIFY2(refusalOf({"9", "", {{option::komi, komi}}}).startsWith("Komi"), komi);
        QVERIFY(refusalOf({"9", "", {{option::counting, "no"}}}).startsWith("Counting"));
    }

    void proposesTheDeadStones()
    {
        const Position position = peoplesGoAfter(finishedGoGame, "pass pass");
        QCOMPARE(position.turn(), Turn::First);
        QCOMPARE(countOf(position), "");
        QCOMPARE(cellsWhere(position, &CellView::dead), "a6 a5 j5");
        QCOMPARE(position.view().at({0, 4}).territory, Side::First);
        QVERIFY(text(position.view().note.text()).contains("Black 45, White 42.5"));
        QCOMPARE(position.legalMoves().size(), 41U + 2);
        for (const char *move : {"alive:a5", "dead:c1", "agree:a5,j5,a6", "resume"})
            QVERIFY2(offers(position, move), move);
    }

    void nothingIsDeadOnANearlyEmptyBoard()
    {
        const Position position = peoplesGoAfter("B:Ba2,b2,c2,c1:Wa1", "pass pass");
        QVERIFY(offers(position, "agree:"));
    }

    void theGameEndsWhenBothAgree()
    {
        const Position half = peoplesGoAfter(finishedGoGame, "pass pass agree");
        QCOMPARE(half.turn(), Turn::Second);
        QCOMPARE(text(half.lastStep().notation), "agree:a5,j5,a6");
        QCOMPARE(text(half.lastStep().words.name.text()), "proposal");
        const Position end = after(half, "AGREE:j5,A6,a5");
        QCOMPARE(end.outcome().result, Result::FirstWins);
        QCOMPARE(countOf(end), "45 42.5");
        QCOMPARE(cellsWhere(end, &CellView::dead), "a6 a5 j5");
        QCOMPARE(end.view().at({8, 0}).territory, Side::Second);
    }

    void markingSwitchesAChainAndKeepsTheTurn()
    {
        const Position position = peoplesGoAfter(finishedGoGame, "pass pass a6");
        QCOMPARE(text(position.lastStep().notation), "alive:a6");
        QCOMPARE(text(position.lastStep().words.report.with("Ada").text()),
                 "Ada marked the chain at a6 as alive.");
        QCOMPARE(position.turn(), Turn::First);
        QCOMPARE(cellsWhere(after(position, "alive:a5"), &CellView::dead), "j5");
        QCOMPARE(cellsWhere(after(position, "a5"), &CellView::dead), "a6 a5 j5");
    }

    void aChangeCancelsAgreement()
    {
        for (const char *steps : {"pass pass agree j5 j5 agree", "pass pass agree agree:j5"}) {
            const Position position = peoplesGoAfter(finishedGoGame, steps);
            QCOMPARE(position.turn(), Turn::First);
            QCOMPARE(after(position, "agree").turn(), Turn::None);
        }
    }

    void anAgreementToOtherMarksIsToldAsAChange()
    {
        const Position swapped = peoplesGoAfter(finishedGoGame, "pass pass agree agree:j5");
        QCOMPARE(text(swapped.lastStep().words.report.with("Bo").text()), "Bo changed the marks.");
        QVERIFY(text(swapped.view().note.text())
                    .startsWith("The marks have changed, from Black 45, White 42.5 to Black 27, "
                                "White 44.5. Stones now dead: 0. Now alive: 2."));
        QCOMPARE(cellsWhere(swapped, &CellView::markChanged), "a6 a5");
        for (const char *steps : {"pass pass agree:j5", "pass pass a5 agree"})
            QCOMPARE(cellsWhere(peoplesGoAfter(finishedGoGame, steps), &CellView::markChanged),
                     "a6 a5");
        QCOMPARE(
            cellsWhere(peoplesGoAfter(finishedGoGame, "pass pass agree"), &CellView::markChanged),
            "");
    }

    void replayingARecordMakesNoGuess()
    {
        const Position position = peoplesGoAfter(finishedGoGame, "pass pass alive:a5 agree:j5");
        QVERIFY(position.awaitsGuess());
        QCOMPARE(countOf(after(position, "agree:j5")), "27 44.5");
        QVERIFY(position.awaitsGuess());
        QCOMPARE(position.guess(), (GameOptions{{"guess_1", "a5,j5,a6"}}));
        QVERIFY(!position.awaitsGuess());
    }

    void aRecordDoesNotDependOnTheProposal()
    {
        QCOMPARE(countOf(peoplesGoAfter(finishedGoGame, "pass pass agree: agree:")), "28 35.5");
    }

    void refusesBadMarks()
    {
        const Position position = peoplesGoAfter(finishedGoGame, "pass pass");
        for (const char *move : {"b1", "dead:b1", "agree:j5,b1"})
            QCOMPARE(refusalOf(position, move), "There is no stone at b1 to mark.");
        QCOMPARE(refusalOf(position, "agree:a5"),
                 "A chain is dead as a whole, so the list needs a6 too.");
        QCOMPARE(refusalOf(position, "dead:t1"), "This board has no point t1.");
        QVERIFY(refusalOf(position, "pass").startsWith("Both players have passed."));
    }

    void playResumesInItsOwnOrder()
    {
        const Position position = peoplesGoAfter(finishedGoGame, "pass pass agree resume");
        QCOMPARE(text(position.lastStep().words.label.text()), "Play On");
        QCOMPARE(position.turn(), Turn::First);
        QCOMPARE(cellsWhere(position, &CellView::dead), "");
        QVERIFY(offers(after(position, "pass"), "b1"));
    }

    void aDisputeCannotGoOnForEver()
    {
        const Position position =
            peoplesGoAfter(finishedGoGame, "pass pass resume pass pass resume pass pass resume");
        QVERIFY(text(position.view().note.text()).contains("every stone will count as alive"));
        QCOMPARE(countOf(after(after(position, "pass"), "pass")), "28 35.5");
    }
};

QTEST_APPLESS_MAIN(GoRulesTest)
#include "GoRulesTest.moc"
