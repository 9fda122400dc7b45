#include "StatisticsModel.h"

#include "GameNames.h"
#include "MatchRepository.h"

namespace gameverse {

StatisticsModel::StatisticsModel(Store &store, QObject *parent) : QObject(parent), m_store(store) {}

void StatisticsModel::open(const Profile &profile)
{
    m_profile = profile;
    m_statistics = {};
    m_unlocks.clear();
    m_ready = false;
    m_problem.clear();
    m_chosenRow = 0;
    publish();

    m_request = std::make_unique<QObject>();
    m_store.run(
        m_request.get(),
        [profile](Database &database) {
            ProfileRepository(database).requireExists(profile);
            return std::pair(MatchRepository(database).statistics(profile.id),
                             AchievementRepository(database).unlocks(profile.id));
        },
        [this](const std::pair<Statistics, Unlocks> &found) {
            std::tie(m_statistics, m_unlocks) = found;
            m_ready = true;
            publish();
        },
        [this](const StorageError &error) {
            m_problem = error.message();
            publish();
        });
}

void StatisticsModel::publish()
{
    m_gameKeys = QStringList{QString()} + GameNames::keysFor(m_statistics);
    QList<TableRow> rows;
    for (const QString &key : std::as_const(m_gameKeys))
        rows.append(StatisticsFacts::rowOf(m_statistics, key));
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
    m_facts.set(StatisticsFacts::factsOf(m_statistics, chosenKey()));
    Q_EMIT chosenChanged();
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
    return StatisticsFacts::describeRecent(chosenTally());
}

QString StatisticsModel::recentInOrder() const
{
    QStringList names;
    for (const Verdict verdict : chosenTally().recent)
        names.prepend(GameNames::verdict(verdict));
    return names.isEmpty() ? QString() : tr("Newest first: %1.").arg(names.join(tr(", ")));
}

} // namespace gameverse
