#include "features/online/OnlineSession.h"

#include "features/online/OnlineWords.h"
#include "match/DrawOffer.h"
#include "online/Takeback.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

using namespace std::chrono_literals;

OnlineSession::OnlineSession(const Context &context, Client &client)
    : MatchPresenter(context, "online/NetworkMatch", MatchPlan::of(client.remoteMatch()->match()))
    , m_client(client)
{
    allow({.hints = false, .undo = false});
    connect(&client, &Client::statusChanged, this, &OnlineSession::followConnection);
    connect(&client, &Client::refused, this, [this](const QString &reason) {
        m_awaitsRematch = m_client.awaitsRematch();
        m_hasCalledOff = false;
        showAgain();
        refuse(reason);
    });
    connect(&m_drawOffer, &DrawOfferModel::accepted, this, [this] { answer(true); });
    connect(&m_drawOffer, &DrawOfferModel::declined, this, [this] { answer(false); });
    connect(&client, &Client::unsent, this,
            [this] { refuse(tr("That cannot be sent, as there is no connection.")); });
    connect(&m_stall, &StallWatch::changed, this, &OnlineSession::noticeChanged);
    connect(&m_stall, &StallWatch::refused, this, &OnlineSession::refuse);
    // Queued, so that it is said after the news that has brought it.
    connect(
        &m_stall, &StallWatch::alerted, this,
        [this](const QString &notice) {
            m_context.mixer.play(Cue::Count);
            m_context.announcer.say(notice);
            m_context.navigator.callForAttention();
        },
        Qt::QueuedConnection);
    // Only the referee can say that the time is up.
    connect(&m_clock, &MatchClock::ranOut, &m_clock, &MatchClock::stop);
    connect(&m_countdown, &QTimer::timeout, this, &OnlineSession::noticeChanged);
    connect(this, &MatchPresenter::changed, this, [this] {
        trouble().isEmpty() ? m_countdown.stop() : m_countdown.start(250ms);
        Q_EMIT noticeChanged();
        if (isInTouch())
            closeDialog("stopWaiting");
        if (!mayCallOff())
            closeDialog("callOff");
        // The player may well have turned to something else while waiting.
        if (m_input.isOpen() || isRoundOver())
            m_context.navigator.callForAttention();
    });
}

void OnlineSession::answer(bool accepts)
{
    if (!m_client.remoteMatch())
        return;
    m_news->takebackAskedBy ? m_client.answerTakeback(accepts) : m_client.answerDraw(accepts);
}

void OnlineSession::close()
{
    MatchPresenter::close();
    disconnect(&m_client, nullptr, this, nullptr);
    disconnect(&m_client, nullptr, &m_phrases, nullptr);
    m_stall.stop();
    m_countdown.stop();
}

void OnlineSession::setProblem(const QString &problem)
{
    if (std::exchange(m_problem, problem) != problem)
        Q_EMIT noticeChanged();
}

QString OnlineSession::notice() const
{
    return paragraphOf({m_awaitsRematch ? rematchNote() : trouble(), m_stall.notice(), m_problem});
}

void OnlineSession::askToLeave()
{
    ask(false);
}

void OnlineSession::askToQuit()
{
    ask(true);
}

void OnlineSession::ask(bool isQuitting)
{
    m_isQuitting = isQuitting;
    Q_EMIT changed();
    if (isCommitted() && !isInTouch())
        openDialog("stopWaiting");
    else if (isCommitted())
        openDialog(mayCallOff() ? "callOff" : "concede");
    else if (isResultHeld())
        showResult();
    else
        leave();
}

void OnlineSession::closeQuestions()
{
    closeDialog("concede");
    closeDialog("phrases");
    closeDialog("stopWaiting");
}

// The position is the same, so a piece that is picked stays so, and one that is hidden likewise.
void OnlineSession::showAgain()
{
    if (isShownToTakeMove() == takesMove()) {
        showSeats();
        return;
    }
    showPosition(takesMove());
    m_input.hideFleetingPieces();
}

bool OnlineSession::takesMove() const
{
    return isInTouch() && m_client.remoteMatch()->isOwnTurn() && !m_client.awaitsMove();
}

bool OnlineSession::play(const QString &move)
{
    if (!takesMove()) {
        refuseOutOfTurn();
        return false;
    }
    Position next = m_match.position();
    if (const auto refusal = next.play(move.toStdString())) {
        refuse(translated(refusal->reason));
        return false;
    }
    m_client.move(next.lastStep().notation);
    showAgain();
    return true;
}

void OnlineSession::offerDraw()
{
    if (const auto refusal = refusalOfDrawOffer(m_match))
        refuse(translated(refusal->reason));
    else if (takesMove())
        m_client.offerDraw();
    else
        refuseOutOfTurn();
}

