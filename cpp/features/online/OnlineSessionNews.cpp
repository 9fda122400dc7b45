// How a network match follows what the referee says, and tells the player of it.
#include "features/online/OnlineSession.h"
#include "match/DrawOffer.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/HistoryEntry.h"

namespace gameverse {

using protocol::MatchNews;

void OnlineSession::refresh()
{
    const std::optional<MatchNews> before = std::exchange(m_news, m_client.remoteMatch()->news());
    const Match earlier = std::exchange(m_match, m_client.remoteMatch()->match());
    followNews();
    if (before && before->number == m_news->number)
        goOn(*before, earlier);
    else if (before && m_news->takebacks - before->takebacks == m_news->number - before->number
             && !earlier.isRoundOver() && !m_match.isRoundOver())
        tellOfTakeback(earlier);
    else
        greet();
    m_wasInTouch = true;
}

void OnlineSession::followNews()
{
    m_plan = MatchPlan::of(m_match);
    m_plan.seats = words().seats();
    m_plan.playerOne = m_news->you.value_or(Side::First);
    for (const Side side : bothSides)
        m_graceEnds[side] = m_context.clock.steady() + m_news->presence[side].graceLeft;
    m_clock.load();
    if (!m_news->clockRuns)
        m_clock.stop();
    m_stall.follow(*m_news, nameOf(rival()));
}

void OnlineSession::greet()
{
    // A rematch may begin while the last match is being reviewed.
    if (m_context.navigator.find<OnlineSession>() == this)
        m_context.navigator.returnTo(*this);
    m_cutShortBy.clear();
    m_awaitsRematch = false;
    m_narrator.setStopped({});
    m_drawOffer.withdraw();
    showPosition(takesMove());
    faceThePlayer();
    releaseResult();
    closeDialog("result");
    Q_EMIT began();

    m_narrator.greet(paragraphOf({words().opening(), trouble()}));
    if (m_match.isRoundOver()) {
        giveResult();
        return;
    }
    m_context.mixer.play(Cue::Serve);
    tellOfDrawOffer(std::nullopt, false);
    tellOfTakebackRequest(std::nullopt, false);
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
        tellOfMove(earlier.position());
    if (!m_news->takebackAskedBy)
        tellOfTakebackRequest(before.takebackAskedBy, hasMoved);
    tellOfDrawOffer(before.drawOfferedBy, hasMoved);
    // One card shows either question, so the one that has gone is told of first. An answer that
    // was given during a break has not been sent.
    if (m_news->takebackAskedBy)
        tellOfTakebackRequest(m_wasInTouch ? before.takebackAskedBy : std::nullopt, hasMoved);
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
    entry.common.usedUndo = m_news->takebacks > 0;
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

void OnlineSession::tellOfTakebackRequest(std::optional<Side> earlierAsker, bool hasMoved)
{
    const std::optional<Side> asker = m_news->takebackAskedBy;
    if (asker == earlierAsker || !isSeated())
        return;
    m_drawOffer.withdraw();
    if (asker == m_news->you)
        m_narrator.report(tr("You have asked to take your move back."));
    else if (asker)
        m_drawOffer.receive(tr("%1 asks to take a move back. Do you allow it?").arg(nameOf(*asker)),
                            tr("Allow It"));
    else if (!m_match.isRoundOver() && !hasMoved)
        m_narrator.report(tr("The move stands."));
}

void OnlineSession::tellOfTakeback(const Match &earlier)
{
    m_drawOffer.withdraw();
    showPosition(takesMove());
    m_input.hideFleetingPieces();
    const std::span<const Step> steps(earlier.steps());
    const auto kept =
        std::ranges::mismatch(steps, m_match.steps(), {}, &Step::notation, &Step::notation).in1;
    std::vector<Message> sentences;
    for (auto step = steps.end(); step != kept;) {
        // Naming a hidden move would give its mark away again.
        if ((--step)->by != Turn::Chance)
            sentences.push_back(areMovesHidden()
                                    ? phrase("Match", "Took back a move.")
                                    : phrase("Match", "Took back %1.").with(step->words.name));
    }
    m_context.mixer.play(Cue::Back);
    m_narrator.tookBack(sentences);
    tellOfDrawOffer(std::nullopt, false);
    tellOfTakebackRequest(std::nullopt, false);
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

void OnlineSession::cutShort(const Departure &departure, const QString &cause)
{
    m_stall.stop();
    m_drawOffer.withdraw();
    m_clock.stop();
    if (m_match.isRoundOver()) {
        Q_EMIT changed();
        if (m_awaitsRematch)
            Q_EMIT left(tr("There can be no rematch."));
        return;
    }
    m_cutShortBy = cause;
    if (m_hasCalledOff && departure.hasReason(LeaveReason::CalledOff)) {
        Q_EMIT left(cause);
        return;
    }
    m_narrator.setStopped(tr("Game over."));
    m_narrator.report({});
    showAgain();
    m_context.mixer.play(Cue::Draw);
    closeQuestions();
    holdResult();
}

} // namespace gameverse
