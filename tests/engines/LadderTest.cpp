// The fitted ladders, their keys, and the learner that plays the small games' rungs.
#include "core/ThreeInALine.h"
#include "match/Duel.h"
#include "search/Learner.h"
#include "support/TestSupport.h"

#include <QTest>

#include <map>
#include <set>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

bool isSmall(const GameEntry &game)
{
    return game.findOpponent("master") == nullptr;
}

QString keyOf(const Opponent *opponent)
{
    return opponent != nullptr ? text(gameverse::keyOf(opponent->grade())) : "none";
}

/// A game's entry with a ladder that no refit will change.
GameEntry gameWithRungs(std::initializer_list<const char *> keys)
{
    GameEntry game{.ladders = {{}}};
    std::vector<Opponent> &rungs = game.ladders.front().rungs;
    for (const char *key : keys) {
        const Grade grade = Grade::withKey(key).value();
        const int rating = 500 + 100 * static_cast<int>(rungs.size());
        rungs.push_back({.level = grade.level, .steps = grade.steps, .rating = rating});
    }
    return game;
}

/// How often in 400 turns a learner of that reach, in tenths of a ply, chooses each move.
std::map<std::string, int> choicesAtReach(int tenths, std::string_view moves)
{
    using Pupil = Learner<ThreeInALine>;
    const Position position = positionAfter("classic_tic_tac_toe", moves);
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        SearchContext thinking{Random(seed)};
        Pupil pupil(tenths * Pupil::onePly / 10, thinking);
        ++counts[pupil.choose(position.as<ThreeInALine>()).name()];
    }
    return counts;
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

    static const GameEntry &game()
    {
        QFETCH(const QString, key);
        return gameCalled(key.toStdString());
    }

    static const Ladder &ladder()
    {
        QFETCH(const QString, variant);
        return *game().ladderIn(variant.toStdString());
    }

