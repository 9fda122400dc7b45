// A match that a referee keeps, as one of its players or a spectator meets it.
#pragma once

#include "features/online/OnlineMatchWords.h"
#include "features/online/PhraseModel.h"
#include "features/online/StallWatch.h"
#include "shell/board/MatchPresenter.h"
#include "shell/files/GameSaveModel.h"

namespace gameverse {

/// Its further dialogs are "concede", "callOff", "stopWaiting", "phrases" and "save".
class OnlineSession : public gameverse::MatchPresenter {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::PhraseModel *phrases READ phrases CONSTANT)
    Q_PROPERTY(gameverse::StallWatch *stall READ stall CONSTANT)
    Q_PROPERTY(gameverse::SaveModel *saver READ saver CONSTANT)
    Q_PROPERTY(bool talks READ talks NOTIFY changed)
    Q_PROPERTY(bool mayCallOff READ mayCallOff NOTIFY changed)
    Q_PROPERTY(bool allowsTakebacks READ allowsTakebacks NOTIFY changed)
    Q_PROPERTY(bool tournamentGame READ isTournamentGame NOTIFY changed)
    Q_PROPERTY(bool canReview READ canReview NOTIFY changed)
    Q_PROPERTY(bool canSave READ canSave NOTIFY changed)
    Q_PROPERTY(QStringList standing READ standing NOTIFY changed)
    Q_PROPERTY(bool seated READ isSeated NOTIFY changed)
    Q_PROPERTY(bool committed READ isCommitted NOTIFY changed)
    Q_PROPERTY(bool quitting MEMBER m_isQuitting NOTIFY changed)
    Q_PROPERTY(bool recorded READ isRecorded NOTIFY changed)
    Q_PROPERTY(QString endingTitle READ endingTitle NOTIFY changed)
    Q_PROPERTY(QString endingButton READ endingButton NOTIFY changed)
    Q_PROPERTY(QStringList endingDetails READ endingDetails NOTIFY changed)
    Q_PROPERTY(bool canRematch READ canRematch NOTIFY changed)
    Q_PROPERTY(QString rematchNote READ rematchNote NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY noticeChanged)
    Q_PROPERTY(QString trouble READ trouble NOTIFY noticeChanged)

public:
    /// The client's match must have begun.
    OnlineSession(const Context &context, Client &client);

    void close() override;
    /// Even a finished match has a seat, which is given up by leaving.
    bool isEngaged() const override { return true; }
    /// Leaving a match that goes on is resigning it.
    void askToResign() override { askToLeave(); }
    Q_INVOKABLE void askToLeave() override;
    /// The same, for a window that is being closed.
    void askToQuit();
    /// What is wrong with the seat or the connection, apart from this match.
    void setProblem(const QString &problem);

    /// Follows the client's match, whose match has begun.
    void refresh();
    /// The client has lost its place. That needs no word once there is a result.
    void cutShort(const Departure &departure, const QString &cause);

    PhraseModel *phrases() { return &m_phrases; }
    StallWatch *stall() { return &m_stall; }
    SaveModel *saver() { return &m_saver; }
    /// The player has a seat at a referee that passes phrases on.
    bool talks() const
    {
        return isSeated() && !m_news->tags[m_plan.playerOne].isEmpty() && m_cutShortBy.isEmpty();
    }
    bool mayCallOff() const { return isCommitted() && m_news->mayBeCalledOff; }
    bool allowsTakebacks() const { return isCommitted() && m_news->allowsTakebacks; }
    bool isTournamentGame() const { return isSeated() && !m_news->tournamentId.isEmpty(); }
    bool canReview() const { return isRoundOver() && !m_match.steps().empty(); }
    bool canSave() const;
    QStringList standing() const { return m_news ? words().standing() : QStringList(); }
    /// No two of a seat's results have the same.
    int number() const { return m_news->number; }
    bool isSeated() const { return m_news && m_news->you; }
    /// The player cannot leave without losing.
    bool isCommitted() const { return isSeated() && !isRoundOver(); }
    bool isInTouch() const { return m_client.isInTouch(); }
    bool isRoundOver() const override { return m_match.isRoundOver() || !m_cutShortBy.isEmpty(); }
    bool isRecorded() const { return isSeated() && m_match.isRoundOver(); }
    /// The title, the first button and the text of the one dialog at the end.
    QString endingTitle() const { return endingWords().first; }
    QString endingButton() const { return endingWords().second; }
    QStringList endingDetails() const;
    bool canRematch() const;
    /// The other player is away, and so may not know the result.
    bool isResultUnseen() const;
    bool awaitsRematch() const { return m_awaitsRematch; }
    QString rematchNote() const;
    /// Whose connection is down, and for how much longer that may be.
    QString trouble() const;
    QString notice() const override;

    bool play(const QString &move) override;
    void offerDraw() override;
    Q_INVOKABLE void refuseHelp();
    Q_INVOKABLE void askTakeback();
    Q_INVOKABLE void concede();
    Q_INVOKABLE void callOff();
    Q_INVOKABLE void review();
    Q_INVOKABLE void askToSave();
    /// For when the referee cannot be reached to concede to.
    Q_INVOKABLE void stopWaiting();
    Q_INVOKABLE void askRematch();
    /// For a spectator, or once the match is over.
    Q_INVOKABLE void leave();

Q_SIGNALS:
    void began();
    /// The player has given the match up in order to close the window.
    void quitConfirmed();
    void rematchAsked();
    /// The page gives this answer to the dialog "missTournament".
    void tournamentGivenUp();
    /// The player is to leave the match for the lobby, and be told this.
    void left(const QString &news);

private:
    void begin(std::uint64_t /*seed*/) override { refresh(); }
    void ask(bool isQuitting);
    void closeQuestions();
    void greet();
    void goOn(const protocol::MatchNews &before, const Match &earlier);
    void giveResult();
    void followNews();
    void followConnection();
    void tellOfPlayers(const protocol::MatchNews &before);
    void tellOfDrawOffer(std::optional<Side> earlierOfferer, bool hasMoved);
    void tellOfTakebackRequest(std::optional<Side> earlierAsker, bool hasMoved);
    void tellOfTakeback(const Match &earlier);
    void tellOfRematch();
    void answer(bool accepts);
    void showAgain();
    void refuseOutOfTurn() override;
    bool takesMove() const;
    QString nameOf(Side side) const { return toQString(m_plan.seats[side].name); }
    Side rival() const { return opposite(m_plan.playerOne); }
    OnlineMatchWords words() const { return {*m_news, m_match}; }
    std::pair<QString, QString> endingWords() const;

    Client &m_client;
    std::optional<protocol::MatchNews> m_news;
    PerSide<Clock::Time> m_graceEnds;
    QString m_cutShortBy;
    QString m_rematchNoteTold;
    QString m_problem;
    bool m_isQuitting = false;
    bool m_wasInTouch = false;
    bool m_awaitsRematch = false;
    bool m_hasCalledOff = false;
    QTimer m_countdown;
    PhraseModel m_phrases{m_context, m_client, [this](Side side) { return nameOf(side); }, this};
    StallWatch m_stall{m_context.clock, m_client, this};
    GameSaveModel m_saver{m_context, this};
};

} // namespace gameverse
