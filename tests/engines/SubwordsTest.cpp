// The rules of Subwords, its roots and its computer player.
#include "core/Text.h"
#include "games/subwords/Commentary.h"
#include "games/subwords/Computer.h"
#include "support/TestSupport.h"

#include <QSet>
#include <QTest>

using namespace gameverse;
using namespace gameverse::subwords;
using namespace gameverse::testing;
using namespace std::chrono_literals;

namespace {

/// The reason for refusing it, or nothing.
QString enter(SubwordsMatch &match, std::string_view typed)
{
    const std::string word = normalised(typed);
    const auto fault = match.claim(word);
    return fault ? text(reasonFor(*fault, word, match, {"Ada", "Bo"}).text()) : QString();
}

} // namespace

class SubwordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRefusalNamesItsCause_data()
    {
        QTest::addColumn<QString>("reason");
        QTest::newRow("at") << "Too short: a word needs three letters or more.";
        QTest::newRow(" ") << "Too short: a word needs three letters or more.";
        QTest::newRow("zap") << "The letters for \"zap\" are not available.";
        QTest::newRow("apple") << "The letters for \"apple\" are not available.";
        QTest::newRow("pl an") << "The letters for \"pl an\" are not available.";
        QTest::newRow("pâte") << "The letters for \"pâte\" are not available.";
        QTest::newRow("Planets") << "\"planets\" is the root, which does not count.";
        QTest::newRow(" LEAP\t") << "\"leap\" is already yours.";
        QTest::newRow("Plant ") << "\"plant\" was claimed by Ada.";
        QTest::newRow("lpa") << "\"lpa\" is not in the dictionary.";
        QTest::newRow("  Pleats ") << "";
    }

    void eachRefusalNamesItsCause()
    {
        QFETCH(const QString, reason);
        SubwordsMatch match({}, {"planets"});
        QCOMPARE(enter(match, "plant"), "");
        match.endTurn();
        QCOMPARE(enter(match, "leap"), "");
        QCOMPARE(enter(match, QTest::currentDataTag()), reason);
        QCOMPARE(match.points(), (Points{5, reason.isEmpty() ? 10 : 4}));
    }

    void bothScorings()
    {
        for (const auto &[scoring, run] : {std::pair(Scoring::Letters, QList{6, 10, 13}),
                                           std::pair(Scoring::Multiplier, QList{6, 20, 39})}) {
            SubwordsMatch match({scoring}, {"planets"});
            QList<int> scores;
            for (const char *word : {"planet", "leap", "net"}) {
                QCOMPARE(enter(match, word), "");
                scores << match.points().first;
            }
            QCOMPARE(scores, run);
        }
    }

    void overTwoRoundsEachOpensOneAndEachIsScoredApart()
    {
        SubwordsMatch match({Scoring::Multiplier, 2}, {"planets", "stapler"});
        QStringList movers;
        for (const char *word : {"leap", "net", "pleat", "leap"}) {
            QCOMPARE(match.result(), Result::Ongoing);
            movers << text(keyOf(turnOf(*match.mover())));
            QCOMPARE(enter(match, word), "");
            match.endTurn();
        }
        QCOMPARE(movers.join(' '), "first second second first");
        QCOMPARE(match.points(), (Points{8, 8}));
        QCOMPARE(match.result(), Result::Draw);
        QCOMPARE(text(joined(match.steps().back(), " ")), "@stapler pleat / leap /");
    }

    void aVouchedWordKeepsEveryOtherRule()
    {
        SubwordsMatch match({}, {"thirsty"});
        QCOMPARE(match.claimVouched("rhyt"), std::nullopt);
        QCOMPARE(match.claimVouched("rhyt"), Fault::AlreadyYours);
        QCOMPARE(match.claimVouched("shit"), Fault::Barred);
        QCOMPARE(match.claimVouched("zzz"), Fault::NotAvailable);
    }

    void theMissedWordsAreLongUnclaimedAndDecent()
    {
        SubwordsMatch match({}, {"planets"});
        const std::vector<std::string> before = match.round().bestMissed(3);
        QCOMPARE(before.front().size(), 6U);
        match.claim(before.front());
        QCOMPARE(match.round().bestMissed(3).front(), before[1]);

        const SubwordsMatch other({}, {"parade"});
        QCOMPARE(std::ranges::count(other.round().bestMissed(1000), "rape"), 0);
    }

    void rootsAreLongRichAndVaried()
    {
        QSet<QString> roots;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            const SubwordsMatch match = SubwordsMatch::seeded({.rounds = 2}, seed);
            const Round &round = match.round();
            QVERIFY(round.root.size() >= 6 && round.root != match.rounds().back().root);
            QVERIFY(round.bestMissed(1000).size() >= 45);
            QCOMPARE(SubwordsMatch::seeded({.rounds = 2}, seed).round().root, round.root);
            roots << text(round.root);
        }
        QVERIFY(roots.size() > 250);
    }

    void aSeedKeepsTheRootThatItHadInTheFirstRelease()
    {
        QStringList roots;
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            Random random(seed);
            roots << text(chooseRoot(random));
        }
        QCOMPARE(roots.join(' '), "signaling activated dilemma drawing prompted");
    }

    void theComputerKeepsToItsLevel_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QList<int>>("range");
        QTest::newRow("easy") << Level::Easy << 120 << QList{3, 5};
        QTest::newRow("medium") << Level::Medium << 120 << QList{5, 8};
        QTest::newRow("hard") << Level::Hard << 120 << QList{8, 12};
        QTest::newRow("easy, short") << Level::Easy << 30 << QList{1, 1};
        QTest::newRow("hard, long") << Level::Hard << 180 << QList{12, 18};
    }

    void theComputerKeepsToItsLevel()
    {
        QFETCH(const Level, level);
        QFETCH(const int, seconds);
        QFETCH(const QList<int>, range);
        QList<int> counts;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            SubwordsMatch match =
                SubwordsMatch::seeded({.turnTime = std::chrono::seconds(seconds)}, seed);
            for (int turn = 0; turn < 2; ++turn) {
                const std::vector<std::string> words = computersWords(match, level, seed);
                QCOMPARE(computersWords(match, level, seed), words);
                counts << static_cast<int>(words.size());
                for (const std::string &word : words) {
                    QVERIFY(
                        std::ranges::find(match.round().playable, word, &Word::text)->isCommon());
                    QVERIFY(level != Level::Easy || word.size() <= 4);
                    QCOMPARE(match.claim(word), std::nullopt);
                }
                match.endTurn();
            }
        }
        QCOMPARE((QList{std::ranges::min(counts), std::ranges::max(counts)}), range);
    }

    void hardPrefersLongWords()
    {
        const auto meanLength = [](Level level) {
            double letters = 0;
            double count = 0;
            for (std::uint64_t seed = 0; seed < 50; ++seed) {
                const auto words = computersWords(SubwordsMatch::seeded({}, seed), level, seed);
                letters += scoreOf(words, Scoring::Letters);
                count += static_cast<double>(words.size());
            }
            return letters / count;
        };
        QVERIFY(meanLength(Level::Hard) > meanLength(Level::Medium) + 1);
    }

    void theComputerPausesBetweenWords()
    {
        std::string typed;
        std::chrono::milliseconds last{0};
        for (const Keystroke &stroke :
             keystrokesFor(std::vector<std::string>(50, "ape"), Random(1))) {
            const auto gap = stroke.at - std::exchange(last, stroke.at);
            QVERIFY(stroke.key == 'a' ? gap >= 1100ms && gap <= 1900ms : gap > 0ms && gap < 200ms);
            typed += stroke.key;
        }
        QCOMPARE(text(typed), QString("ape\n").repeated(50));
    }
};

QTEST_APPLESS_MAIN(SubwordsTest)
#include "SubwordsTest.moc"
