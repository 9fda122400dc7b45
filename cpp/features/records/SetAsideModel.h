// The matches that were set aside, to be recovered, exported or deleted.
#pragma once

#include "services/storage/KeptMatchRepository.h"
#include "shell/files/ExportModel.h"
#include "shell/models/TableModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

/// Its dialogs are "export" and "delete".
class SetAsideModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::TableModel *table READ table CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *exporter READ exporter CONSTANT)
    Q_PROPERTY(QString profileName READ profileName CONSTANT)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY newsChanged)

public:
    SetAsideModel(const Context &context, Profile profile);

    void open() override { load(); }

    TableModel *table() { return &m_table; }
    SaveModel *exporter() { return &m_exporter; }
    QString profileName() const { return m_profile.name; }

    /// Makes it the kept match of its game, and goes on with it. A damaged row stays as it is.
    Q_INVOKABLE void recover(int row);
    Q_INVOKABLE void askToExport(int row);
    Q_INVOKABLE void askToDelete(int row);
    Q_INVOKABLE void remove();

Q_SIGNALS:
    void newsChanged();

private:
    void load();
    void show(const QList<SetAsideMatch> &matches, const QString &whenEmpty);
    bool choose(int row);
    void setNews(const QString &news);
    void refuse(const QString &reason);

    Profile m_profile;
    QList<SetAsideMatch> m_matches;
    SetAsideMatch m_chosen;
    TableModel m_table{this};
    ExportModel m_exporter{m_context, this};
    QString m_news;
};

} // namespace gameverse
