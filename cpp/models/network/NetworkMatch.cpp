#include "NetworkMatch.h"

#include "match/DrawOffer.h"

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
        if (side == news.you)
            continue;
        seat.whereabouts = news.presence[side].isPresent ? Whereabouts::Remote : Whereabouts::Away;
        if (toQString(seat.name).compare(toQString(news.names[opposite(side)]), Qt::CaseInsensitive)
            == 0)
            seat.name =
                (news.you ? NetworkMatch::tr("Opponent") : translated(match.sides()[side].name))
                    .toStdString();
    }
    return seats;
}

} // namespace

NetworkMatch::NetworkMatch(Client &client, Announcer &announcer, Mixer &mixer, QObject *parent)
    : MatchPresenter(announcer, mixer, parent)
    , m_client(client)
    , m_announcer(announcer)
{
    connect(&client, &Client::statusChanged, this, &NetworkMatch::followConnection);
    connect(&client, &Client::refused, this, [this](const QString &reason) {
        if (!isShowing())
            return;
        m_awaitsRematch = false;
        showAgain();
        refuse(reason);
    });
    connect(&m_drawOffer, &DrawOfferModel::accepted, this, [this] { m_client.answerDraw(true); });
    connect(&m_drawOffer, &DrawOfferModel::declined, this, [this] { m_client.answerDraw(false); });
    // Only the referee can say that the time is up.
    connect(&m_clock, &MatchClock::ranOut, &m_clock, &MatchClock::stop);
    connect(&m_countdown, &QTimer::timeout, this, &NetworkMatch::troubleChanged);
    connect(this, &MatchPresenter::changed, this, [this] {
        trouble().isEmpty() ? m_countdown.stop() : m_countdown.start(250ms);
        Q_EMIT troubleChanged();
    });
}

void NetworkMatch::refresh()
{
    const std::optional<MatchNews> before = std::exchange(m_news, m_client.table()->news());
    const Match earlier = std::exchange(m_match, m_client.table()->match());
    followNews();
    if (before && before->number == m_news->number)
        goOn(*before, earlier);
    else
        begin();
    m_wasInTouch = true;
}

void NetworkMatch::followNews()
{
    m_plan = MatchPlan::of(m_match);
    m_plan.seats = seatsOf(*m_news, m_match);
    m_plan.playerOne = m_news->you.value_or(Side::First);
    for (const Side side : bothSides)
        m_graceEnds[side].setRemainingTime(m_news->presence[side].graceLeft);
    m_clock.load();
    if (!m_news->clockRuns)
        m_clock.stop();
}

void NetworkMatch::begin()
{
    m_cutShortBy.clear();
    m_awaitsRematch = false;
    m_narrator.setStopped({});
    m_drawOffer.withdraw();
    showPosition(takesMove());
    faceThePlayer();
    Q_EMIT began();

    const QString opening = isSeated()
        ? tr("You play %1 against %2.")
              .arg(translated(m_match.sides()[m_plan.playerOne].name), nameOf(rival()))
        : tr("You are watching %1 against %2.").arg(nameOf(Side::First), nameOf(Side::Second));
    m_narrator.greet(paragraphOf({opening, trouble()}));
    if (m_match.isRoundOver()) {
        finish();
        return;
    }
    m_mixer.play(Cue::Serve);
    tellOfDrawOffer(std::nullopt, false);
}

void NetworkMatch::goOn(const MatchNews &before, const Match &earlier)
{
    const bool hasMoved = m_match.steps().size() != earlier.steps().size();
    const bool hasEnded = m_match.isRoundOver() && !earlier.isRoundOver();
    if (!m_wasInTouch && !m_match.isRoundOver())
        m_announcer.say(tr("The connection is back."));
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
    finish();
}

void NetworkMatch::finish()
{
    m_rematchNoteTold = rematchNote();
    if (isSeated())
        Q_EMIT finished(m_news->number, m_news->played.count());
    tellOfEnd();
}

void NetworkMatch::tellOfPlayers(const MatchNews &before)
{
    for (const Side side : bothSides) {
        const bool isPresent = m_news->presence[side].isPresent;
        if (side != m_news->you && isPresent != before.presence[side].isPresent)
            m_announcer.say(isPresent ? tr("%1 is back.").arg(nameOf(side)) : trouble());
    }
}

