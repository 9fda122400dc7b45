// The rules for profiles and their names.
#include "services/storage/AchievementRepository.h"
#include "support/StorageSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class ProfilesTest : public QObject {
    Q_OBJECT

    ProfileRepository profiles() { return ProfileRepository(*m_database); }
    Profile active() { return profiles().list().active; }

    Profile created(const QString &name, qint64 now = 1000)
    {
        profiles().create(name, now);
        return active();
    }

    std::unique_ptr<Database> m_database;

private Q_SLOTS:
    void init() { m_database = DataFile::open(DataPlace::inMemory); }

    void aNameIsKeptAsTypedButTrimmed_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name :
             {"ليلى", "山田 太郎", "👩‍👩‍👧 family", "O'Neil \"Ace\"", "<b>x</b>",
              "'); DROP TABLE x; --", "%1 %2 ?", "exactly twenty-four long"})
            QTest::newRow(name) << name;
    }
    void aNameIsKeptAsTypedButTrimmed()
    {
        QFETCH(const QString, name);
        QCOMPARE(created(" \t" + name + "  ").name, name);
    }

    void aBadNameIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("blank") << "   "
                               << "empty";
        QTest::newRow("25 letters") << QString(25, 'x') << "24";
        QTest::newRow("13 emoji of two units") << QString("😀").repeated(13) << "24";
        QTest::newRow("a line break") << "a\nb"
                                      << "control";
        QTest::newRow("a null") << QString("a") + QChar() + "b"
                                << "control";
        QTest::newRow("taken") << "PLAYER 1"
                               << "already a profile called “Player 1”";
    }
    void aBadNameIsRefusedWithItsCause()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, cause);
        const Profile ada = created("Ada");
        for (const QString &message : {failureOf([&] { profiles().create(name, 1); }),
                                       failureOf([&] { profiles().rename(ada, name, 1); })})
            QVERIFY2(message.contains(cause), qPrintable(message));
        QCOMPARE(rowsOf(*m_database, "SELECT display_name FROM profiles ORDER BY id"),
                 (QStringList{"Player 1", "Ada"}));
    }

    void onlyAsciiCaseMakesNamesTheSame()
    {
        created("zoë");
        QCOMPARE(created("ZOË").name, "ZOË");
        profiles().rename(active(), "zoË", 2000);
        QCOMPARE(active().name, "zoË");
    }

    void deletingTheActiveOneChoosesTheMostRecent()
    {
        const Profile ada = created("Ada");
        created("Bo");
        const Profile cy = created("Cy");
        // The clock says that these are the oldest uses of all.
        profiles().activate(ada, 5);
        profiles().activate(cy, 4);
        profiles().remove(cy, 3);
        QCOMPARE(active().name, "Ada");
    }

    void deletingAnotherLeavesTheActiveOne()
    {
        const Profile ada = created("Ada");
        created("Bo");
        profiles().remove(ada, 2000);
        QCOMPARE(active().name, "Bo");
    }

    void deletingTheLastOneStartsAfresh()
    {
        const Profile old = active();
        MatchRepository(*m_database).add(old, finishedMatch("sus", Verdict::Win));
        QCOMPARE(AchievementRepository(*m_database).recognise(old, 1).size(), 1);
        profiles().remove(old, old.createdAt);

        QCOMPARE(active().name, "Player 1");
        QVERIFY(!active().isSameAs(old));
        QCOMPARE(
            rowsOf(*m_database,
                   "SELECT id FROM matches UNION ALL SELECT profile_id FROM achievement_unlocks"),
            QStringList());
        QVERIFY(failureOf([&] { profiles().activate(old, 1); }).contains("has been deleted"));
    }

    void theActiveOneIsRememberedOrElseRepaired()
    {
        const ScratchFile file;
        ProfileRepository(*DataFile::open(file.path())).create("Ada", 1);
        m_database = DataFile::open(file.path());
        QCOMPARE(active().name, "Ada");
        m_database->run("DELETE FROM app_state");
        m_database = DataFile::open(file.path());
        QCOMPARE(active().name, "Ada");
    }
};

QTEST_GUILESS_MAIN(ProfilesTest)
#include "ProfilesTest.moc"
