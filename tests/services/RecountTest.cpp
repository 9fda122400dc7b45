// Statistics and achievements against a plain recount, on seeded random histories.
#include "services/storage/AchievementRepository.h"
#include "support/StorageSupport.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

using History = QList<StoredMatch>; // The oldest first.

constexpr std::array gameKeys{"classic_tic_tac_toe", "ping_pong", "sus", "a_later_game"};

StoredMatch randomMatch(Random &random)
{
    constexpr std::array verdicts{Verdict::Win, Verdict::Win, Verdict::Loss, Verdict::Draw};
    // Times come in any order, and some are equal.
    StoredMatch match =
        finishedMatch(random.among(gameKeys), random.among(verdicts), random.below(60));
    match.playerSide = random.among(std::array{"X", "O", ""});
    match.formatKey = random.among(std::array{"single", "best_of_3"});
    match.durationMs = random.below(100'000);
    if (random.below(4) > 0)
        match.score = {4 + random.below(2), random.below(5)};
    return match;
}

History only(History history, const std::function<bool(const StoredMatch &)> &wanted)
{
    history.removeIf(std::not_fn(wanted));
    return history;
}

History ofGame(const History &history, const QString &key)
{
    return only(history, [&](const StoredMatch &match) { return match.gameKey == key; });
}

History won(const History &history)
{
    return only(history, [](const StoredMatch &match) { return match.verdict == Verdict::Win; });
}

QString lettersOf(const History &history)
{
    QString letters = ""; // Unlike a null string, it ends with an empty one.
    for (const StoredMatch &match : history)
        letters += keyOf(match.verdict).front();
    return letters;
}

void compareTally(const Tally &tally, const History &history)
{
    const QString letters = lettersOf(history);
    QCOMPARE(tally.wins, letters.count('w'));
    QCOMPARE(tally.losses, letters.count('l'));
    QCOMPARE(tally.draws, letters.count('d'));
    QCOMPARE(tally.winRate() * static_cast<double>(letters.size()),
             static_cast<double>(letters.count('w')));
    QVERIFY(letters.contains(QString(tally.bestStreak, 'w')));
    QVERIFY(!letters.contains(QString(tally.bestStreak + 1, 'w')));
    QVERIFY(letters.endsWith(QString(tally.currentStreak, 'w')));
    QVERIFY(!letters.endsWith(QString(tally.currentStreak + 1, 'w')));

    QString recent;
    for (const Verdict verdict : tally.recent)
        recent += keyOf(verdict).front();
    QCOMPARE(recent, letters.right(20));

    qint64 time = 0;
    for (const StoredMatch &match : history)
        time += match.durationMs;
    QCOMPARE(tally.playTimeMs, time);
    QCOMPARE(tally.lastPlayedAt.value_or(-1), history.isEmpty() ? -1 : history.last().completedAt);
}

void compareGame(const GameTally &tally, const History &history)
{
    compareTally(tally, history);
    QCOMPARE(tally.asSide("O").matches(),
             std::ranges::count(history, "O", &StoredMatch::playerSide));
    QCOMPARE(countOf(tally.matchesByFormat, "best_of_3"),
             std::ranges::count(history, "best_of_3", &StoredMatch::formatKey));
    qint64 own = 0;
    qint64 against = 0;
    int margin = -99;
    for (const StoredMatch &match : history) {
        const FinalScore score = match.score.value_or(FinalScore());
        own += score.own;
        against += score.opponent;
        if (match.score && match.verdict == Verdict::Win)
            margin = std::max(margin, score.own - score.opponent);
    }
    QCOMPARE(tally.scoreFor, own);
    QCOMPARE(tally.scoreAgainst, against);
    QCOMPARE(tally.bestMargin().value_or(-99), margin);
}

QStringList earnedBy(const History &history)
{
    const QString letters = lettersOf(history);
    const History classic = won(ofGame(history, "classic_tic_tac_toe"));
    const History pong = won(ofGame(history, "ping_pong"));
    const QList<std::pair<QString, bool>> conditions{
        {"first_victory", letters.contains('w')},
        {"arena_regular", history.size() >= 10},
        {"dedicated_player", history.size() >= 25},
        {"on_a_roll", letters.contains("www")},
        {"unstoppable", letters.contains("wwwww")},
        {"versatile_player", !classic.isEmpty() && !pong.isEmpty()},
        {"xo_first_win", !classic.isEmpty()},
        {"x_marks_the_spot", std::ranges::count(classic, "X", &StoredMatch::playerSide) > 0},
        {"o_turnaround", std::ranges::count(classic, "O", &StoredMatch::playerSide) > 0},
        {"pong_first_win", !pong.isEmpty()},
        {"clean_sweep", std::ranges::count(pong, FinalScore{5, 0}, &StoredMatch::score) > 0},
        {"clutch_finish", std::ranges::count(pong, FinalScore{5, 4}, &StoredMatch::score) > 0}};
    QStringList keys;
    for (const auto &[key, met] : conditions) {
        if (met)
            keys.append(key);
    }
    return keys;
}

} // namespace

class RecountTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFigureEqualsARecount()
    {
        const auto database = DataFile::open(DataPlace::inMemory);
        ProfileRepository profiles(*database);
        QSet<QString> everEarned;
        for (int seed = 0; seed < repetitions(150, 3000); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            profiles.create(QString::number(seed), 0);
            const Profile owner = profiles.list().active;
            History history;
            for (int count = seed % 50; count > 0; --count) {
                history.append(randomMatch(random));
                MatchRepository(*database).add(owner, history.last());
            }
            std::ranges::stable_sort(history, {}, &StoredMatch::completedAt);

            const Statistics statistics = MatchRepository(*database).statistics(owner.id);
            compareTally(statistics.overall(), history);
            for (const char *key : gameKeys)
                compareGame(statistics.game(key), ofGame(history, key));

            QStringList earned;
            for (const Achievement *fresh : AchievementRepository(*database).recognise(owner, 7))
                earned.append(text(fresh->key));
            QCOMPARE(earned, earnedBy(history));
            everEarned += QSet(earned.begin(), earned.end());
        }
        QCOMPARE(everEarned.size(), 12);
    }

    void anUnlockKeepsItsFirstTime()
    {
        const auto database = DataFile::open(DataPlace::inMemory);
        const Profile owner = ProfileRepository(*database).list().active;
        AchievementRepository achievements(*database);
        for (const qint64 now : {100, 200, 300}) {
            MatchRepository(*database).add(owner, finishedMatch("sus", Verdict::Win));
            achievements.recognise(owner, now);
        }
        QCOMPARE(achievements.recognise(owner, 400).size(), 0);
        QCOMPARE(achievements.unlocks(owner.id),
                 (Unlocks{{"first_victory", 100}, {"on_a_roll", 300}}));
    }
};

QTEST_GUILESS_MAIN(RecountTest)
#include "RecountTest.moc"
