#include "StatisticsModel.h"

#include "Formats.h"
#include "GameNames.h"
#include "LibraryModel.h"
#include "MatchRepository.h"
#include "catalogue/Catalogue.h"

namespace gameverse {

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
        const GameEntry *game = findGame(key.toStdString());
        rows.append(game != nullptr && (game->solo || hasOnlyScores(key))
                        ? SoloFacts::rowOf(*game, m_soloRecords.value(key))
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
    const GameEntry *game = findGame(chosenKey().toStdString());
    const SoloRecord record = m_soloRecords.value(chosenKey());
    const bool hasScores = game != nullptr && (game->solo || record.runs > 0);
    QList<FactRow> facts = hasScores ? SoloFacts::factsOf(*game, record) : QList<FactRow>();
    if (!isSolo()) {
        const auto playedOnlyAlone = std::ranges::count_if(
            m_gameKeys, [this](const QString &key) { return hasOnlyScores(key); });
        facts = StatisticsFacts::factsOf(m_statistics, chosenKey(), playedOnlyAlone) + facts;
    }
    m_facts.set(facts);
    m_topTen.set(hasScores ? SoloFacts::topTen(*game, record) : QList<TableRow>());
    Q_EMIT chosenChanged();
}

bool StatisticsModel::isSolo() const
{
    return LibraryModel::isSolo(chosenKey()) || hasOnlyScores(chosenKey());
}

bool StatisticsModel::hasOnlyScores(const QString &key) const
{
    return m_soloRecords.value(key).runs > 0
        && StatisticsFacts::tallyOf(m_statistics, key).matches() == 0;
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
    return names.isEmpty() ? QString() : tr("Newest first: %1.").arg(Formats::list(names));
}

} // namespace gameverse
