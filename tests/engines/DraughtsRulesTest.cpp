// The rules, draws, notation, refusals and view of English and international draughts.
#include "support/TestSupport.h"

#include <QTest>

#include <set>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

constexpr const char *small = "english";
constexpr const char *large = "international";
constexpr const char *manyRoutes = "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46";

Position at(const char *variant, const char *fen, std::string_view moves = {})
{
    return positionFrom("draughts", {variant, fen}, moves);
}

QString movesOf(const Position &position)
{
    QStringList moves;
    for (const LegalMove &move : position.legalMoves())
        moves << text(move.notation);
    return moves.join(' ');
}

QString refusalOf(Position position, std::string_view move)
{
    return reasonOf(position.play(move));
}

QString readAs(const Position &position, std::string_view move)
{
    return text(after(position, move).lastStep().notation);
}

QString refusalOfFen(const char *fen)
{
    return reasonOf(std::get<Refusal>(gameCalled("draughts").startAt({small, fen})));
}

QString reasonForEnd(const Position &position)
{
    return text(position.outcome().reason.text());
}

std::string repeated(std::string_view moves, int times)
{
    std::string all;
    while (times-- > 0)
        all.append(moves).append(" ");
    return all;
}

/// The length of some line of kings' moves that ends in a draw, and neither repeats a position
/// nor offers a capture. It is -1 if there is none.
int pliesUntilDraw(const Position &position, std::set<std::string> seen = {})
{
    if (!seen.insert(position.fen()).second)
        return -1;
    if (position.outcome().result == Result::Draw)
        return 0;
    std::vector<LegalMove> moves = position.legalMoves();
    Random(seen.size()).shuffle(moves);
    BoardView view = position.view();
    for (const LegalMove &move : moves) {
        const Piece piece = *view.at(move.picks.cells.front()).piece;
        if (!move.captures.empty() || !piece.art.ends_with("crowned"))
            continue;
        if (const int rest = pliesUntilDraw(after(position, move.notation), seen); rest >= 0)
            return rest + 1;
    }
    return -1;
}

} // namespace

class DraughtsRulesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blackOpensInEnglishAndWhiteInInternational()
    {
        QCOMPARE(movesOf(at(small, "")), "9-13 9-14 10-14 10-15 11-15 11-16 12-16");
        QCOMPARE(movesOf(at(large, "")), "31-26 31-27 32-27 32-28 33-28 33-29 34-29 34-30 35-30");
        QCOMPARE(at(small, "").fen(), at(small, "B:B1-12:W21-32").fen());
        QCOMPARE(at(large, "").fen(), at(large, "W:B1-20:W31-50").fen());
        QCOMPARE(text(gameCalled("draughts").sidesIn(small).first.key), "Black");
        QCOMPARE(text(gameCalled("draughts").sidesIn(large).first.key), "White");
    }

    void englishMenGoForwardAndKingsOneStep()
    {
        QCOMPARE(movesOf(at(small, "B:W10:B14")), "14-17 14-18");
        QCOMPARE(movesOf(at(small, "W:WK22:B1")), "22-17 22-18 22-25 22-26");
        QCOMPARE(movesOf(at(small, "B:W10:BK14")), "14x7");
    }

    void anyEnglishCaptureMayBeChosenButOneMustBe()
    {
        QCOMPARE(movesOf(at(small, "W:W22,28,29:B11,18,24")), "22x15x8 28x19");
    }

    void crowningEndsAnEnglishMove()
    {
        QCOMPARE(movesOf(at(small, "W:W11:B6,7")), "11x2");
        QCOMPARE(text(at(small, "W:W11:B6,7", "11x2").fen()), "B:WK2:B6");
    }

    void englishRoutesAreDifferentMoves()
    {
        const Position circle = at(small, "W:WK26:B1,14,15,22,23");
        QCOMPARE(movesOf(circle), "26x17x10x19x26 26x19x10x17x26");
        QVERIFY(circle.legalMoves().front().otherRoutes.empty());
        QCOMPARE(readAs(circle, "26x19x10x17x26"), "26x19x10x17x26");
        QCOMPARE(text(after(circle, "26x19x10x17x26").fen()), "B:WK26:B1");
    }

    void internationalMenCaptureBackwardAndKingsFly()
    {
        QCOMPARE(movesOf(at(large, "W:W28:B33")), "28x39");
        QCOMPARE(movesOf(at(large, "W:WK46:B1")),
                 "46-5 46-10 46-14 46-19 46-23 46-28 46-32 46-37 46-41");
        QCOMPARE(movesOf(at(large, "W:WK46:B19")), "46x5 46x10 46x14");
        QCOMPARE(movesOf(at(large, "W:WK46:B28,32")), "46-37 46-41");
    }

    void theMostPiecesMustBeTakenWhateverTheirRank()
    {
        QCOMPARE(movesOf(at(large, "W:W28,45:B14,23,K40")), "28x19x10");
    }

    void takenPiecesBlockAndAreNotTakenTwice()
    {
        QCOMPARE(movesOf(at(large, "W:WK28:B23,37")), "28x5 28x10 28x14 28x19 28x41 28x46");
    }

    void aManIsNotCrownedInPassing()
    {
        QCOMPARE(text(at(large, "W:W13:B7,8,20", "13x2x11").fen()), "B:W11:B20");
        QCOMPARE(text(at(large, "W:W13:B8,20", "13x2").fen()), "B:WK2:B20");
    }

    void internationalRoutesWithTheSameEffectAreOneMove()
    {
        const Position circle = at(large, "W:W38:B1,22,23,32,33");
        QCOMPARE(movesOf(circle), "38x27x18x29x38");
        QCOMPARE(readAs(circle, "38x29x18x27x38"), "38x27x18x29x38");
        QCOMPARE(text(after(circle, "38x38").fen()), "B:W38:B1");
        QCOMPARE(movesOf(at(large, "W:WK46:B14,32")), "46x19x5 46x19x10");
        QCOMPARE(readAs(at(large, "W:WK46:B14,32"), "46x28x10"), "46x19x10");
    }

    void noRouteIsLeftOut()
    {
        const std::vector<LegalMove> moves = at(large, manyRoutes).legalMoves();
        std::size_t routes = 0;
        for (const LegalMove &move : moves)
            routes += 1 + move.otherRoutes.size();
        QCOMPARE(moves.size(), 14U);
        QCOMPARE(routes, 436U);
    }

    void havingNoMoveLoses()
    {
        const Position blocked = at(small, "W:W5:B1");
        QCOMPARE(blocked.outcome().result, Result::FirstWins);
        QCOMPARE(reasonForEnd(blocked), "White cannot move.");
        QCOMPARE(namesOf(blocked.outcome().decidingCells), "h2");
        QCOMPARE(reasonForEnd(at(large, "W:W28:B33", "28x39")), "Black has no pieces left.");
    }

    void theThirdRepetitionDraws()
    {
        const Position before = at(small, "B:WK32:BK1", "1-5 32-28 5-1 28-32 1-5 32-28 5-1");
        QCOMPARE(before.turn(), Turn::Second);
        QCOMPARE(reasonForEnd(after(before, "28-32")), text(drawnByRepetition().text()));
        QVERIFY(after(before, "28-32").legalMoves().empty());
    }

    void movesWithKingsOnlyRunOut()
    {
        QCOMPARE(pliesUntilDraw(at(small, "B:WK31,K32:BK1,K2")), 80);
        QCOMPARE(pliesUntilDraw(at(large, "W:WK47,K48:BK2,K3")), 50);
        QCOMPARE(pliesUntilDraw(at(large, "W:WK50,36,41,46:BK2")), 50);
        QCOMPARE(pliesUntilDraw(at(small, "B:WK31,K32:BK1,K2,4", "1-5 32-28")), 78);
        QCOMPARE(pliesUntilDraw(at(small, "B:WK31,K32:BK1,K2,4", "1-5 32-28 4-8")), 80);
        QCOMPARE(pliesUntilDraw(at(small, "B:WK14,K32:BK1,K2", "1-5 14-9 5x14")), 80);
    }

    void aLoneKingHoldsOut()
    {
        QCOMPARE(pliesUntilDraw(at(large, "W:WK47,K48,46:BK2")), 32);
        QCOMPARE(pliesUntilDraw(at(large, "W:WK47,46:BK2")), 10);
        QCOMPARE(pliesUntilDraw(at(large, "W:WK47:BK2")), 10);
        QCOMPARE(pliesUntilDraw(at(small, "B:WK31,K32:BK1")), 80);
    }

    void aLoneKingsCountStartsWithItsMaterial()
    {
        QCOMPARE(pliesUntilDraw(at(large, "B:WK47,36,46,23:BK1", "1x45")), 32);
        QCOMPARE(pliesUntilDraw(at(large, "W:WK47,46,28:BK1", "28-23 1x45")), 10);
        QCOMPARE(pliesUntilDraw(at(large, "W:W9,36,46:BK1", "9-4")), 32);
        // Neither a man's move nor a capture within the same ending starts it again.
        QCOMPARE(pliesUntilDraw(at(large, "W:WK47,36,46:BK2", "46-41")), 31);
        QCOMPARE(pliesUntilDraw(at(large, "W:WK47,28:BK1", "28-23 1x45")), 8);
    }

    void givenMovesPlayThroughDrawsAndALossComesFirst()
    {
        const GameSetup setup{small, "B:WK32:B19,23,27,K24", {{option::givenMoves, "80"}}};
        const Position last =
            positionFrom("draughts", setup, repeated("24-20 32-28 20-24 28-32", 20));
        QCOMPARE(last.turn(), Turn::First);
        QCOMPARE(after(last, "24-20").outcome().result, Result::Draw);
        QCOMPARE(after(last, "24-28").outcome().result, Result::FirstWins);
    }

    void readsShortAndLooseMoves()
    {
        const Position position = at(small, "W:W22,28:B11,18,24");
        for (const char *move : {"22x15x8", "22X15X8", "22x8", "22-8", "22-15-8", "22 x 08"})
            QCOMPARE(readAs(position, move), "22x15x8");
        QCOMPARE(readAs(at(small, ""), "11x15"), "11-15");
        QCOMPARE(refusalOf(at(small, "W:W26:B14,15,22,23"), "26x10"),
                 "More than one capture fits 26x10. Give every landing square: 26x17x10, "
                 "26x19x10.");
        for (const char *move : {"", "11", "11-", "-15", "11--15", "c3-d4", "11-99999999999"})
            QVERIFY2(refusalOf(position, move).contains("is not a move. Type square"), move);
    }

    void saysWhyAStepIsRefused()
    {
        const Position start = at(small, "");
        QCOMPARE(refusalOf(start, "11-33"),
                 "This board has no square 33. Its squares are 1 to 32.");
        QCOMPARE(refusalOf(start, "15-19"), "There is no piece on 15.");
        QCOMPARE(refusalOf(start, "22-18"), "The piece on 22 is not yours.");
        QCOMPARE(refusalOf(start, "7-11"), "Square 11 is not empty.");
        QCOMPARE(refusalOf(start, "11-14"), "Pieces move along the diagonals.");
        QCOMPARE(refusalOf(start, "11-18"),
                 "A man moves one square at a time, unless it captures.");
        QCOMPARE(refusalOf(start, "11-15-18"), "The move ends on 15.");
        QCOMPARE(reasonOf(start.refusalOf({.cells = {Cell(0, 0)}})), "The piece on 4 cannot move.");
        QCOMPARE(refusalOf(at(small, "B:W10:B14"), "14-9"), "Men do not move backward.");
        QCOMPARE(refusalOf(at(small, "B:W10:B14"), "14x7"),
                 "Men do not capture backward in English draughts.");
        QCOMPARE(refusalOf(at(small, "W:WK22:B1"), "22-15"),
                 "A king moves one square at a time, unless it captures.");
        QCOMPARE(refusalOf(at(large, "W:WK46:B28,32"), "46-23"), "Another piece is in the way.");
    }

    void saysWhichCaptureIsDue()
    {
        const Position choice = at(small, "W:W22,28,29:B11,18,24");
        QCOMPARE(refusalOf(choice, "29-25"), "A capture is compulsory. Capture from 22, 28.");
        QCOMPARE(refusalOf(choice, "22-17"), "A capture is compulsory. From 22, jump to 15.");
        QCOMPARE(refusalOf(choice, "22x15"), "The capture must go on. From 15, jump to 8.");
        QCOMPARE(refusalOf(at(small, "W:W11:B6,7"), "11x2x9"),
                 "The man is crowned on 2, which ends the move.");
        QCOMPARE(refusalOf(at(large, "W:W28,45:B14,23,40"), "45x34"),
                 "You must take as many pieces as you can, which is 2. Capture from 28.");
    }

    void readsEveryFormOfFen()
    {
        QCOMPARE(text(at(large, " w : B1-3 , K7-8 : WK32,31. ").fen()), "W:W31,K32:B1,2,3,K7,K8");
        QCOMPARE(text(at(small, "B:W:B5").fen()), "B:W:B5");
        QCOMPARE(text(at(small, "W:W1:B32").fen()), "W:WK1:BK32");
    }

    void refusesABadFen()
    {
        for (const char *fen : {"W", "X:W1:B2", "W:W21:W22", "W:W21:2", "W:W21:B1:B2", "::"})
            QVERIFY2(refusalOfFen(fen).contains("is not a draughts position"), fen);
        for (const char *fen : {"W:W9-5:B1", "W:WK:B1", "W:W5-6-7:B1", "W:Wa1:B1"})
            QVERIFY2(refusalOfFen(fen).contains("is not a square or a range"), fen);
        QCOMPARE(refusalOfFen("W:W21:B1,21"), "Square 21 is listed twice.");
        QVERIFY(refusalOfFen("W:W21-2147483647:B1").contains("no square 33"));
    }

    void tellsWhatAMoveDid()
    {
        const Position taken = at(small, "W:W22:B1,11,18", "22x8");
        QCOMPARE(text(taken.lastStep().words.name.aloud().text()), "22 takes to 15, to 8");
        QCOMPARE(english(taken.lastStep().effects), "Pieces taken: 2.");
        QCOMPARE(text(taken.view().tallies.second.text()), "Taken: 2");
        QCOMPARE(taken.lastStep().captures.size(), 2U);
        QCOMPARE(english(at(small, "W:W11:B6,K7", "11x2").lastStep().effects),
                 "Takes a king. Crowned.");
        QCOMPARE(text(at(small, "").wordsFor("11-15").name.aloud().text()), "11 to 15");
    }

    void warnsOfACaptureOrADraw()
    {
        QCOMPARE(text(at(large, "W:W28:B33").view().note.text()), "A capture is compulsory.");
        QCOMPARE(text(at(large, "W:WK47:BK2").view().note.text()), "Moves left before a draw: 5.");
        QVERIFY(at(large, "").view().note.isEmpty());
    }

    void showsTheFirstSideAtTheBottom()
    {
        BoardView view = at(small, "").view();
        QCOMPARE(view.cells.size(), 32U);
        QCOMPARE(text(joined(view.rowLabels, " ")), "4 8 12 16 20 24 28 32");
        QCOMPARE(text(view.cells.front().name.text()), "32");
        QCOMPARE(text(view.at({0, 0}).pieceName.text()), "black man");

        view = at(large, "W:WK46:B1").view();
        QCOMPARE(view.columns(), 10);
        QCOMPARE(text(joined(view.rowLabels, " ")), "46 41 36 31 26 21 16 11 6 1");
        QCOMPARE(text(view.at({0, 0}).piece->art), "white-crowned");
    }
};

QTEST_APPLESS_MAIN(DraughtsRulesTest)
#include "DraughtsRulesTest.moc"
