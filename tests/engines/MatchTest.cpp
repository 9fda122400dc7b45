// Series, chance steps, records and commentary.
#include "core/Text.h"
#include "match/Commentary.h"
#include "support/TestSupport.h"

#include <QSet>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

constexpr const char *winForX = "a1 b1 a2 b2 a3";
constexpr const char *winForO = "a1 b1 a2 b2 c3 b3";
constexpr const char *drawnRound = "b2 a3 a1 c3 b3 b1 a2 c2 c1";

Match classic(MatchFormat format)
{
    return {gameCalled("classic_tic_tac_toe"), "", format, 1};
}

Seats adaAndBo()
{
    return {{"Ada"}, {"Bo"}};
}

QString faultIn(const MatchRecord &record)
{
    const auto replayed = Match::fromRecord(record);
    return std::holds_alternative<Refusal>(replayed) ? reasonOf(std::get<Refusal>(replayed))
                                                     : QString();
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDrawnSingleGameEndsTheMatch()
    {
        Match match = classic(MatchFormat::Single);
        play(match, drawnRound);
        QCOMPARE(match.result(), Result::Draw);
        match.startNextRound();
        QCOMPARE(match.roundNumber(), 1);
    }

    void drawnRoundsAreCountedApart()
    {
        Match match = classic(MatchFormat::BestOf3);
        for (const char *round : {winForO, drawnRound, drawnRound, winForX}) {
            play(match, round);
            QCOMPARE(match.result(), Result::Ongoing);
            match.startNextRound();
            QCOMPARE(match.position().turn(), Turn::First);
        }
        play(match, winForO);
        QCOMPARE(match.result(), Result::SecondWins);
        QCOMPARE(english({resultHeadline(match, adaAndBo())}), "Bo wins the match");
        QCOMPARE(english(resultDetails(match, adaAndBo())),
                 "Three in a line. Rounds: Ada has 1, Bo has 2, drawn 2.");
        QCOMPARE(std::get<Match>(Match::fromRecord(match.record())).result(), Result::SecondWins);
    }

    void bestOfFiveTakesThreeWins()
    {
        Match match = classic(MatchFormat::BestOf5);
        while (match.result() == Result::Ongoing) {
            match.startNextRound();
            play(match, winForX);
        }
        QCOMPARE(match.roundNumber(), 3);
    }

    void restartingARoundKeepsTheScore()
    {
        Match match = classic(MatchFormat::BestOf3);
        play(match, winForX);
        match.startNextRound();
        play(match, "b2 a1");
        match.restartRound(2);
        QCOMPARE(match.roundNumber(), 2);
        QCOMPARE(match.series().wins.first, 1);
        QVERIFY(match.steps().empty() && match.record().rounds.back().empty());
    }

    void obstaclesFallAfterOAndCanFallAnywhere()
    {
        QSet<QString> blocked;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Match match(gameCalled("obstacle_tic_tac_toe"), "", MatchFormat::Single, seed);
            play(match, "a1 a2");
            QCOMPARE(match.position().turn(), Turn::First);
            QCOMPARE(match.lastTurn().size(), 3U);
            blocked << text(match.steps().back().notation);
        }
        QCOMPARE(blocked.size(), 34);
    }

    void aTurnIsToldWithItsEffects()
    {
        Match infinity(gameCalled("infinity_xo"), "endless", MatchFormat::Single, 1);
        play(infinity, "a3 b3 b2 c1 b1 c2 a1");
        QCOMPARE(english(describeLastTurn(infinity, adaAndBo())),
                 "Ada played a1. The mark on a3 vanished.");

        Match sus(gameCalled("sus"), "", MatchFormat::Single, 1);
        play(sus, "a3 a1 c3 b3");
        QCOMPARE(english(describeLastTurn(sus, adaAndBo())), "Bo played b3. Points scored: 1.");
    }

    void aBadRecordIsRefusedWithItsFault()
    {
        const std::string key = "classic_tic_tac_toe";
        QCOMPARE(faultIn({.gameKey = "tiddlywinks"}),
                 "There is no board game called \"tiddlywinks\".");
        QCOMPARE(faultIn({.gameKey = "sus", .variant = "big"}),
                 "SUS has no variant called \"big\".");
        QCOMPARE(faultIn({.gameKey = "sus", .format = MatchFormat::BestOf3}),
                 "SUS is not played as Best of 3.");
        QCOMPARE(faultIn({.gameKey = key, .rounds = {{"b2", "a1", "b2"}}}),
                 "Round 1, step 3: b2 is already taken.");
        QCOMPARE(
            faultIn({.gameKey = key, .format = MatchFormat::BestOf3, .rounds = {{"b2"}, {"a1"}}}),
            "Round 2 cannot follow the one before it.");
    }
};

QTEST_APPLESS_MAIN(MatchTest)
#include "MatchTest.moc"