private Q_SLOTS:
    void everyVariantHasALadder_data() { addEveryBoardGame(); }
    void everyVariantHasALadder()
    {
        QFETCH(const QString, variant);
        QVERIFY(!game().ladders.empty());
        QCOMPARE(text(ladder().variant), variant);
        const std::vector<Opponent> &rungs = ladder().rungs;
        QVERIFY(rungs.front().skill >= 0 && rungs.front().rating > 0);
        QCOMPARE(rungs.back().skill, fullSkill);
        QCOMPARE(keyOf(&rungs.back()), isSmall(game()) ? "hard" : "master");
        for (auto rung = rungs.begin(); rung != rungs.end(); ++rung) {
            QCOMPARE(game().findOpponent(keyOf(rung->grade()), ladder().variant), &*rung);
            QVERIFY(!rung->description.isEmpty());
            if (rung == rungs.begin())
                continue;
            const Opponent &below = *std::prev(rung);
            QVERIFY(rung->skill > below.skill && rung->rating > below.rating);
            QCOMPARE(rung->steps, rung->level == below.level ? below.steps + 1 : 0);
            // The leads that score 60% and 80%. Chess is on Stockfish's scale.
            const int lead = rung->rating.value() - below.rating.value();
            QVERIFY(game().key == "chess" || (lead >= 70 && lead <= 240));
        }
        for (const Opponent &named : game().opponents) {
            const Opponent *rated = game().findOpponent(keyOf(named.level), ladder().variant);
            QVERIFY(rated != nullptr && rated->rating);
            QCOMPARE(rated->skill.has_value(), named.level != Level::Standard);
        }
    }

    // It fails when a dial or a heuristic is changed without a refit. Chance has 7 points of room.
    void theLowestStepsHoldInFreshGames_data() { addEveryBoardGame(isSmall); }
    void theLowestStepsHoldInFreshGames()
    {
        constexpr int games = 400;
        const std::vector<Opponent> &rungs = ladder().rungs;
        const auto duel = [&](const MoveChooser &challenger, const Opponent &defender) {
            return fight({&game(), std::string(ladder().variant), challenger, defender.chooseMove,
                          games, 24});
        };
        const DuelScore random = duel(randomMove, rungs.front());
        // In these two, a random mover seldom completes a line, whoever it plays.
        const bool seldomWins = game().key.starts_with("word") || game().traits.hasChance;
        QVERIFY2(seldomWins ? 2 * random.wins + random.draws >= 2 * games / 3
                            : random.wins >= games * 28 / 100 && random.wins <= games * 45 / 100,
                 qPrintable(QString::number(random.wins)));
        for (std::size_t rung = 1; rung < 3; ++rung) {
            const DuelScore score = duel(rungs[rung].chooseMove, rungs[rung - 1]);
            const int percent = 50 * (2 * score.wins + score.draws) / games;
            QVERIFY2(percent >= 60 && percent <= 80, qPrintable(QString::number(percent)));
        }
    }

    void openingsVary_data() { addEveryBoardGame(isSmall); }
    void openingsVary()
    {
        // The dearest skills differ from this one only in how much they search.
        for (const Skill skill : {300, 700}) {
            std::set<std::vector<std::string>> openings;
            for (std::uint64_t seed = 0; seed < 12; ++seed) {
                Match match(game(), ladder().variant, MatchFormat::Single, seed);
                while (match.steps().size() < 4 && !match.isRoundOver())
                    play(match, game().chooseAtSkill(match.position(), skill, match.thinking()));
                openings.insert(match.record().rounds.front());
            }
            QVERIFY2(openings.size() >= 4, qPrintable(QString::number(skill)));
        }
    }

    void aKeyGivesItsLevelAndItsName()
    {
        QCOMPARE(Grade::withKey("easy"), Grade{Level::Easy});
        QCOMPARE(Grade::withKey("medium+12"), (Grade{Level::Medium, 12}));
        QCOMPARE(Grade::withKey("beginner-2"), (Grade{Level::Beginner, -2}));
        QCOMPARE(text(nameOf(Grade{Level::Easy, 1}).text()), "Easy +1");
        QCOMPARE(text(nameOf(Grade{Level::Easy, -2}).aloud().text()), "Easy minus 2");
        for (const char *bad : {"", "+1", "easy+", "easy+0", "easy+01", "easy+-1", "easy+1x",
                                "easy1", "standard+1", "easy+99999999999"})
            QVERIFY2(!Grade::withKey(bad), bad);
    }

    void aKeyThatIsGoneHasANearestRung()
    {
        const GameEntry game = gameWithRungs({"easy-1", "easy", "easy+1", "medium", "hard"});
        QCOMPARE(keyOf(game.nearestOpponent("easy+4", "")), "easy+1");
        QCOMPARE(keyOf(game.nearestOpponent("easy-3", "")), "easy-1");
        QCOMPARE(keyOf(game.nearestOpponent("medium+1", "")), "medium");
        QCOMPARE(keyOf(game.findOpponent("easy+4")), "none");
        for (const char *lacking : {"master", "standard", "sleepy"})
            QCOMPARE(keyOf(game.nearestOpponent(lacking, "")), "none");
    }

    void anUnlistedBoardHasTheNearestLadder()
    {
        const GameEntry &go = gameCalled("go");
        QCOMPARE(text(go.ladderIn("5")->variant), "7");
        QCOMPARE(text(go.ladderIn("12")->variant), "13");
        QCOMPARE(text(go.ladderIn("17")->variant), "19");
    }

    void gamesOffTheBoardKeepTheirLevels()
    {
        for (const char *key : {"ping_pong", "subwords", "trivia"}) {
            QVERIFY(gameCalled(key).ladderIn("") == nullptr);
            QCOMPARE(keyOf(gameCalled(key).findOpponent("easy")), "easy");
            QCOMPARE(keyOf(gameCalled(key).nearestOpponent("easy+1", "")), "none");
        }
    }

    void aLearnerSeesItsOwnWinBeforeItSeesYours()
    {
        constexpr auto canWin = "a1 b1 a2 b2";
        QCOMPARE(choicesAtReach(0, canWin)["a3"], 0);
        QVERIFY(std::abs(choicesAtReach(10, canWin)["a3"] - 200) < 40);
        QCOMPARE(choicesAtReach(20, canWin)["a3"], 400);

        // Of six moves it may block by luck, and otherwise it does when it has seen the threat.
        constexpr auto mustBlock = "a1 c2 b1";
        QVERIFY(choicesAtReach(10, mustBlock)["c1"] < 100);
        QVERIFY(std::abs(choicesAtReach(20, mustBlock)["c1"] - 233) < 40);
        QCOMPARE(choicesAtReach(30, mustBlock)["c1"], 400);
    }
};

QTEST_APPLESS_MAIN(LadderTest)
#include "LadderTest.moc"
