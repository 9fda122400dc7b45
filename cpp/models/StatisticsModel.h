// One profile's statistics: a table of the games, and the details of the chosen one.
#pragma once

#include "AchievementRepository.h"
#include "RowModel.h"
#include "SoloFacts.h"
#include "Store.h"

namespace gameverse {

class StatisticsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.statistics")
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(gameverse::RowModel *facts READ facts CONSTANT)
    Q_PROPERTY(gameverse::RowModel *topTen READ topTen CONSTANT)
    Q_PROPERTY(bool solo READ isSolo NOTIFY chosenChanged)
    Q_PROPERTY(QString profileName READ profileName NOTIFY loaded)
    Q_PROPERTY(bool ready READ isReady NOTIFY loaded)
    Q_PROPERTY(QString problem READ problem NOTIFY loaded)
    Q_PROPERTY(int chosenRow READ chosenRow WRITE chooseRow NOTIFY chosenChanged)
    Q_PROPERTY(QString chosenName READ chosenName NOTIFY chosenChanged)
    Q_PROPERTY(QList<int> recent READ recent NOTIFY chosenChanged)
    Q_PROPERTY(QString recentSummary READ recentSummary NOTIFY chosenChanged)
    Q_PROPERTY(QString recentInOrder READ recentInOrder NOTIFY chosenChanged)

public:
    explicit StatisticsModel(Store &store, QObject *parent = nullptr);

    /// Counts the profile's history afresh, in the background.
    void open(const Profile &profile);

    const Profile &profile() const { return m_profile; }
    const Statistics &statistics() const { return m_statistics; }
    const Unlocks &unlocks() const { return m_unlocks; }
    /// The first is empty, for all games.
    const QStringList &gameKeys() const { return m_gameKeys; }
    QString chosenKey() const { return m_gameKeys.value(m_chosenRow); }
    void chooseKey(const QString &key) { chooseRow(static_cast<int>(m_gameKeys.indexOf(key))); }

    RowModel *rows() { return &m_rows; }
    RowModel *facts() { return &m_facts; }
    RowModel *topTen() { return &m_topTen; }
    /// The chosen game has been played only alone, and so has scores in place of matches.
    bool isSolo() const;
    QString profileName() const { return m_profile.name; }
    bool isReady() const { return m_ready; }
    QString problem() const { return m_problem; }
    int chosenRow() const { return m_chosenRow; }
    void chooseRow(int row);
    QString chosenName() const;
    /// The oldest first: 1 for a win, 0 for a draw and -1 for a loss.
    QList<int> recent() const;
    QString recentSummary() const;
    QString recentInOrder() const;

Q_SIGNALS:
    void loaded();
    void chosenChanged();

private:
    void publish();
    bool hasOnlyScores(const QString &key) const;
    const Tally &chosenTally() const { return StatisticsFacts::tallyOf(m_statistics, chosenKey()); }

    Store &m_store;
    Profile m_profile;
    std::unique_ptr<QObject> m_request; // Replacing it drops the reply to an earlier request.
    Statistics m_statistics;
    Unlocks m_unlocks;
    SoloRecords m_soloRecords;
    bool m_ready = false;
    QString m_problem;
    QStringList m_gameKeys;
    int m_chosenRow = 0;
    Rows<TableRow> m_rows{this};
    Rows<FactRow> m_facts{this};
    Rows<TableRow> m_topTen{this};
};

} // namespace gameverse
