// A profile's matches, the newest first, a page at a time.
#pragma once

#include "services/storage/MatchRepository.h"
#include "services/storage/Store.h"
#include "shell/files/ExportModel.h"
#include "shell/models/ChoiceModel.h"
#include "shell/models/RowModel.h"
#include "shell/models/TableRow.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class HistoryModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *game READ game CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *result READ result CONSTANT)
    Q_PROPERTY(gameverse::RowModel *rows READ rows CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *exporter READ exporter CONSTANT)
    Q_PROPERTY(QString profileName READ profileName CONSTANT)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY newsChanged)
    Q_PROPERTY(int pageNumber READ pageNumber NOTIFY loaded)
    Q_PROPERTY(bool hasNext READ hasNext NOTIFY loaded)
    Q_PROPERTY(QString summary READ summary NOTIFY loaded)

public:
    static constexpr int pageSize = 8;

    /// The empty key stands for all games.
    HistoryModel(const Context &context, Profile profile, const QStringList &gameKeys,
                 const QString &chosenKey);

    void close() override { m_request.reset(); }

    ChoiceModel *game() { return &m_game; }
    ChoiceModel *result() { return &m_result; }
    RowModel *rows() { return &m_rows; }
    SaveModel *exporter() { return &m_exporter; }
    QString profileName() const { return m_profile.name; }
    int pageNumber() const { return static_cast<int>(m_trail.size()) + 1; }
    bool hasNext() const { return m_next.has_value(); }
    /// Which page this is, or why it is empty.
    QString summary() const { return m_summary; }

    Q_INVOKABLE void nextPage();
    Q_INVOKABLE void previousPage();
    Q_INVOKABLE void replay(int row);
    Q_INVOKABLE void openSetAside();

Q_SIGNALS:
    void loaded();
    void newsChanged();

private:
    using Trail = QList<HistoryQuery::Bookmark>; // Where each earlier page ended.

    struct Page {
        QList<StoredMatch> matches;
        QHash<QString, QStringList> participants; ///< By uid.
    };

    void load(const Trail &trail);
    void show(const Trail &trail, const Page &page, const QString &whenEmpty);
    void setNews(const QString &news);
    void refuse(const QString &reason);
    static TableRow rowOf(const StoredMatch &match, QStringList participants);

    Profile m_profile;
    std::unique_ptr<QObject> m_request; // Replacing it drops the reply to an earlier request.
    ChoiceModel m_game{this};
    ChoiceModel m_result{this};
    Rows<TableRow> m_rows{this};
    QList<StoredMatch> m_matches;
    Trail m_trail;
    std::optional<HistoryQuery::Bookmark> m_next;
    QString m_summary;
    QString m_news;
    ExportModel m_exporter{m_context, this};
};

} // namespace gameverse
