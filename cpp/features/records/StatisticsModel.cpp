#include "features/records/StatisticsModel.h"

#include "catalogue/Catalogue.h"
#include "features/records/AchievementsModel.h"
#include "features/records/GameRecordModel.h"
#include "features/records/HistoryModel.h"
#include "services/access/Announcer.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "services/time/Clock.h"
#include "shell/models/GameNames.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

StatisticsModel::StatisticsModel(const Context &context, Profile profile)
    : ScreenModel(context, "records/Statistics")
    , m_profile(std::move(profile))
{}

void StatisticsModel::open()
{
    publish();
    m_context.store.run(
        this,
        [profile = m_profile](Database &database) {
            ProfileRepository(database).requireExists(profile);
            return std::tuple(std::make_shared<Household>(Household::read(database)),
                              AchievementRepository(database).unlocks(profile.id),
                              SoloRepository(database).records(profile.id));
        },
        [this](const auto &found) {
            std::tie(m_household, m_unlocks, m_soloRecords) = found;
            m_ready = true;
            publish();
        },
        [this](const StorageError &error) {
            m_problem = error.message();
            m_context.announcer.say(m_problem);
            publish();
        });
}

void StatisticsModel::publish()
{
    m_gameKeys = QStringList{QString()} + GameNames::keysFor(statistics());
    QList<TableRow> rows;
    for (const QString &key : std::as_const(m_gameKeys)) {
        const GameEntry *game = findGame(key.toStdString());
        rows.append(game != nullptr && isAllScores(key)
                        ? SoloFacts::rowOf(*game, m_soloRecords.value(key))
                        : StatisticsFacts::rowOf(statistics(), key, m_context.clock.wall()));
    }
    // Until the counts are in, a row would claim that nothing had been played.
    m_rows.set(m_ready ? rows : QList<TableRow>());
    chooseRow(m_chosenRow);
    Q_EMIT loaded();
}

void StatisticsModel::chooseRow(int row)
{
    if (row < 0 || row >= m_gameKeys.size())
        return;
    m_chosenRow = row;
    const GameEntry *game = findGame(chosenKey().toStdString());
    const SoloRecord record = m_soloRecords.value(chosenKey());
    const bool hasScores = game != nullptr && (game->isPlayedAlone() || record.runs > 0);
    QList<FactRow> facts = hasScores ? SoloFacts::factsOf(*game, record) : QList<FactRow>();
    if (!hasOnlyScores()) {
        const auto playedOnlyAlone = std::ranges::count_if(
            m_gameKeys, [this](const QString &key) { return hasScoresButNoMatches(key); });
        facts = StatisticsFacts::ratingsOf(statistics().game(chosenKey().toStdString()),
                                           m_context.clock.wall())
            + StatisticsFacts::factsOf(statistics(), chosenKey(), playedOnlyAlone) + facts;
    }
    m_facts.set(facts);
    m_topTen.set(hasScores ? SoloFacts::topTen(*game, SoloFacts::mainRanking(record))
                           : QList<TableRow>());
    Q_EMIT chosenChanged();
}

bool StatisticsModel::isAllScores(const QString &key) const
{
    const GameEntry *game = findGame(key.toStdString());
    return (game != nullptr && game->isPlayedAlone()) || hasScoresButNoMatches(key);
}

bool StatisticsModel::hasScoresButNoMatches(const QString &key) const
{
    return m_soloRecords.value(key).runs > 0
        && StatisticsFacts::tallyOf(statistics(), key).matches() == 0;
}

QString StatisticsModel::chosenName() const
{
    return GameNames::game(chosenKey());
}

QList<int> StatisticsModel::recent() const
{
    QList<int> heights;
    for (const Verdict verdict : chosenTally().recent)
        heights.append(static_cast<int>(verdict == Verdict::Win)
                       - static_cast<int>(verdict == Verdict::Loss));
    return heights;
}

QString StatisticsModel::recentSummary() const
{
    if (hasOnlyScores())
        return tr("A game for one player counts towards no win rate or streak.");
    return StatisticsFacts::describeRecent(chosenTally());
}

QString StatisticsModel::recentInOrder() const
{
    QStringList names;
    for (const Verdict verdict : chosenTally().recent)
        names.prepend(GameNames::verdict(verdict));
    return names.isEmpty() ? QString() : tr("Newest first: %1.").arg(Formats::list(names));
}

int StatisticsModel::unlockedCount() const
{
    return static_cast<int>(std::ranges::count_if(achievements(), [this](const Achievement &one) {
        return m_unlocks.contains(toQString(one.key));
    }));
}

void StatisticsModel::openHistory()
{
    auto &history = m_context.navigator.push<HistoryModel>(m_profile, m_gameKeys, chosenKey());
    connect(&history, &ScreenModel::closed, this,
            [this, &history] { chooseKey(history.game()->key()); });
}

void StatisticsModel::openDetails()
{
    m_context.navigator.push<GameRecordModel>(m_household, m_profile, chosenKey());
}

void StatisticsModel::openAchievements()
{
    m_context.navigator.push<AchievementsModel>(*this);
}

} // namespace gameverse