void OnlineSession::refuseHelp()
{
    refuse(tr("A network match has no hints."));
}

void OnlineSession::askTakeback()
{
    if (!isCommitted() || !isInTouch() || m_client.awaitsMove())
        refuseOutOfTurn();
    else if (m_news->takebackAskedBy)
        refuse(tr("A request for a takeback waits for its answer."));
    else if (!allowsTakebacks())
        refuse(m_news->isRated ? tr("A rated game has no takebacks.")
                               : tr("The other player's program or the referee has no takebacks."));
    else if (const auto refusal = refusalOfTakeback(m_match, m_plan.playerOne))
        refuse(translated(refusal->reason));
    else
        m_client.askTakeback();
}

void OnlineSession::callOff()
{
    if (m_isQuitting)
        Q_EMIT quitConfirmed();
    m_hasCalledOff = isCommitted();
    if (m_hasCalledOff)
        m_client.callOff();
}

void OnlineSession::review()
{
    if (!canReview())
        return;
    releaseResult();
    m_context.routes.openReview({m_match, m_plan.seats});
}

bool OnlineSession::canSave() const
{
    return canReview() && fileFormatOf(m_plan.game->key).has_value();
}

void OnlineSession::askToSave()
{
    if (!canSave())
        return;
    releaseResult();
    m_saver.hold({m_match, m_plan.seats});
    openDialog("save");
}

void OnlineSession::concede()
{
    if (m_isQuitting)
        Q_EMIT quitConfirmed();
    if (isCommitted())
        m_client.concede();
}

void OnlineSession::stopWaiting()
{
    if (m_isQuitting)
        concede();
    else if (!isInTouch())
        m_client.stopWaiting();
}

void OnlineSession::askRematch()
{
    if (!canRematch() || std::exchange(m_awaitsRematch, true))
        return;
    Q_EMIT rematchAsked();
    m_client.askRematch();
    Q_EMIT changed();
    if (!m_news->presence[rival()].wantsRematch)
        tellOfRematch();
}

void OnlineSession::leave()
{
    if (!isCommitted())
        Q_EMIT left({});
}

void OnlineSession::refuseOutOfTurn()
{
    if (m_awaitsRematch)
        refuse(rematchNote());
    else if (isRoundOver())
        showResult();
    else if (!isInTouch())
        refuse(trouble());
    else if (!isSeated())
        refuse(tr("You are only watching."));
    else
        refuse(m_client.awaitsMove() ? tr("Your move is on its way.") : m_narrator.turnSentence());
}

std::pair<QString, QString> OnlineSession::endingWords() const
{
    return m_news ? words().ending(resultHeadline()) : std::pair<QString, QString>();
}

QStringList OnlineSession::endingDetails() const
{
    if (!m_match.isRoundOver())
        return {m_cutShortBy};
    QStringList sentences = resultDetails();
    if (endingTitle() != resultHeadline())
        sentences << m_narrator.turnSentence();
    sentences << words().ratingChanges() << words().score();
    sentences.removeAll(QString());
    return sentences;
}

bool OnlineSession::isResultUnseen() const
{
    return isRecorded() && !m_news->presence[rival()].isPresent
        && !m_news->presence[rival()].hasLeft;
}

bool OnlineSession::canRematch() const
{
    return isRecorded() && !isTournamentGame() && isInTouch()
        && m_news->presence[rival()].isPresent;
}

QString OnlineSession::rematchNote() const
{
    if (!isRecorded() || isTournamentGame())
        return {};
    const protocol::Presence &other = m_news->presence[rival()];
    if (other.hasLeft)
        return tr("%1 has left.").arg(nameOf(rival()));
    if (!canRematch())
        return tr("%1 cannot be reached.").arg(nameOf(rival()));
    if (m_awaitsRematch)
        return tr("Waiting for %1 to accept a rematch.").arg(nameOf(rival()));
    return other.wantsRematch ? tr("%1 would like a rematch.").arg(nameOf(rival())) : QString();
}

QString OnlineSession::trouble() const
{
    if (!m_news || isRoundOver())
        return {};
    if (!isInTouch())
        return tr("The connection to the referee is lost. Trying again for %n more second(s).",
                  nullptr, OnlineWords::secondsIn(m_client.patienceLeft()));
    QStringList sentences;
    for (const Side side : bothSides) {
        if (m_plan.seats[side].whereabouts == Whereabouts::Away)
            sentences << tr("%1 has lost the connection, and has %n second(s) to come back.",
                            nullptr,
                            OnlineWords::secondsIn(m_graceEnds[side] - m_context.clock.steady()))
                             .arg(nameOf(side));
    }
    return paragraphOf(sentences);
}

} // namespace gameverse
