#include "StatisticsModel.h"

#include "GameNames.h"
#include "MatchRepository.h"
#include "catalogue/Catalogue.h"

namespace gameverse {
namespace {

const GameEntry *soloGame(const QString &key)
{
    const GameEntry *game = findGame(key.toStdString());
    return game != nullptr && game->solo ? game : nullptr;
}

} // namespace

StatisticsModel::StatisticsModel(Store &store, QObject *parent) : QObject(parent), m_store(store) {}

void StatisticsModel::open(const Profile &profile)
{
    m_profile = profile;
    m_statistics = {};
    m_unlocks.clear();
    m_soloRecords.clear();
    m_ready = false;
    m_problem.clear();
    m_chosenRow = 0;
    publish();

    m_request = std::make_unique<QObject>();
    m_store.run(
        m_request.get(),
        [profile](Database &database) {
            ProfileRepository(database).requireExists(profile);
            return std::tuple(MatchRepository(database).statistics(profile.id),
                              AchievementRepository(database).unlocks(profile.id),
                              SoloRepository(database).records(profile.id));
        },
        [this](const std::tuple<Statistics, Unlocks, SoloRecords> &found) {
            std::tie(m_statistics, m_unlocks, m_soloRecords) = found;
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
    for (const QString &key : std::as_const(m_gameKeys)) {
        const GameEntry *solo = soloGame(key);
        rows.append(solo != nullptr ? SoloFacts::rowOf(*solo, m_soloRecords.value(key))
                                    : StatisticsFacts::rowOf(m_statistics, key));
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
    if (const GameEntry *solo = soloGame(chosenKey())) {
        m_facts.set(SoloFacts::factsOf(*solo, m_soloRecords.value(chosenKey())));
        m_topTen.set(SoloFacts::topTen(*solo, m_soloRecords.value(chosenKey())));
    } else {
        const auto soloGamesPlayed = std::ranges::count_if(
            m_soloRecords, [](const SoloRecord &record) { return record.runs > 0; });
        m_facts.set(StatisticsFacts::factsOf(m_statistics, chosenKey(), soloGamesPlayed));
        m_topTen.set({});
    }
    Q_EMIT chosenChanged();
}

bool StatisticsModel::isSolo() const
{
    return soloGame(chosenKey()) != nullptr;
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
    if (isSolo())
        return tr("A game for one player counts towards no win rate or streak.");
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
