// Go's computer players: their reading, their search, and how they bring a game to its end.
#include "games/go/Go.h"
#include "games/go/Notation.h"
#include "games/go/Survey.h"
#include "games/go/Tactics.h"
#include "match/Duel.h"
#include "support/GoPositions.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::go;
using namespace gameverse::testing;

namespace {

constexpr std::uint64_t haste = 50;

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

std::string moveAt(Skill skill, const Position &position, std::uint64_t seed,
                   bool mayResign = false)
{
    return gameCalled("go").chooseAtSkill(
        position, skill,
        {.random = Random(seed), .haste = skill > 700 ? haste : 1, .mayResign = mayResign});
}

MoveChooser chooserAt(Skill skill)
{
    return [skill](const Position &position, const SearchContext &thinking) {
        return gameCalled("go").chooseAtSkill(position, skill, thinking);
    };
}

constexpr std::array someSkills{0, 150, 350, 550, 700, fullSkill};

/// White, on the right, is alive but far behind. The f column is still neutral.
constexpr const char *lostForWhite =
    "W:Bb1,b2,b3,b4,b5,b6,b7,b8,b9,c5,d5,a5,e1,e2,e3,e4,e5,e6,e7,e8,e9,c2,d2,c8,d8"
    ":Wg1,g2,g3,g4,g5,g6,g7,g8,g9,h2,j2,h5,j5,h8,j8";

GameOptions withKomi(const char *komi)
{
    GameOptions options = gameCalled("go").optionsForPeople;
    options[option::komi] = komi;
    return options;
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
            return vitalPointOfSpace(boardOf(fen), point("a1"), Colour::White, Shapes::table());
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
            return *gameCalled("go").adviser()(position, {Random(1), {}, 1, 5}).chances;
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

    void resignsAHopelessGameIfItMay()
    {
        const Position position = goAfter(lostForWhite, "", withKomi("0.5"));
        for (const Skill skill : someSkills) {
            QCOMPARE(text(moveAt(skill, position, 1, true)), text(std::string(resignation)));
            QVERIFY(moveAt(skill, position, 1) != resignation);
        }
    }

    void doesNotResignAGameThatIsCloseOrWonOrYoung()
    {
        const std::array positions{goAfter(lostForWhite, "", withKomi("7.5")),
                                   goAfter(lostForWhite, "f5", withKomi("0.5")),
                                   goAfter("", "", {{option::handicap, "9"}}),
                                   goAfter("", "e5", withKomi("-50"))};
        for (const Position &position : positions) {
            for (const Skill skill : someSkills)
                QVERIFY(moveAt(skill, position, 1, true) != resignation);
        }
    }

    void passesBackAndAcceptsTheCountOnceTheResultIsSettled()
    {
        for (const auto &[komi, result] :
             {std::pair("0.5", Result::FirstWins), {"40.5", Result::SecondWins}}) {
            const Position passed = goAfter(lostForWhite, "f5 pass", withKomi(komi));
            for (const Skill skill : someSkills) {
                QCOMPARE(text(moveAt(skill, passed, 1)), "pass");
                const Position offered = after(after(passed, "pass"), "agree");
                QCOMPARE(after(offered, moveAt(skill, offered, 1)).outcome().result, result);
            }
        }
    }

    void takesTheLastPointsThatDecideTheGame()
    {
        const Position passed = goAfter(lostForWhite, "f5 pass", withKomi("16.5"));
        for (const Skill skill : someSkills)
            QVERIFY(moveAt(skill, passed, 1).starts_with('f'));
    }

    void neverMakesAWinnerPassMoreThanThreeTimes()
    {
        for (const Skill skill : someSkills) {
            // Black has most of the board, but has left it wide open.
            Position position =
                goAfter("W:Bg1,g2,g3,g4,g5,g6,g7,g8,g9,c3,c7,e5:Wh2,h5,h8", "", withKomi("-30.5"));
            std::uint64_t passes = 0;
            for (position = after(position, "h4"); !position.as<Go>().isMarking();) {
                position = after(position, "pass");
                position = after(position, moveAt(skill, position, ++passes));
            }
            QVERIFY(passes <= 3);
        }
    }

    void openingsVaryWithTheSeed()
    {
        for (const Skill skill : someSkills) {
            QSet<QString> moves;
            for (std::uint64_t seed = 0; seed < 8; ++seed)
                moves << text(moveAt(skill, goAfter(""), seed));
            QVERIFY(moves.size() >= 3);
        }
    }

    void aLearnerOftenOverlooksAnAtari()
    {
        const Position position = goAfter("B:Bd5,d4,e6,f5,f4:We5,e4,c7,g7", "c3 g3");
        const auto capturesAt = [&](Skill skill) {
            int captures = 0;
            for (std::uint64_t seed = 0; seed < 100; ++seed)
                captures += static_cast<int>(moveAt(skill, position, seed) == "e3");
            return captures;
        };
        QVERIFY(capturesAt(100) < 30);
        // The keenest that plays by eye. A search may prefer to leave the stones for later.
        QVERIFY(capturesAt(425) > 90);
    }

    void strengthRisesWithSkill()
    {
        const auto winsOf = [](const MoveChooser &challenger, const MoveChooser &defender) {
            return fight({.game = &gameCalled("go"),
                          .variant = "7",
                          .challenger = challenger,
                          .defender = defender,
                          .games = 20})
                .wins;
        };
        QVERIFY(winsOf(randomMove, chooserAt(0)) >= 4);
        for (const Skill skill : {0, 200, 400})
            QVERIFY(winsOf(chooserAt(skill + 200), chooserAt(skill)) >= 15);
    }
};

QTEST_APPLESS_MAIN(GoOpponentsTest)
#include "GoOpponentsTest.moc"
