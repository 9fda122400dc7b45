// Play between computers as the player goes through it: which screen follows from what.
#pragma once

#include "features/online/LobbyModel.h"
#include "features/online/NewGameModel.h"
#include "features/online/QuitGuard.h"

namespace gameverse {

/// It outlasts its screens, since a host's referee may have to.
class OnlinePlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::NewGameModel *newGame READ newGame CONSTANT)
    Q_PROPERTY(gameverse::LobbyModel *lobby READ lobby CONSTANT)
    Q_PROPERTY(gameverse::OnlineSession *match READ match NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged)
    Q_PROPERTY(QString typedInvitation MEMBER m_typedInvitation NOTIFY typedInvitationChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(QString activity READ activity NOTIFY changed)
    Q_PROPERTY(bool online READ isOnline NOTIFY changed)
    Q_PROPERTY(bool hosting READ isHosting NOTIFY changed)
    Q_PROPERTY(bool mayCreate READ mayCreate NOTIFY changed)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString gameKey READ gameKey NOTIFY changed)
    Q_PROPERTY(bool copied MEMBER m_hasCopied NOTIFY changed)
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString spokenInvitation READ spokenInvitation NOTIFY changed)
    Q_PROPERTY(QString invitation READ invitation NOTIFY changed)
    Q_PROPERTY(QString offered READ offered NOTIFY changed)

public:
    explicit OnlinePlay(const Context &context);

    /// Shows the first screen.
    void open();
    bool isPastEntrance() const;
    void escapeFrom(ScreenModel &screen);
    bool mayQuitFrom(const ScreenModel &screen)
    {
        return &screen != m_entrance || m_quitGuard.mayQuit();
    }
    /// Takes up a seat that the program held when it last ended, if there is one.
    void resumeSeat();

    OnlineConnection &connection() { return m_connection; }
    NewGameModel *newGame() { return &m_newGame; }
    LobbyModel *lobby() { return &m_lobby; }
    /// Null unless one is showing.
    OnlineSession *match() const { return m_match; }
    QString problem() const { return paragraphOf({m_warning, m_problem}); }
    /// What is being waited for, if anything.
    QString activity() const;
    bool isOnline() const { return client().status() == Client::Status::Online; }
    bool isHosting() const { return m_connection.isHosting(); }
    bool mayCreate() const { return isHosting() || client().mayCreate(); }
    QString address() const;
    QString gameKey() const { return toQString(m_waitingAt.setup.gameKey); }
    QString gameId() const { return m_waitingAt.id; }
    QString spokenInvitation() const;
    QString invitation() const { return Invitation{client().address(), gameId()}.text(); }
    /// The game that is waiting for a second player.
    QString offered() const { return LobbyModel::describe(m_waitingAt.setup); }

    Q_INVOKABLE void host();
    Q_INVOKABLE void followInvitation(bool watches);
    Q_INVOKABLE void reconnect();
    Q_INVOKABLE void setUpGame();
    Q_INVOKABLE void create();
    /// Joins the game in that row of the lobby if it is waiting, and otherwise watches it.
    Q_INVOKABLE void enterRow(int row);
    /// What is wrong with the ID, if anything.
    Q_INVOKABLE QString enterId(const QString &text, bool watches);
    Q_INVOKABLE void copyInvitation();
    Q_INVOKABLE void readInvitation();
    Q_INVOKABLE void cancelGame() { m_connection.client().leave(); }
    Q_INVOKABLE void returnToSeat();
    Q_INVOKABLE void stopWaiting() { m_connection.stopWaiting(); }

Q_SIGNALS:
    void changed();
    void nameChanged();
    void typedInvitationChanged();

private:
    const Client &client() const { return m_connection.client(); }
    bool checkName();
    std::optional<QUrl> startHosting();
    void followConnection();
    void enter(const QString &gameId, bool watches);
    void followMatch();
    void part(const Departure &departure, bool wasSeated);
    void showMatch();
    void record(const SessionResult &result);
    void leaveMatch(const QString &news);
    void backToLobby();
    std::unique_ptr<ScreenModel> makeScreen(QLatin1String name);
    ScreenModel &entrance();
    bool isOn(QLatin1String name) const;
    void show(QLatin1String name);
    void tidyUp();
    void complain(const QString &problem);
    void warn(const QString &warning);
    void forgetProblem();
    OnlineConnection::Player player() const;

    const Context &m_context;
    OnlineConnection m_connection;
    NewGameModel m_newGame;
    LobbyModel m_lobby{this};
    ScreenModel *m_entrance = nullptr; // Under every other screen of network play.
    OnlineSession *m_match = nullptr;
    QuitGuard m_quitGuard{m_context.navigator, m_connection};
    QString m_name;
    QString m_typedInvitation;
    QString m_problem;
    QString m_warning; // It outlasts the screen on which it came up.
    QString m_departureNews;
    protocol::Listing m_waitingAt;
    bool m_hasCopied = false;
};

} // namespace gameverse
