// A profile's matches, the newest first, a page at a time.
#pragma once

#include "ChoiceModel.h"
#include "MatchRepository.h"
#include "ReplayModel.h"
#include "RowModel.h"
#include "Store.h"
#include "TableRow.h"

namespace gameverse {

class HistoryModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.history")
    Q_PROPERTY(gameverse::ChoiceModel *game READ game CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *result READ result CONSTANT)
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(int page READ page NOTIFY loaded)
    Q_PROPERTY(bool hasNext READ hasNext NOTIFY loaded)
    Q_PROPERTY(QString summary READ summary NOTIFY loaded)

public:
    static constexpr int pageSize = 8;

    explicit HistoryModel(Store &store, QObject *parent = nullptr);

    /// The empty key stands for all games.
    void open(const Profile &profile, const QStringList &gameKeys, const QString &chosenKey);

    ChoiceModel *game() { return &m_game; }
    ChoiceModel *result() { return &m_result; }
    RowModel *rows() { return &m_rows; }
    int page() const { return static_cast<int>(m_trail.size()) + 1; }
    bool hasNext() const { return m_next.has_value(); }
    /// Which page this is, or why it is empty.
    QString summary() const { return m_summary; }

    Q_INVOKABLE void nextPage();
    Q_INVOKABLE void previousPage();
    /// Ends in either replayWanted() or refused().
    Q_INVOKABLE void replay(int row);

Q_SIGNALS:
    void loaded();
    void replayWanted(const gameverse::PastMatch &past);
    void refused(const QString &reason);

private:
    using Trail = QList<HistoryQuery::Bookmark>; // Where each earlier page ended.

    void load(const Trail &trail);
    void show(const Trail &trail, const QList<StoredMatch> &matches, const QString &whenEmpty);
    static TableRow rowOf(const StoredMatch &match);

    Store &m_store;
    Profile m_profile;
    std::unique_ptr<QObject> m_request; // Replacing it drops the reply to an earlier request.
    ChoiceModel m_game{this};
    ChoiceModel m_result{this};
    Rows<TableRow> m_rows{this};
    QList<StoredMatch> m_matches;
    Trail m_trail;
    std::optional<HistoryQuery::Bookmark> m_next;
    QString m_summary;
};

} // namespace gameverse
