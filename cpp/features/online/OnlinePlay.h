// Play between computers as the player goes through it: which screen follows from what.
#pragma once

#include "features/online/Calls.h"
#include "features/online/Keyring.h"
#include "features/online/NewGameModel.h"
#include "features/online/QuitGuard.h"

namespace gameverse {

/// It outlasts its screens, since a host's referee may have to.
class OnlinePlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::NewGameModel *newGame READ newGame CONSTANT)
    Q_PROPERTY(gameverse::Calls *calls READ calls CONSTANT)
    Q_PROPERTY(gameverse::OnlineSession *match READ match NOTIFY changed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY nameChanged)
    Q_PROPERTY(QString typedInvitation MEMBER m_typedInvitation NOTIFY typedInvitationChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(QString activity READ activity NOTIFY changed)
    Q_PROPERTY(bool online READ isOnline NOTIFY changed)
    Q_PROPERTY(bool inTournament READ isInTournament NOTIFY changed)
    Q_PROPERTY(bool hosting READ isHosting NOTIFY changed)
    Q_PROPERTY(bool mayCreate READ mayCreate NOTIFY changed)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString gameId MEMBER m_waitingId NOTIFY changed)

public:
    explicit OnlinePlay(const Context &context);

    /// Shows the first screen.
    void open();
    bool isPastEntrance() const;
    void escapeFrom(ScreenModel &screen);
    bool mayQuitFrom(const ScreenModel &screen);
    /// Takes up a seat that the program held when it last ended, if there is one.
    void resumeSeat();

    OnlineConnection &connection() { return m_connection; }
    NewGameModel *newGame() { return &m_newGame; }
    Calls *calls() { return &m_calls; }
    /// Null unless one is showing.
    OnlineSession *match() const { return m_match; }
    OnlineConnection::Player player() const;
    QString problem() const { return paragraphOf({m_warning, m_problem}); }
    /// What is being waited for, if anything.
    QString activity() const;
    bool isOnline() const { return client().status() == Client::Status::Online; }
    /// In one that has begun.
    bool isInTournament() const { return client().lobby().isInRunningTournament(); }
    bool isHosting() const { return m_connection.isHosting(); }
    bool mayCreate() const { return isHosting() || client().mayCreate(); }
    QString address() const;
    /// Of the game at which the player has last waited.
    QString gameId() const { return m_waitingId; }
    QString invitation() const { return Invitation{client().address(), gameId()}.text(); }

    Q_INVOKABLE void host();
    Q_INVOKABLE void findNearby();
    Q_INVOKABLE void followInvitation(bool watches);
    Q_INVOKABLE void reconnect();
    Q_INVOKABLE void setUpGame();
    Q_INVOKABLE void create();
    Q_INVOKABLE void cancelGame() { m_connection.client().leave(); }
    /// The answer to the dialog "missTournament".
    Q_INVOKABLE void missTournament();
    Q_INVOKABLE void returnToSeat();
    Q_INVOKABLE void stopWaiting() { m_connection.stopWaiting(); }

    // For the screens.
    void follow(const Invitation &invitation, bool watches);
    void enter(const QString &gameId, bool watches);
    void setUpChallenge(const protocol::Visit &rival);
    void seek(const std::vector<OnlineSetup> &setups);
    void openTournament(const QString &id);
    /// Comes to the tournament's game that is due.
    void attend();
    /// Complains if there is none.
    bool requireConnection();
    void complain(const QString &problem);
    /// Over the screen that is showing.
    template <class Model>
    void pushScreen()
    {
        push(std::make_unique<Model>(m_context, *this));
    }

Q_SIGNALS:
    void changed();
    void nameChanged();
    void typedInvitationChanged();

private:
    const Client &client() const { return m_connection.client(); }
    void recallChoices();
    bool checkName();
    /// Gives up a seek or a game that is waiting first.
    void whenFree(std::function<void()> act);
    void followConnection();
    void followSeek();
    void followMatch();
    void followForgetting();
    /// Closes a form or a review. The screen that is then showing.
    ScreenModel &uncoverCall();
    void part(const Departure &departure, bool wasSeated);
    void partFromWaiting(const Departure &departure);
    void showWaiting(const protocol::MatchNews &news);
    void showMatch();
    void record(const SessionResult &result);
    void leaveMatch(const QString &news);
    void backToLobby();

    ScreenModel &entrance();
    std::unique_ptr<ScreenModel> plainScreen(QLatin1String name);
    ScreenModel &place(ScreenModel &base, std::unique_ptr<ScreenModel> screen);
    void push(std::unique_ptr<ScreenModel> screen);
    /// In place of all that is over the entrance.
    void show(std::unique_ptr<ScreenModel> screen);
    ScreenModel &showLobby();
    bool isOn(QLatin1String name) const;
    bool isWaiting() const;
    void tidyUp();
    void warn(const QString &warning);
    void forgetProblem();

    const Context &m_context;
    OnlineConnection m_connection;
    Keyring m_keyring{m_context};
    NewGameModel m_newGame;
    Calls m_calls{m_context, m_connection.client(), this};
    ScreenModel *m_entrance = nullptr; // Under every other screen of network play.
    OnlineSession *m_match = nullptr;
    QuitGuard m_quitGuard{m_context.navigator, m_connection};
    QString m_name;
    QString m_typedInvitation;
    QString m_problem;
    QString m_warning; // It outlasts the screen on which it came up.
    QString m_departureNews;
    QString m_waitingId;
    QString m_tournamentId; // Of the game that the player is at.
    std::vector<OnlineSetup> m_sought;
    std::function<void()> m_onceFree;
    std::function<void()> m_onMissingTournament;
    bool m_mayMissTournament = false;
};

} // namespace gameverse
