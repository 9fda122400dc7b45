// Storing, paging and exporting matches.
#include "services/storage/HistoryCsv.h"
#include "support/StorageSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class HistoryTest : public QObject {
    Q_OBJECT

    MatchRepository matches() { return MatchRepository(*m_database); }

    std::unique_ptr<Database> m_database;
    Profile m_owner;

private Q_SLOTS:
    void init()
    {
        m_database = DataFile::open(DataPlace::inMemory);
        m_owner = ProfileRepository(*m_database).list().active;
    }

    void aMatchComesBackAsItWentInAndOnlyOnce()
    {
        StoredMatch match = finishedMatch("a_later_game", Verdict::Loss, 1'800'000'000'000);
        match.variant = "big";
        match.opponentName = "<i>\"ليلى\"</i>";
        match.score = {2, 3};
        match.drawnRounds = 1;
        match.usedUndo = true;
        match.durationMs = 77;
        match.record = "{}";
        matches().add(m_owner, match);
        matches().add(m_owner, match);
        match.id = 1;
        QCOMPARE(matches().find({.profileId = m_owner.id}), QList{match});
    }

    void pagesCoverEveryMatchOnceEvenAtEqualTimes()
    {
        for (int number = 0; number < 60; ++number)
            matches().add(m_owner,
                          finishedMatch(number % 2 == 0 ? "sus" : "diamond",
                                        static_cast<Verdict>(number % 3), number * 7 % 5));
        const QList<std::pair<HistoryQuery, QString>> filters{
            {{}, "1"},
            {{.gameKey = "sus"}, "game_key = 'sus'"},
            {{.verdict = Verdict::Draw}, "result = 'draw'"},
            {{.gameKey = "sus", .verdict = Verdict::Win}, "game_key = 'sus' AND result = 'win'"}};
        for (auto [query, condition] : filters) {
            query.profileId = m_owner.id;
            query.limit = 8;
            QStringList ids;
            for (auto page = matches().find(query); !page.isEmpty(); page = matches().find(query)) {
                for (const StoredMatch &match : page)
                    ids.append(QString::number(match.id));
                query.after = {page.last().completedAt, page.last().id};
            }
            QVERIFY(ids.size() > query.limit);
            QCOMPARE(ids,
                     rowsOf(*m_database,
                            "SELECT id FROM matches WHERE " + condition
                                + " ORDER BY completed_at DESC, id DESC"));
        }
    }

    void aNameStaysTextInASpreadsheet_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "Zoë 😀"
                               << "Zoë 😀";
        QTest::newRow("formula") << "=1+1"
                                 << "'=1+1";
        QTest::newRow("plus") << "+44"
                              << "'+44";
        QTest::newRow("minus") << "-2+3"
                               << "'-2+3";
        QTest::newRow("at") << "@SUM(A1)"
                            << "'@SUM(A1)";
        QTest::newRow("comma and quotes") << R"(a,"b")"
                                          << R"("a,""b""")";
        QTest::newRow("formula after a semicolon") << "a;=1+1"
                                                   << R"("a;=1+1")";
    }
    void aNameStaysTextInASpreadsheet()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, cell);
        StoredMatch match = finishedMatch("sus", Verdict::Win, 86'400'000);
        match.opponentName = name;
        match.score = {2, 1};
        matches().add(m_owner, match);

        const ScratchFile file;
        QCOMPARE(exportHistory(*m_database, m_owner, file.path()), 1);
        const QList<QByteArray> lines = bytesOf(file.path()).split('\n');
        QVERIFY(lines[0].startsWith("\xEF\xBB\xBF"
                                    "completed_utc,game,"));
        QCOMPARE(lines[0].count(','), 17);
        QCOMPARE(QString::fromUtf8(lines[1]),
                 "1970-01-02T00:00:00Z,sus,,human_vs_computer,standard,single,Ada,X," + cell
                     + ",O,win,2,1,,played_out,0,0,0\r");
    }

    void anExportThatFailsSaysWhyAndHarmsNothing()
    {
        const ScratchFile file(4);
        m_database = DataFile::open(file.path());
        const Profile zoe = ProfileRepository(*m_database).list().active;
        const QByteArray before = bytesOf(file.path());
        QStringList paths{file.path(), file.sibling("no/folder.csv")};
#ifndef Q_OS_WIN // There it would make a shortcut, which is a file of its own.
        paths.append(file.sibling("link.csv"));
        QVERIFY(QFile::link(file.path(), paths.last()));
#endif
        for (const QString &path : paths)
            QVERIFY(failureOf([&] {
                        exportHistory(*m_database, zoe, path);
                    }).startsWith(QDir::toNativeSeparators(path) + " was not written"));
        QCOMPARE(bytesOf(file.path()), before);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "HistoryTest.moc"
