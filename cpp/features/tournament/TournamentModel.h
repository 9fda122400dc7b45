// One tournament: how it stands, and the way into each of its games.
#pragma once

#include "features/tournament/UnwatchedGames.h"
#include "shell/files/ExportModel.h"
#include "shell/models/ChoiceModel.h"
#include "shell/navigation/ScreenModel.h"
#include "shell/tournament/TournamentTables.h"

namespace gameverse {

/// It shows only what the data file has. Its dialogs are "withdraw" and "export".
class TournamentModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *view READ view CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *watching READ watching CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *leaver READ leaver CONSTANT)
    Q_PROPERTY(gameverse::TableModel *table READ table CONSTANT)
    Q_PROPERTY(gameverse::RowModel *bracket READ bracket CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *exporter READ exporter CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString formatName READ formatName CONSTANT)
    Q_PROPERTY(QString rules READ rules CONSTANT)
    Q_PROPERTY(QStringList roundNames READ roundNames CONSTANT)
    Q_PROPERTY(bool hasComputerGames READ hasComputerGames CONSTANT)
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QStringList podium READ podium NOTIFY changed)
    Q_PROPERTY(QString nextText READ nextText NOTIFY changed)
    Q_PROPERTY(int currentRow READ currentRow NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    TournamentModel(const Context &context, StoredTournament tournament);

    void open() override { reveal(); }
    void reveal() override;
    void close() override;

    const StoredTournament &tournament() const { return m_tournament; }
    ChoiceModel *view() { return &m_view; }
    /// Whether games between computers play themselves, or wait to be watched.
    ChoiceModel *watching() { return &m_watching; }
    ChoiceModel *leaver() { return &m_leaver; }
    TableModel *table() { return &m_table; }
    RowModel *bracket() { return &m_bracket; }
    SaveModel *exporter() { return &m_exporter; }
    QString title() const { return m_tournament.name; }
    QString formatName() const;
    QString rules() const;
    QStringList roundNames() const;
    bool hasComputerGames() const;
    bool isOver() const { return m_tournament.state.isOver(); }
    QString status() const;
    QStringList podium() const { return TournamentWords(m_tournament).podium(); }
    /// What playNext() does.
    QString nextText() const;
    /// The row of the table to start on.
    int currentRow() const;
    /// While there is one, no game starts.
    QString problem() const;

    /// A game with a person in it, or else one to watch. Once it is over, this leaves.
    Q_INVOKABLE void playNext();
    /// Plays, watches or replays the game with that number.
    Q_INVOKABLE void openGame(int number);
    Q_INVOKABLE void askToWithdraw();
    Q_INVOKABLE void withdraw();
    Q_INVOKABLE void retry();

Q_SIGNALS:
    void changed();

private:
    bool isShowing() const;
    bool isBetweenComputers(int number) const;
    std::optional<int> nextGame() const;
    void load();
    void show(const StoredTournament &tournament);
    void refresh();
    void fail(const QString &problem);
    void start(const FixturePlan &game);
    void replay(const FixturePlan &game);

    StoredTournament m_tournament;
    std::optional<int> m_opened; // The game that has a session, or is about to.
    QString m_problem;
    QString m_statusSaid;
    bool m_isClosed = false;
    ChoiceModel m_view{this};
    ChoiceModel m_watching{this};
    ChoiceModel m_leaver{this};
    TableModel m_table{this};
    Rows<TieRow> m_bracket{this};
    ExportModel m_exporter{m_context, this};
    UnwatchedGames m_unwatched{m_context, this};
};

} // namespace gameverse
