#include "features/online/OnlineSession.h"

#include "match/DrawOffer.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/HistoryEntry.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;
using protocol::MatchNews;

int secondsIn(std::chrono::nanoseconds time)
{
    return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
}

/// Two people who have never made a profile are both called Player 1.
Seats seatsOf(const MatchNews &news, const Match &match)
{
    Seats seats;
    for (const Side side : bothSides) {
        Seat &seat = seats[side];
        seat.name = news.names[side];
        if (side == news.you) {
            seat.profile = ProfileKey();
            continue;
        }
        seat.whereabouts = news.presence[side].isPresent ? Whereabouts::Remote : Whereabouts::Away;
        if (toQString(seat.name).compare(toQString(news.names[opposite(side)]), Qt::CaseInsensitive)
            == 0)
            seat.name =
                (news.you ? OnlineSession::tr("Opponent") : translated(match.sides()[side].name))
                    .toStdString();
    }
    return seats;
}

} // namespace

OnlineSession::OnlineSession(const Context &context, Client &client)
    : MatchPresenter(context, "online/NetworkMatch", MatchPlan::of(client.remoteMatch()->match()))
    , m_client(client)
{
    allow({.hints = false, .undo = false});
    connect(&client, &Client::statusChanged, this, &OnlineSession::followConnection);
    connect(&client, &Client::refused, this, [this](const QString &reason) {
        m_awaitsRematch = false;
        showAgain();
        refuse(reason);
    });
    connect(&m_drawOffer, &DrawOfferModel::accepted, this, [this] { m_client.answerDraw(true); });
    connect(&m_drawOffer, &DrawOfferModel::declined, this, [this] { m_client.answerDraw(false); });
    // Only the referee can say that the time is up.
    connect(&m_clock, &MatchClock::ranOut, &m_clock, &MatchClock::stop);
    connect(&m_countdown, &QTimer::timeout, this, &OnlineSession::noticeChanged);
    connect(this, &MatchPresenter::changed, this, [this] {
        trouble().isEmpty() ? m_countdown.stop() : m_countdown.start(250ms);
        Q_EMIT noticeChanged();
        if (isInTouch())
            closeDialog("stopWaiting");
        // The player may well have turned to something else while waiting.
        if (m_input.isOpen() || isRoundOver())
            m_context.navigator.callForAttention();
    });
}

void OnlineSession::refresh()
{
    const std::optional<MatchNews> before = std::exchange(m_news, m_client.remoteMatch()->news());
    const Match earlier = std::exchange(m_match, m_client.remoteMatch()->match());
    followNews();
    if (before && before->number == m_news->number)
        goOn(*before, earlier);
    else
        greet();
    m_wasInTouch = true;
}

void OnlineSession::followNews()
{
    m_plan = MatchPlan::of(m_match);
    m_plan.seats = seatsOf(*m_news, m_match);
    m_plan.playerOne = m_news->you.value_or(Side::First);
    for (const Side side : bothSides)
        m_graceEnds[side] = m_context.clock.steady() + m_news->presence[side].graceLeft;
    m_clock.load();
    if (!m_news->clockRuns)
        m_clock.stop();
}

void OnlineSession::greet()
{
    m_cutShortBy.clear();
    m_awaitsRematch = false;
    m_narrator.setStopped({});
    m_drawOffer.withdraw();
    showPosition(takesMove());
    faceThePlayer();
    releaseResult();
    closeDialog("result");
    Q_EMIT began();

    const QString opening = isSeated()
        ? tr("You play %1 against %2.")
              .arg(translated(m_match.sides()[m_plan.playerOne].name), nameOf(rival()))
        : tr("You are watching %1 against %2.").arg(nameOf(Side::First), nameOf(Side::Second));
    m_narrator.greet(paragraphOf({opening, trouble()}));
    if (m_match.isRoundOver()) {
        giveResult();
        return;
    }
    m_context.mixer.play(Cue::Serve);
    tellOfDrawOffer(std::nullopt, false);
}

void OnlineSession::goOn(const MatchNews &before, const Match &earlier)
{
    const bool hasMoved = m_match.steps().size() != earlier.steps().size();
    const bool hasEnded = m_match.isRoundOver() && !earlier.isRoundOver();
    if (!m_wasInTouch && !m_match.isRoundOver())
        m_context.announcer.say(tr("The connection is back."));
    if (hasMoved || hasEnded)
        showPosition(takesMove());
    else
        showAgain();

    if (hasMoved)
        tellOfMove(earlier.position().outcome().points);
    tellOfDrawOffer(before.drawOfferedBy, hasMoved);
    if (!hasEnded) {
        m_match.isRoundOver() ? tellOfRematch() : tellOfPlayers(before);
        return;
    }
    if (m_news->ending != RoundEnding::None)
        m_narrator.report(translated(m_match.position().outcome().reason));
    giveResult();
}

void OnlineSession::giveResult()
{
    m_rematchNoteTold = rematchNote();
    closeQuestions();
    // The referee has timed it.
    FinishedMatch entry = historyEntryOf(m_plan, m_match);
    entry.common.durationMs = m_news->played.count();
    entry.common.completedAt = m_context.clock.wall();
    entry.common.startedAt = entry.common.completedAt - entry.common.durationMs;
    Q_EMIT finished({entry, isSeated()});
    tellOfEnd();
}