void NetworkMatch::tellOfRematch()
{
    const QString note = rematchNote();
    if (std::exchange(m_rematchNoteTold, note) == note)
        return;
    if (m_awaitsRematch && m_news->presence[rival()].hasLeft)
        Q_EMIT left(note);
    else
        m_announcer.say(note);
}

void NetworkMatch::tellOfDrawOffer(std::optional<Side> earlierOfferer, bool hasMoved)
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

void NetworkMatch::followConnection()
{
    if (!isShowing() || m_client.status() != Client::Status::Reconnecting)
        return;
    m_clock.stop();
    showAgain();
    tellOfRematch();
    if (std::exchange(m_wasInTouch, false) && !isRoundOver()) {
        m_mixer.play(Cue::Error);
        m_announcer.say(trouble());
    }
}

void NetworkMatch::cutShort(const QString &cause)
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
    m_mixer.play(Cue::Draw);
    Q_EMIT roundEnded();
}

void NetworkMatch::close()
{
    m_news.reset();
    m_clock.stop();
    m_countdown.stop();
    m_drawOffer.withdraw();
    m_narrator.left({});
}

// The position is the same, so a piece that is picked stays so, and one that is hidden likewise.
void NetworkMatch::showAgain()
{
    if (m_input.isOpen() == takesMove()) {
        showSeats();
        return;
    }
    showPosition(takesMove());
    m_input.hideFleetingPieces();
}

bool NetworkMatch::takesMove() const
{
    return isInTouch() && m_client.table()->isOwnTurn() && !m_client.awaitsMove();
}

bool NetworkMatch::play(const QString &move)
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

void NetworkMatch::offerDraw()
{
    if (const auto refusal = refusalOfDrawOffer(m_match))
        refuse(translated(refusal->reason));
    else if (takesMove())
        m_client.offerDraw();
    else
        refuseOutOfTurn();
}

void NetworkMatch::refuseHelp()
{
    refuse(tr("A network match has no hints and no undo."));
}

void NetworkMatch::concede()
{
    if (isSeated() && !isRoundOver())
        m_client.concede();
}

void NetworkMatch::stopWaiting()
{
    if (!isInTouch())
        m_client.stopWaiting();
}

void NetworkMatch::askRematch()
{
    if (!canRematch() || std::exchange(m_awaitsRematch, true))
        return;
    Q_EMIT rematchAsked();
    m_client.askRematch();
    Q_EMIT changed();
    if (!m_news->presence[rival()].wantsRematch)
        tellOfRematch();
}

void NetworkMatch::leave()
{
    if (isShowing() && (!isSeated() || isRoundOver()))
        Q_EMIT left({});
}

void NetworkMatch::refuseOutOfTurn()
{
    if (m_awaitsRematch)
        refuse(rematchNote());
    else if (isRoundOver())
        Q_EMIT resultWanted();
    else if (!isInTouch())
        refuse(trouble());
    else if (!isSeated())
        refuse(tr("You are only watching."));
    else
        refuse(m_client.awaitsMove() ? tr("Your move is on its way.") : m_narrator.turnSentence());
}

std::pair<QString, QString> NetworkMatch::verdictWords() const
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

QStringList NetworkMatch::verdictDetails() const
{
    if (!m_match.isRoundOver())
        return {m_cutShortBy};
    QStringList sentences = resultDetails();
    if (verdict() != resultHeadline())
        sentences << m_narrator.turnSentence();
    return sentences;
}

bool NetworkMatch::isResultUnseen() const
{
    return isRecorded() && !m_news->presence[rival()].isPresent
        && !m_news->presence[rival()].hasLeft;
}

bool NetworkMatch::canRematch() const
{
    return isRecorded() && isInTouch() && m_news->presence[rival()].isPresent;
}

QString NetworkMatch::rematchNote() const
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

QString NetworkMatch::trouble() const
{
    if (!isShowing() || isRoundOver())
        return {};
    if (!isInTouch())
        return tr("The connection to the referee is lost. Trying again for %n more second(s).",
                  nullptr, secondsIn(m_client.patienceLeft()));
    QStringList sentences;
    for (const Side side : bothSides) {
        if (m_plan.seats[side].whereabouts == Whereabouts::Away)
            sentences << tr("%1 has lost the connection, and has %n second(s) to come back.",
                            nullptr, secondsIn(m_graceEnds[side].remainingTimeAsDuration()))
                             .arg(nameOf(side));
    }
    return paragraphOf(sentences);
}

} // namespace gameverse
