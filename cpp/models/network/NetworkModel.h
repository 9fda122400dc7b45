// Play between computers as the player goes through it: which screen follows from what.
#pragma once

#include "LobbyModel.h"
#include "MatchRecorder.h"
#include "Navigator.h"
#include "NewGameModel.h"
#include "QuitGuard.h"

namespace gameverse {

class NetworkModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.network")
    Q_PROPERTY(gameverse::NewGameModel *newGame READ newGame CONSTANT)
    Q_PROPERTY(gameverse::LobbyModel *lobby READ lobby CONSTANT)
    Q_PROPERTY(gameverse::NetworkMatch *match READ match CONSTANT)
    Q_PROPERTY(gameverse::QuitGuard *quitGuard READ quitGuard CONSTANT)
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
    Q_PROPERTY(QString spelledGameId READ spelledGameId NOTIFY changed)
    Q_PROPERTY(QString invitation READ invitation NOTIFY changed)
    Q_PROPERTY(QString offered READ offered NOTIFY changed)

public:
    struct Services {
        Navigator &navigator;
        Announcer &announcer;
        Mixer &mixer;
        Preferences &preferences;
        ProfilesModel &profiles;
        MatchRecorder &recorder;
    };

    explicit NetworkModel(const Services &services, QObject *parent = nullptr);

    /// Fills in the first screen, which is about to open.
    void prepare(const QString &playerName);
    /// Takes up a seat that the program held when it last ended, if there is one.
    void resumeSeat();

    NetworkSession &session() { return m_session; }
    NewGameModel *newGame() { return &m_newGame; }
    LobbyModel *lobby() { return &m_lobby; }
    NetworkMatch *match() { return &m_match; }
    QuitGuard *quitGuard() { return &m_quitGuard; }
    QString problem() const { return paragraphOf({m_warning, m_problem}); }
    /// What is being waited for, if anything.
    QString activity() const;
    bool isOnline() const { return client().status() == Client::Status::Online; }
    bool isHosting() const { return m_session.isHosting(); }
    bool mayCreate() const { return isHosting() || client().mayCreate(); }
    QString address() const;
    QString gameKey() const { return toQString(m_waitingAt.setup.gameKey); }
    QString gameId() const { return m_waitingAt.id; }
    QString spelledGameId() const;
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
    Q_INVOKABLE void cancelGame() { m_session.client().leave(); }
    Q_INVOKABLE void returnToSeat();
    Q_INVOKABLE void stopWaiting() { m_session.stopWaiting(); }

Q_SIGNALS:
    void changed();
    void nameChanged();
    void typedInvitationChanged();

private:
    const Client &client() const { return m_session.client(); }
    bool checkName();
    std::optional<QUrl> startHosting();
    void followConnection();
    void enter(const QString &gameId, bool watches);
    void followTable();
    void part(const Parting &parting, bool wasSeated);
    void record(int number, qint64 durationMs);
    void leaveMatch(const QString &news);
    void backToLobby();
    void show(Navigator::Screen screen);
    void tidyAfter(Navigator::Screen closed);
    void complain(const QString &problem);
    void warn(const QString &warning);
    void forgetProblem();
    NetworkSession::Player player() const;

    Services m_services;
    NetworkSession m_session;
    NewGameModel m_newGame;
    LobbyModel m_lobby{this};
    NetworkMatch m_match;
    QuitGuard m_quitGuard{m_session, m_match, this};
    QString m_name;
    QString m_typedInvitation;
    QString m_problem;
    QString m_warning; // It outlasts the screen on which it came up.
    QString m_partingNews;
    protocol::Listing m_waitingAt;
    bool m_hasCopied = false;
};

} // namespace gameverse