void OnlineSession::tellOfPlayers(const MatchNews &before)
{
    for (const Side side : bothSides) {
        const bool isPresent = m_news->presence[side].isPresent;
        if (side != m_news->you && isPresent != before.presence[side].isPresent)
            m_context.announcer.say(isPresent ? tr("%1 is back.").arg(nameOf(side)) : trouble());
    }
}

void OnlineSession::tellOfRematch()
{
    const QString note = rematchNote();
    if (std::exchange(m_rematchNoteTold, note) == note)
        return;
    if (m_awaitsRematch && m_news->presence[rival()].hasLeft)
        Q_EMIT left(note);
    else
        m_context.announcer.say(note);
}

void OnlineSession::tellOfDrawOffer(std::optional<Side> earlierOfferer, bool hasMoved)
{
    const std::optional<Side> offerer = m_news->drawOfferedBy;
    if (offerer == earlierOfferer)
        return;
    m_drawOffer.withdraw();
    if (!offerer) {
        if (!m_match.isRoundOver() && !hasMoved)
            m_narrator.report(translated(drawDeclinedBy(m_plan.seats[opposite(*earlierOfferer)])));
    } else if (offerer == m_news->you) {
        m_narrator.report(tr("You have offered a draw."));
    } else if (isSeated()) {
        m_drawOffer.receive(tr("%1 offers a draw. Do you accept?").arg(nameOf(*offerer)));
    } else {
        m_narrator.report(tr("%1 offers a draw.").arg(nameOf(*offerer)));
    }
}

void OnlineSession::followConnection()
{
    if (m_client.status() != Client::Status::Reconnecting)
        return;
    m_clock.stop();
    showAgain();
    tellOfRematch();
    if (std::exchange(m_wasInTouch, false) && !isRoundOver()) {
        m_context.mixer.play(Cue::Error);
        m_context.announcer.say(trouble());
    }
}

void OnlineSession::cutShort(const QString &cause)
{
    m_drawOffer.withdraw();
    m_clock.stop();
    if (m_match.isRoundOver()) {
        Q_EMIT changed();
        if (m_awaitsRematch)
            Q_EMIT left(tr("There can be no rematch."));
        return;
    }
    m_cutShortBy = cause;
    m_narrator.setStopped(tr("Game over."));
    m_narrator.report({});
    showAgain();
    m_context.mixer.play(Cue::Draw);
    closeQuestions();
    holdResult();
}

void OnlineSession::close()
{
    MatchPresenter::close();
    disconnect(&m_client, nullptr, this, nullptr);
    m_countdown.stop();
}

void OnlineSession::setProblem(const QString &problem)
{
    m_problem = problem;
    Q_EMIT noticeChanged();
}

QString OnlineSession::notice() const
{
    return paragraphOf({m_awaitsRematch ? rematchNote() : trouble(), m_problem});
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
    if (isCommitted())
        openDialog(isInTouch() ? "concede" : "stopWaiting");
    else if (isRoundOver() && !m_awaitsRematch)
        showResult();
    else
        leave();
}

void OnlineSession::closeQuestions()
{
    closeDialog("concede");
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
    refuse(tr("A network match has no hints and no undo."));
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
    const RoundEnding ending = m_match.record().ending;
    if (!m_match.isRoundOver() || ending == RoundEnding::OutOfTime
        || ending == RoundEnding::Abandoned)
        return {tr("Game over"), tr("Close")};
    if (!isSeated())
        return {resultHeadline(), tr("Close")};
    if (m_match.result() == Result::Draw)
        return {resultHeadline(), tr("Good Game!")};
    if (m_match.result() == winFor(m_plan.playerOne))
        return {tr("You won"), tr("Victory!")};
    return {tr("You lost"), tr("Well Played!")};
}

QStringList OnlineSession::endingDetails() const
{
    if (!m_match.isRoundOver())
        return {m_cutShortBy};
    QStringList sentences = resultDetails();
    if (endingTitle() != resultHeadline())
        sentences << m_narrator.turnSentence();
    return sentences;
}

bool OnlineSession::isResultUnseen() const
{
    return isRecorded() && !m_news->presence[rival()].isPresent
        && !m_news->presence[rival()].hasLeft;
}

bool OnlineSession::canRematch() const
{
    return isRecorded() && isInTouch() && m_news->presence[rival()].isPresent;
}

QString OnlineSession::rematchNote() const
{
    if (!isRecorded())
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
                  nullptr, secondsIn(m_client.patienceLeft()));
    QStringList sentences;
    for (const Side side : bothSides) {
        if (m_plan.seats[side].whereabouts == Whereabouts::Away)
            sentences << tr("%1 has lost the connection, and has %n second(s) to come back.",
                            nullptr,
                            secondsIn(std::max(Clock::Time(),
                                               m_graceEnds[side] - m_context.clock.steady())))
                             .arg(nameOf(side));
    }
    return paragraphOf(sentences);
}

} // namespace gameverse
