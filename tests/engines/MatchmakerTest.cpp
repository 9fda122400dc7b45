// Quick pairing, with a clock that the test turns by hand.
#include "online/Matchmaker.h"
#include "core/Random.h"

#include <QTest>

using namespace gameverse;
using namespace std::chrono_literals;

namespace {

const OnlineSetup chess{"chess", "", "5+3"};
const OnlineSetup slowChess{"chess", "", "30+20"};
const OnlineSetup go{"go", "9", "5+3"};

QStringList pairsAt(Matchmaker &matchmaker, Matchmaker::Time now, int most = 100)
{
    QStringList pairs;
    for (const Matchmaker::Pair &pair : matchmaker.takePairs(now, most))
        pairs << QStringLiteral("%1 %2 %3")
                     .arg(pair.earlier)
                     .arg(pair.later)
                     .arg(pair.setup.gameKey.c_str());
    return pairs;
}

} // namespace

class MatchmakerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLongestWaiterGetsTheNearestRating()
    {
        Matchmaker matchmaker;
        matchmaker.add(9, {{chess, 1500}}, 0s);
        matchmaker.add(2, {{chess, 1420}}, 1s);
        matchmaker.add(3, {{chess, 1540}}, 2s);
        matchmaker.add(4, {{chess, 1550}}, 2s);
        QCOMPARE(pairsAt(matchmaker, 2s), QStringList{"9 3 chess"});
    }

    void theRangeWidensAndBothMustAllowTheGap()
    {
        Matchmaker matchmaker;
        matchmaker.add(1, {{chess, 1000}}, 0s);
        matchmaker.add(2, {{chess, 1300}}, 100s);
        QCOMPARE(pairsAt(matchmaker, 109s), QStringList());
        QCOMPARE(pairsAt(matchmaker, 110s), QStringList{"1 2 chess"});
        matchmaker.add(3, {{chess, 0}}, 200s);
        matchmaker.add(4, {{chess, 3000}}, 200s);
        QCOMPARE(pairsAt(matchmaker, 259s), QStringList());
        QCOMPARE(pairsAt(matchmaker, 260s), QStringList{"3 4 chess"});
    }

    void aNewcomerInBetweenHoldsNobodyUp()
    {
        Matchmaker matchmaker;
        matchmaker.add(1, {{chess, 1000}}, 0s);
        matchmaker.add(2, {{chess, 1800}}, 0s);
        matchmaker.add(3, {{chess, 1400}}, 60s);
        QCOMPARE(pairsAt(matchmaker, 60s), QStringList{"1 2 chess"});
    }

    void theGameAndTheClockMustBeTheSame()
    {
        Matchmaker matchmaker;
        matchmaker.add(1, {{chess, 1500}, {go, 900}}, 0s);
        matchmaker.add(2, {{slowChess, 1500}}, 0s);
        QCOMPARE(pairsAt(matchmaker, 1h), QStringList());
        matchmaker.add(3, {{chess, 1560}, {go, 910}}, 1h);
        QCOMPARE(pairsAt(matchmaker, 1h), QStringList{"1 3 go"});
        matchmaker.remove(2);
        matchmaker.add(4, {{slowChess, 1500}}, 1h);
        QCOMPARE(pairsAt(matchmaker, 2h), QStringList());
    }

    void nobodyIsPairedTwiceAndNoPairIsLeft()
    {
        Random random(3);
        Matchmaker matchmaker;
        std::map<Matchmaker::Seeker, std::map<OnlineSetup, double>> waiting;
        for (Matchmaker::Seeker seeker = 0; seeker < 500; ++seeker) {
            std::vector<Matchmaker::Wish> wishes;
            for (const OnlineSetup &setup : {chess, slowChess, go}) {
                if (random.chanceInHundred(50))
                    wishes.push_back({setup, waiting[seeker][setup] = random.below(30'000)});
            }
            matchmaker.add(seeker, wishes, 0s);
        }
        QCOMPARE(Matchmaker(matchmaker).takePairs(0s, 7).size(), 7U);
        for (const Matchmaker::Pair &pair : matchmaker.takePairs(0s, 500)) {
            QVERIFY(std::abs(waiting.at(pair.earlier).at(pair.setup)
                             - waiting.at(pair.later).at(pair.setup))
                    <= Matchmaker::firstRange);
            QCOMPARE(waiting.erase(pair.earlier) + waiting.erase(pair.later), 2U);
        }
        QVERIFY(waiting.size() > 20);
        for (const auto &[one, wishes] : waiting) {
            for (const auto &[other, others] : waiting) {
                for (const auto &[setup, rating] : wishes)
                    QVERIFY(one == other || !others.contains(setup)
                            || std::abs(others.at(setup) - rating) > Matchmaker::firstRange);
            }
        }
    }
};

QTEST_APPLESS_MAIN(MatchmakerTest)
#include "MatchmakerTest.moc"
