// The household's tournaments, to be opened, begun or deleted.
#pragma once

#include "services/storage/TournamentRepository.h"
#include "shell/models/TableModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

/// Its dialog is "delete".
class TournamentsModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::TableModel *table READ table CONSTANT)
    Q_PROPERTY(QString chosenName READ chosenName NOTIFY dialogsChanged)

public:
    explicit TournamentsModel(const Context &context);

    void open() override { load(); }
    void reveal() override { load(); }

    TableModel *table() { return &m_table; }
    QString chosenName() const { return m_chosen.name; }

    void enter(const StoredTournament &tournament);
    Q_INVOKABLE void create();
    Q_INVOKABLE void openTournament(int row);
    Q_INVOKABLE void askToDelete(int row);
    Q_INVOKABLE void remove();

Q_SIGNALS:
    void loaded();

private:
    void load();
    void show(const QList<ListedTournament> &tournaments, const QString &whenEmpty);

    QList<ListedTournament> m_tournaments;
    ListedTournament m_chosen;
    TableModel m_table{this};
};

} // namespace gameverse
