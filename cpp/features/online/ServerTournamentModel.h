// A tournament on a server: who has entered, and then how it stands.
#pragma once

#include "features/online/OnlineScreen.h"
#include "shell/tournament/TournamentTables.h"

namespace gameverse {

/// Its dialog is "withdraw".
class ServerTournamentModel : public gameverse::OnlineScreen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *view READ view CONSTANT)
    Q_PROPERTY(gameverse::TableModel *table READ table CONSTANT)
    Q_PROPERTY(gameverse::RowModel *bracket READ bracket CONSTANT)
    Q_PROPERTY(QString terms READ terms NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(QStringList roundNames MEMBER m_roundNames NOTIFY changed)
    Q_PROPERTY(QStringList podium MEMBER m_podium NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString nextText READ nextText NOTIFY changed)
    Q_PROPERTY(bool canGoOn READ canGoOn NOTIFY changed)
    Q_PROPERTY(bool entered READ isEntered NOTIFY changed)

public:
    ServerTournamentModel(const Context &context, OnlinePlay &network, QString id);

    static QStringList rulesOf(TournamentFormat format);
    /// In the form in which a tournament at home is put into words. It must have begun.
    static StoredTournament asStored(const protocol::TournamentNews &news);

    void open() override;

    ChoiceModel *view() { return &m_view; }
    TableModel *table() { return &m_table; }
    RowModel *bracket() { return &m_bracket; }
    QString terms() const;
    QStringList rules() const { return m_news ? rulesOf(m_news->format) : QStringList(); }
    QString status() const { return paragraphOf({standing(), deadline()}); }
    /// What goOn() does.
    QString nextText() const;
    bool canGoOn() const { return m_news && (!isEntered() || m_news->dueBy); }
    bool isEntered() const { return m_news && m_news->holdsYou(); }

    /// Enters, plays the game that is due, or goes back.
    Q_INVOKABLE void goOn();
    Q_INVOKABLE void askToWithdraw();
    Q_INVOKABLE void withdraw();

Q_SIGNALS:
    void changed();

private:
    bool mayEnter() const;
    void follow();
    void refresh();
    QString standing() const;
    QString deadline() const;

    QString m_id;
    std::optional<protocol::TournamentNews> m_news;
    QString m_standingSaid;
    QStringList m_roundNames;
    QStringList m_podium;
    ChoiceModel m_view{this};
    TableModel m_table{this};
    Rows<TieRow> m_bracket{this};
    QTimer m_ticking;
};

} // namespace gameverse
