// Go's computer players: their reading, their search, and how they bring a game to its end.
#include "games/go/Candidates.h"
#include "games/go/Notation.h"
#include "games/go/Tactics.h"
#include "games/go/Tree.h"
#include "match/Duel.h"
#include "support/GoPositions.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::go;
using namespace gameverse::testing;

namespace {

constexpr std::uint64_t haste = 20;

Board boardOf(std::string_view fen)
{
    return std::get<Board>(readFen(fen, 9));
}

Point point(std::string_view name)
{
    return pointAt(*cellNamed(name));
}

/// Hard and Master are hurried.
std::string moveOf(const Opponent &opponent, const Position &position, std::uint64_t seed = 1)
{
    const bool isSlow = opponent.level == Level::Hard || opponent.level == Level::Master;
    return opponent.chooseMove(position, {.random = Random(seed), .haste = isSlow ? haste : 1});
}

const Opponent &level(std::string_view key)
{
    return *gameCalled("go").findOpponent(key);
}

/// The opponent plays Black against someone who always gives the same answers.
Position playedOut(const Opponent &opponent, Position position,
                   const std::function<std::string(const Go &)> &person)
{
    for (std::uint64_t step = 0; step < 200 && position.turn() != Turn::None; ++step) {
        position = after(position,
                         position.turn() == Turn::First ? moveOf(opponent, position, step)
                                                        : person(position.as<Go>()));
    }
    return position;
}

} // namespace

class GoOpponentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyLevelFinishesAGameOnASmallBoard()
    {
        for (const Opponent &opponent : gameCalled("go").opponents) {
            for (const char *size : {"5", "6"}) {
                const Position last = playedOut(opponent, positionFrom("go", {size}),
                                                [](const Go &) { return "pass"; });
                QCOMPARE(last.outcome().result, Result::FirstWins);
            }
        }
    }

    void readsLadders()
    {
        QVERIFY(startsLadder(boardOf("B:Bc4,d3,e3:Wd4"), point("d4"), point("d5")));
        QVERIFY(!startsLadder(boardOf("B:Bc4,d3,e3:Wd4"), point("d4"), point("e4")));
        QVERIFY(!escapesByExtending(boardOf("W:Bc4,d3,e3,d5:Wd4"), point("d4")));
        QVERIFY(escapesByExtending(boardOf("W:Bc4,d3,e3,d5:Wd4,g7"), point("d4")));
    }

    void knowsEyesFromFalseOnes()
    {
        const auto isEye = [](const char *fen) {
            return fillsOwnEye(boardOf(fen), point("c1"), Shapes::table());
        };
        QVERIFY(isEye("B:Bb1,c2,d1:W"));
        QVERIFY(!isEye("B:Bb1,c2,d1:Wd2"));
        QVERIFY(!isEye("W:Bb1,c2,d1:W"));
    }

    void findsTheVitalPoint()
    {
        const auto vitalPointOf = [](const char *fen) {
            return vitalPointOfSpace(boardOf(fen), point("a1"), Shapes::table());
        };
        QCOMPARE(vitalPointOf("B:B:Wa2,b2,c2,d1"), point("b1"));
        QCOMPARE(vitalPointOf("B:B:Wa3,b3,c2,d1"), point("b1"));
        QCOMPARE(vitalPointOf("B:B:Wa2,b2,c2,d2,e1"), noPoint);
        QCOMPARE(vitalPointOf("B:Bd1:Wa2,b2,c2"), noPoint);
    }

    void leavesASekiStanding()
    {
        const Board board = boardOf("B:Bb1,c1,d1,a3,b3,c3,d3,e3,f3,g3,g2,g1,b5,d5,f5,h5,b7,d7,f7,h7"
                                    ":Wa2,b2,c2,d2,e2,f2,f1");
        QCOMPARE(chainsWithFate(board, Fate::Seki).size(), 2U);
        QVERIFY(chainsWithFate(board, Fate::Dead).empty());
    }

    // Any change to the playouts, the priors or the tree changes this.
    void theSearchHasItsSignature()
    {
        const Position position = goAfter("", "e5 c4 g4 e3 c6");
        const Go &game = position.as<Go>();
        const BestMove best = Tree(game, {candidateStones(game)}, Random(1)).search(2000, {});
        QCOMPARE(
            QString("%1 %2 %3").arg(text(nameOf(best.move))).arg(best.chances).arg(best.playouts),
            "d6 47 1920");
    }

    void killsAndLivesAtTheVitalPoint()
    {
        const std::string stones = ":Ba3,b3,c3,d3,e3,e2,e1,e4,e5,e6,e7,e8,e9,c5,c7,b8,b6"
                                   ":Wa2,b2,c2,d2,d1,f1,f2,f3,f4,f5,f6,f7,f8,f9,h2,h4,h6,h8";
        for (const char *mover : {"B", "W"})
            QCOMPARE(text(moveOf(level("master"), goAfter(mover + stones))), "b1");
    }

    void opensInTheCornersOfABigBoard()
    {
        Position position = positionAfter("go", "", "19");
        QSet<int> corners;
        for (int count = 0; count < 4; ++count) {
            const std::string move = moveOf(level("hard"), position);
            const Cell cell = *cellNamed(move);
            QVERIFY2(lineOf(point(move), 19) == 3 || lineOf(point(move), 19) == 4, move.c_str());
            corners << cell.column() / 10 * 2 + cell.row() / 10;
            position = after(position, move);
        }
        QCOMPARE(corners.size(), 4);
    }

    void judgesItsChances()
    {
        const auto chancesWithKomi = [](const char *komi) {
            const Position position = goAfter("", "e5 c4", {{option::komi, komi}});
            return *gameCalled("go").adviser()(position, {Random(1), {}, 1, haste}).chances;
        };
        QVERIFY(chancesWithKomi("-50") > 85);
        QVERIFY(chancesWithKomi("60") < 20);
    }

    void passesWithPeopleOnceTheGameIsSettled()
    {
        for (const Opponent &opponent : gameCalled("go").opponents) {
            const Position end =
                playedOut(opponent, peoplesGoAfter(finishedGoGame, "b7 pass"),
                          [](const Go &game) { return game.isMarking() ? "agree" : "pass"; });
            QCOMPARE(end.outcome().result, Result::FirstWins);
            QCOMPARE(end.as<Go>().board().stoneCount(), 42);
        }
    }

    void otherwiseCapturesDeadStonesFirst()
    {
        for (const Opponent &opponent : gameCalled("go").opponents) {
            const Position end =
                playedOut(opponent, goAfter(finishedGoGame), [](const Go &) { return "pass"; });
            QCOMPARE(end.outcome().result, Result::FirstWins);
            QVERIFY(end.as<Go>().board().at(point("a5")) != Colour::White);
        }
    }

    void acceptsMarksThatDoNotCostItTheGame()
    {
        const Position position = peoplesGoAfter(finishedGoGame, "pass pass j5");
        QCOMPARE(text(moveOf(level("easy"), position)), "agree:a5,a6");
        QCOMPARE(text(moveOf(level("easy"), after(position, "dead:c1"))), "resume");
    }

    void winsADisputeByPlayingOn()
    {
        for (const char *claim : {"agree:j5",
                                  "agree:c1,c2,c3,c4,c5,c6,c7,c8,c9,d5,e1,e2,e3,e4,e5,"
                                  "e6,e7,e8,e9"}) {
            const Position end =
                playedOut(level("medium"), peoplesGoAfter(finishedGoGame), [&](const Go &game) {
                    if (!game.isMarking())
                        return "pass";
                    return std::holds_alternative<Move>(game.read(claim)) ? claim : "agree";
                });
            QCOMPARE(end.outcome().result, Result::FirstWins);
            QVERIFY(end.as<Go>().board().at(point("a5")) != Colour::White);
        }
    }

    void finishesGamesWithItself()
    {
        for (const char *key : {"beginner", "easy"}) {
            Position position = peoplesGoAfter("");
            for (std::uint64_t step = 0; step < 300 && position.turn() != Turn::None; ++step)
                position = after(position, moveOf(level(key), position, step));
            QCOMPARE(position.turn(), Turn::None);
            QVERIFY(!position.as<Go>().wasResumed());
        }
    }

    void theLowerLevelsAreInOrder()
    {
        const auto winsOf = [](const MoveChooser &challenger, const MoveChooser &defender) {
            return fight({.game = &gameCalled("go"),
                          .variant = "9",
                          .challenger = challenger,
                          .defender = defender,
                          .games = 4})
                .wins;
        };
        QVERIFY(winsOf(level("beginner").chooseMove, randomMove) >= 3);
        QVERIFY(winsOf(level("easy").chooseMove, level("beginner").chooseMove) >= 3);
    }
};

QTEST_APPLESS_MAIN(GoOpponentsTest)
#include "GoOpponentsTest.moc"
