// Draughts' endgame tables, and whether the engine wins the endings that are known to be won.
#include "games/draughts/Fen.h"
#include "games/draughts/Node.h"
#include "games/draughts/Opponents.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::draughts;

namespace {

Board boardOf(const Rules &rules, std::string_view fen)
{
    return std::get<Board>(readFen(rules, fen));
}

template <const Rules &Law>
Board quietEnding(Random &random)
{
    const std::vector<Cell> cells = cellsOf(Law.squares);
    for (;;) {
        Board board{.mover = random.among(bothSides)};
        for (int piece = 0; piece < mostTabledPieces; ++piece) {
            const Bits square = bitOf(random.among(cells)) & ~board.occupied();
            const bool isOwn = random.chanceInHundred(50);
            (isOwn ? board.own : board.other) |= square;
            const Bits crowning = Law.crowningRow[isOwn ? board.mover : opposite(board.mover)];
            board.kings |= random.chanceInHundred(60) ? square : square & crowning;
        }
        if (board.own != 0 && board.other != 0 && isQuiet<Law>(board))
            return board;
    }
}

/// The best of what the moves lead to, looking past the positions that the table leaves out.
template <const Rules &Law>
int signByMoves(const Board &board, int plies = 10)
{
    int best = -1;
    for (const Footprint move : MoveList<Law>(board)) {
        const Board next = board.after(Law, move);
        if (next.own != 0 && isQuiet<Law>(next))
            best = std::max(best, -tabledResultOf<Law>(next).sign);
        else
            best = std::max(best, plies == 0 ? 0 : -signByMoves<Law>(next, plies - 1));
    }
    return best;
}

template <const Rules &Law>
void checkAgainstMoves()
{
    Random random(1);
    std::array<int, 3> seen{};
    for (int count = 0; count < testing::repetitions(5'000, 300'000); ++count) {
        const Board board = quietEnding<Law>(random);
        const int sign = tabledResultOf<Law>(board).sign;
        const int byMoves = signByMoves<Law>(board);
        // Against a lone king, the count can run out where a move's fresh count would not.
        if (sign != 0 || !Law.limitsLoneKingEndings || board.kings == 0)
            QVERIFY2(sign == byMoves, fenOf(Law, board).c_str());
        ++seen.at(static_cast<std::size_t>(sign) + 1);
    }
    QVERIFY(std::ranges::min(seen) > 200);
}

/// With both sides searching so many positions, under the referee's rules for draws.
Result playedOut(const Rules &rules, const Board &board, std::uint64_t positions)
{
    Draughts game(rules, board);
    for (std::uint64_t seed = 0; game.turn() != Turn::None; ++seed)
        game.play(player()
                      .search(game, {{.positions = positions, .noise = 2}}, {Random(seed)}, {})
                      .move());
    return game.result();
}

/// A third of them are short, a third longer, and a third among the longest.
template <const Rules &Law>
void convertWins(int longStage)
{
    Random random(2);
    for (int count = 0; count < testing::repetitions(9, 300);) {
        const Board board = quietEnding<Law>(random);
        const TabledResult known = tabledResultOf<Law>(board);
        if (known.sign <= 0 || known.stage < count % 3 * longStage / 2)
            continue;
        QVERIFY2(winnerOf(playedOut(Law, board, 20'000)) == board.mover, fenOf(Law, board).c_str());
        ++count;
    }
}

} // namespace

class DraughtsEndgameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachResultIsThatOfTheBestMove()
    {
        checkAgainstMoves<english>();
        checkAgainstMoves<international>();
    }

    void theTablesKnowTheTextbookEndings()
    {
        const auto inEnglish = [](std::string_view fen) {
            return tabledResultOf<english>(boardOf(english, fen)).sign;
        };
        const auto inInternational = [](std::string_view fen) {
            return tabledResultOf<international>(boardOf(international, fen)).sign;
        };
        QCOMPARE(inEnglish("B:WK32:BK1"), 0);
        QCOMPARE(inEnglish("B:WK32:BK1,K2"), 1);
        QCOMPARE(inEnglish("W:WK32:BK1,K2"), -1);
        QCOMPARE(inEnglish("B:WK28,K32:BK1,K5"), 0);
        QCOMPARE(inInternational("W:WK47,K48,K49:BK5"), 0);
        QCOMPARE(inInternational("W:WK50:B1,2"), 1);
    }

    void aWinThatTheCountWouldCutShortIsADraw()
    {
        const Board board = boardOf(english, "B:WK32:BK1,K2");
        QVERIFY(Node<english>(board, {}).evaluate() > largestLead);
        QVERIFY(Node<english>(board, {.kingPlies = 72}).evaluate() < 50);
    }

    void aDrawEndsTheSearchOnlyOnTheWayIntoTheTable()
    {
        const Node<international> before(boardOf(international, "W:WK47,K49,K50:B42,K5"), {});
        const Footprint capture = *before.moves().begin();
        const Node<international> entered = before.after(capture);
        QVERIFY(entered.tabledResult().has_value());
        QCOMPARE(entered.pliesToDraw(), 0);
        QCOMPARE(Node<international>(entered.board(), {}).pliesToDraw(), 32);
    }

    void tabledWinsAreConverted()
    {
        // In these two the search goes astray by itself.
        QCOMPARE(playedOut(english, boardOf(english, "W:WK7,K12:B4,K26"), 20'000),
                 Result::SecondWins);
        QCOMPARE(playedOut(international, boardOf(international, "W:WK22,K44,50:BK7"), 20'000),
                 Result::FirstWins);
        convertWins<english>(6);
        convertWins<international>(2);
    }

    void knownWinsBeyondTheTablesAreConverted()
    {
        for (const auto &[rules, fen] : {std::pair(&english, "B:WK28,K32:BK1,K2,K3"),
                                         {&english, "B:WK1,K32:BK14,K15,K16"},
                                         {&international, "W:WK47,K48,K49,K50:BK5"},
                                         {&english, "B:WK32:B1-4"},
                                         {&international, "W:WK46,33,34,35:BK1"},
                                         {&international, "W:WK47,K48,K49,K50:BK1"}})
            QVERIFY2(playedOut(*rules, boardOf(*rules, fen), 300'000) == Result::FirstWins, fen);
    }
};

QTEST_APPLESS_MAIN(DraughtsEndgameTest)
#include "DraughtsEndgameTest.moc"
