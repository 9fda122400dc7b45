// The tools that make Four-in-a-Row's book and tune its solver, on positions that are quick.
#include "games/four_in_a_row/Solver.h"
#include "tools/four_in_a_row/BookCheck.h"
#include "tools/four_in_a_row/BookMaker.h"
#include "tools/four_in_a_row/Openings.h"
#include "tools/four_in_a_row/Tuner.h"

#include <QTemporaryDir>
#include <QTest>

#include <sstream>

using namespace gameverse;
using namespace gameverse::four_in_a_row;

namespace {

std::vector<Bits> lateKeys(std::size_t count)
{
    Random random(3);
    std::vector<Bits> keys(count);
    std::ranges::generate(keys, [&] { return randomPosition(18, random).foldedKey(); });
    return keys;
}

std::filesystem::path journalIn(const QTemporaryDir &folder)
{
    return folder.filePath("journal").toStdString();
}

} // namespace

class FourInARowToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // John Tromp's database has the 67,557 positions of 8 discs in which no move is forced.
    void listsEveryPositionOnce()
    {
        QCOMPARE(std::ranges::count_if(keysWith(8), hasChoice, Bitboard::withKey), 67'557);
        for (const Bits key : keysWith(5))
            QCOMPARE(Bitboard::reachedBy(movesTo(Bitboard::withKey(key))).key(), key);
    }

    void goesOnFromAJournalThatWasCutShort()
    {
        const QTemporaryDir folder;
        const std::vector<Bits> keys = lateKeys(20);
        {
            Journal journal(journalIn(folder));
            BookMaker(journal, 2).solveAll(keys, 2);
        }
        std::filesystem::resize_file(journalIn(folder),
                                     std::filesystem::file_size(journalIn(folder)) - 3);
        Journal journal(journalIn(folder));
        QCOMPARE(journal.findings().size(), keys.size() - 1);
        BookMaker maker(journal, 1);
        maker.solveAll(keys, 2);
        QCOMPARE(Journal(journalIn(folder)).findings().size(), keys.size());

        const std::vector<std::uint16_t> numbers = maker.book();
        Solver solver({});
        for (const Bits key : keys) {
            const Bitboard position = Bitboard::withKey(mirrored(key));
            const auto known = OpeningBook(numbers).find(position);
            QVERIFY(known && solver.secures(position, known->move, known->score));
            QCOMPARE(known->score, solver.solve(position).score);
        }
    }

    void aBookOfWhatWasSiftedLeavesNothingSlow()
    {
        constexpr std::uint64_t threshold = 2'000;
        const QTemporaryDir folder;
        const std::vector<Bits> keys = lateKeys(100);
        const Costs before = costsOf(keys, {}, 2);
        QVERIFY(before.worst > threshold);

        Journal journal(journalIn(folder));
        BookMaker maker(journal, 2);
        maker.sift(keys, 0.25, "late");
        QVERIFY(journal.findings().size() < keys.size() / 2);
        QVERIFY(journal.has(before.slowest.key()));

        maker.sift(keys, 1, "late");
        const std::vector<std::uint16_t> numbers = maker.book(threshold);
        QVERIFY(OpeningBook(numbers).size() < keys.size());
        QVERIFY(costsOf(keys, OpeningBook(numbers), 2).worst <= threshold);
    }

    void refusesAJournalThatCannotBeWritten()
    {
        const QTemporaryDir folder;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, Journal(journalIn(folder) / "missing"));
    }

    void tuningGoesOnFromItsStateOnAnyThreads()
    {
        const auto stateOf = [](const Tuner &tuner) {
            std::ostringstream state;
            state << tuner;
            return state.str();
        };
        Tuner unbroken;
        unbroken.runRound(20, 1);
        QVERIFY(stateOf(unbroken).substr(1) != stateOf(Tuner()).substr(1));
        Tuner resumed;
        std::istringstream state(stateOf(unbroken));
        state >> resumed;
        unbroken.runRound(20, 1);
        resumed.runRound(20, 2);
        QCOMPARE(stateOf(resumed), stateOf(unbroken));
    }

    void theTunedOrderingBeatsTheRuleOfThumb()
    {
        QVERIFY(meanCostOf(tunedOrdering, 100, 2) < meanCostOf(Tuner().ordering(), 100, 2));
    }
};

QTEST_APPLESS_MAIN(FourInARowToolsTest)
#include "FourInARowToolsTest.moc"
