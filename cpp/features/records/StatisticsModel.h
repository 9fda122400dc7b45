// One profile's statistics: a table of the games, and the details of the chosen one.
#pragma once

#include "features/records/Household.h"
#include "features/records/StatisticsFacts.h"
#include "services/storage/AchievementRepository.h"
#include "services/storage/Store.h"
#include "shell/models/RowModel.h"
#include "shell/navigation/ScreenModel.h"
#include "shell/session/SoloFacts.h"

namespace gameverse {

class StatisticsModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(gameverse::RowModel *facts READ facts CONSTANT)
    Q_PROPERTY(gameverse::RowModel *topTen READ topTen CONSTANT)
    Q_PROPERTY(bool onlyScores READ hasOnlyScores NOTIFY chosenChanged)
    Q_PROPERTY(QString profileName READ profileName NOTIFY loaded)
    Q_PROPERTY(bool ready READ isReady NOTIFY loaded)
    Q_PROPERTY(QString problem READ problem NOTIFY loaded)
    Q_PROPERTY(int unlockedCount READ unlockedCount NOTIFY loaded)
    Q_PROPERTY(int achievementCount READ achievementCount CONSTANT)
    Q_PROPERTY(int chosenRow READ chosenRow WRITE chooseRow NOTIFY chosenChanged)
    Q_PROPERTY(QString chosenName READ chosenName NOTIFY chosenChanged)
    Q_PROPERTY(QList<int> recent READ recent NOTIFY chosenChanged)
    Q_PROPERTY(QString recentSummary READ recentSummary NOTIFY chosenChanged)
    Q_PROPERTY(QString recentInOrder READ recentInOrder NOTIFY chosenChanged)

public:
    StatisticsModel(const Context &context, Profile profile);

    /// Counts every profile's history, in the background.
    void open() override;

    const Statistics &statistics() const { return m_household->of(m_profile); }
    const Unlocks &unlocks() const { return m_unlocks; }
    QString chosenKey() const { return m_gameKeys.value(m_chosenRow); }
    void chooseKey(const QString &key) { chooseRow(static_cast<int>(m_gameKeys.indexOf(key))); }

    RowModel *rows() { return &m_rows; }
    RowModel *facts() { return &m_facts; }
    RowModel *topTen() { return &m_topTen; }
    /// The chosen game has been played only alone, and so has scores in place of matches.
    bool hasOnlyScores() const { return isAllScores(chosenKey()); }
    QString profileName() const { return m_profile.name; }
    bool isReady() const { return m_ready; }
    QString problem() const { return m_problem; }
    int unlockedCount() const;
    static int achievementCount() { return static_cast<int>(achievements().size()); }
    int chosenRow() const { return m_chosenRow; }
    void chooseRow(int row);
    QString chosenName() const;
    /// The oldest first: 1 for a win, 0 for a draw and -1 for a loss.
    QList<int> recent() const;
    QString recentSummary() const;
    QString recentInOrder() const;

    /// Of the chosen game.
    Q_INVOKABLE void openHistory();
    Q_INVOKABLE void openDetails();
    Q_INVOKABLE void openAchievements();

Q_SIGNALS:
    void loaded();
    void chosenChanged();

private:
    void publish();
    bool isAllScores(const QString &key) const;
    bool hasScoresButNoMatches(const QString &key) const;
    const Tally &chosenTally() const { return StatisticsFacts::tallyOf(statistics(), chosenKey()); }

    Profile m_profile;
    std::shared_ptr<const Household> m_household = std::make_shared<Household>();
    Unlocks m_unlocks;
    SoloRecords m_soloRecords;
    bool m_ready = false;
    QString m_problem;
    QStringList m_gameKeys; // The first is empty, for all games.
    int m_chosenRow = 0;
    Rows<TableRow> m_rows{this};
    Rows<FactRow> m_facts{this};
    Rows<TableRow> m_topTen{this};
};

} // namespace gameverse
