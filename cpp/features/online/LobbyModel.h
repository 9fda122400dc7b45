// A referee's lobby as it changes: its games and, at a server, its players, tournaments and
// leaders.
#pragma once

#include "features/online/OnlineScreen.h"
#include "shell/models/TableModel.h"

namespace gameverse {

/// Its dialog is "forget".
class LobbyModel : public gameverse::OnlineScreen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *view READ view CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *leadersGame READ leadersGame CONSTANT)
    Q_PROPERTY(gameverse::TableModel *table READ table CONSTANT)
    Q_PROPERTY(bool atServer READ isAtServer NOTIFY changed)
    Q_PROPERTY(QString identity READ identity NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)
    Q_PROPERTY(int current MEMBER m_current NOTIFY currentChanged)

public:
    LobbyModel(const Context &context, OnlinePlay &network);

    void open() override { subscribe(); }

    ChoiceModel *view() { return &m_view; }
    ChoiceModel *leadersGame() { return &m_leadersGame; }
    TableModel *table() { return &m_table; }
    bool isAtServer() const { return m_view.names().size() > 1; }
    /// The player's name and tag.
    QString identity() const;
    QString summary() const;

    /// Joins or watches the game, challenges the player, or opens the tournament.
    Q_INVOKABLE void choose(int row);
    /// What is wrong with the ID, if anything.
    Q_INVOKABLE QString enterId(const QString &text, bool watches);
    Q_INVOKABLE void setUpSeek();
    Q_INVOKABLE void setUpTournament();
    Q_INVOKABLE void forgetMe() { client().lobby().askToBeForgotten(); }

Q_SIGNALS:
    void changed();
    void currentChanged();
    /// What was in the current row is now in that one.
    void currentMoved(int row);

private:
    void subscribe();
    void askForLeaders();
    void takeGames(const QList<protocol::Listing> &games, int total);
    void takePeople();
    void announce(const QString &news);
    void refresh();
    TableContents contents() const;
    QStringList rowIds() const;
    void enter(const protocol::Listing &game);

    ChoiceModel m_view{this};
    ChoiceModel m_leadersGame{this};
    TableModel m_table{this};
    std::optional<QList<protocol::Listing>> m_games; // None until the first list.
    int m_totalGames = 0;
    std::optional<QList<protocol::Visit>> m_others;
    QStringList m_rowIds;
    int m_current = 0;
    QTimer m_minutes;
};

} // namespace gameverse
