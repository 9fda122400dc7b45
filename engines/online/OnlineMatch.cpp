#include "online/OnlineMatch.h"

#include "match/DrawOffer.h"
#include "online/RecordLimits.h"
#include "online/Takeback.h"

#include <algorithm>

namespace gameverse {
using enum ProtocolError::Code;

OnlineMatch::OnlineMatch(OnlineRecord record, Time grace, Time now)
    : m_record(std::move(record))
    , m_grace(grace)
    , m_presence{{now}, {now}}
    , m_clock(GameClock::of(match().record()))
    , m_waitingSince(now)
{
    m_playing.setRunning(state() == State::Active, now);
}

OnlineMatch::State OnlineMatch::state() const
{
    if (m_leaveReason)
        return State::Closed;
    if (occupant(Side::First).key.empty() || occupant(Side::Second).key.empty())
        return State::Waiting;
    return match().isRoundOver() ? State::Finished : State::Active;
}

std::optional<Side> OnlineMatch::sideOf(std::string_view key) const
{
    for (const Side side : bothSides) {
        if (!key.empty() && occupant(side).key == key)
            return side;
    }
    return std::nullopt;
}

bool OnlineMatch::isPresent(Side side) const
{
    return !m_presence[side].awaySince && !occupant(side).hasLeft;
}

bool OnlineMatch::hasBegun() const
{
    return std::ranges::all_of(bothSides, [this](Side side) {
        return std::ranges::find(match().steps(), turnOf(side), &Step::by) != match().steps().end();
    });
}

bool OnlineMatch::mayBeCalledOff() const
{
    return state() == State::Active && !hasBegun() && !isInTournament();
}

bool OnlineMatch::allowsTakebacks() const
{
    return !isRated() && !isInTournament() && !occupant(Side::First).player.empty()
        && !occupant(Side::Second).player.empty();
}

bool OnlineMatch::isWarned() const
{
    return state() == State::Active && (m_isWarned || (isInTournament() && !hasBegun()));
}

std::optional<OnlineMatch::Time> OnlineMatch::waitLeft(Time now) const
{
    if (state() != State::Active || (hasBegun() ? m_clock.has_value() : !isInTournament()))
        return std::nullopt;
    Time wait = m_isWarned ? waitBeforeClaim : waitBeforeWarning;
    if (!hasBegun())
        wait = waitForFirstMove;
    return std::max(Time(0), m_waitingSince + wait - now);
}

OnlineMatch::Time OnlineMatch::graceLeft(Side side, Time now) const
{
    return std::max(Time(0), m_presence[side].awaySince.value_or(now) + m_grace - now);
}

std::chrono::milliseconds OnlineMatch::played(Time now) const
{
    return m_record.played + std::chrono::floor<std::chrono::milliseconds>(m_playing.elapsed(now));
}

OnlineRecord OnlineMatch::record(Time now) const
{
    OnlineRecord record = m_record;
    record.played = played(now);
    if (m_clock)
        record.match.noteTimeLeft(m_clock->left(now));
    return record;
}

std::optional<ProtocolError> OnlineMatch::join(Occupant joiner, Time now)
{
    if (state() != State::Waiting)
        return ProtocolError{GameFull};
    const Side side = occupant(Side::First).key.empty() ? Side::First : Side::Second;
    if (!isPresent(opposite(side)))
        return ProtocolError{CreatorAway};
    if (joiner.player.empty() || joiner.player == occupant(opposite(side)).player)
        m_record.isRated = false;
    m_record.occupants[side] = std::move(joiner);
    begin(now);
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::move(Side side, std::string_view move, Time now)
{
    if (auto error = requireTurn(side))
        return error;
    if (Position next = match().position(); next.isBeingCounted() && !next.play(move)
        && record_limits::overdoesMarking(match(), next)) {
        if (next.turn() == turnOf(side))
            return ProtocolError{
                IllegalMove,
                phrase("Referee",
                       "The marks have been changed too often. Agree to them, or play on.")};
        move = "resume";
    }
    const bool hadBegun = hasBegun();
    if (const auto refusal = m_record.match.play(move))
        return ProtocolError{IllegalMove, refusal->reason};

    if (m_record.drawOfferedBy == opposite(side))
        m_record.drawOfferedBy.reset();
    m_takebackAskedBy.reset();
    const bool endsTurn = match().position().turn() != turnOf(side);
    if (endsTurn && hadBegun && m_clock)
        m_clock->press(match(), now);
    if (endsTurn || hasBegun() != hadBegun)
        beginTurn(now);
    if (match().isRoundOver())
        finish(now);
    else if (record_limits::isTooLong(match()))
        m_leaveReason = LeaveReason::TooLong;
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::offerDraw(Side side)
{
    if (auto error = requireTurn(side))
        return error;
    if (const auto refusal = refusalOfDrawOffer(match()))
        return ProtocolError{NoDraw, refusal->reason};
    if (m_record.drawOfferedBy || m_hasOfferedThisTurn)
        return ProtocolError{NoDraw, phrase("Referee", "One has been offered already.")};
    m_record.drawOfferedBy = side;
    m_takebackAskedBy.reset();
    m_hasOfferedThisTurn = true;
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::answerDraw(Side side, bool accepts, Time now)
{
    if (auto error = requireActive())
        return error;
    if (m_record.drawOfferedBy != opposite(side))
        return ProtocolError{NoDraw, phrase("Referee", "None is on offer.")};
    m_record.drawOfferedBy.reset();
    if (accepts) {
        m_record.match.end(RoundEnding::DrawAgreed);
        finish(now);
    }
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::concede(Side side, Time now)
{
    if (auto error = requireActive())
        return error;
    m_record.match.endBy(side, RoundEnding::Resigned);
    finish(now);
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::callOff()
{
    if (auto error = requireActive())
        return error;
    if (!mayBeCalledOff())
        return ProtocolError{NoCallOff};
    m_leaveReason = LeaveReason::CalledOff;
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::askTakeback(Side side)
{
    if (auto error = requireActive())
        return error;
    if (!allowsTakebacks())
        return ProtocolError{NoTakeback, phrase("Referee", "This match has no takebacks.")};
    if (m_takebackAskedBy || m_record.drawOfferedBy)
        return ProtocolError{NoTakeback, phrase("Referee", "An offer waits for its answer.")};
    if (const auto refusal = refusalOfTakeback(match(), side))
        return ProtocolError{NoTakeback, refusal->reason};
    if (m_presence[side].takebackRequests >= mostTakebackRequests)
        return ProtocolError{NoTakeback,
                             phrase("Referee", "You have asked too often in this match.")};
    ++m_presence[side].takebackRequests;
    m_takebackAskedBy = side;
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::answerTakeback(Side side, bool accepts, Time now)
{
    if (auto error = requireActive())
        return error;
    if (m_takebackAskedBy != opposite(side))
        return ProtocolError{NoTakeback, phrase("Referee", "None has been asked for.")};
    m_takebackAskedBy.reset();
    if (accepts) {
        takeBack(m_record.match, opposite(side));
        ++m_record.takebacks;
        ++m_record.number;
        beginTurn(now);
    }
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::warn(Side side, Time now)
{
    if (m_isWarned)
        return ProtocolError{NoClaim, phrase("Referee", "The warning has been given.")};
    if (auto error = requireWaited(side, now))
        return error;
    if (!isPresent(opposite(side)))
        return ProtocolError{NoClaim,
                             phrase("Referee", "They are not connected, and would not hear it.")};
    m_isWarned = true;
    m_waitingSince = now;
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::claim(Side side, Time now)
{
    if (auto error = requireWaited(side, now))
        return error;
    if (!m_isWarned)
        return ProtocolError{NoClaim, phrase("Referee", "They must be warned first.")};
    // A program that shows no identity may not show a warning either, so its player does not lose.
    if (occupant(opposite(side)).player.empty()) {
        m_leaveReason = LeaveReason::CalledOff;
        return std::nullopt;
    }
    m_record.match.end(RoundEnding::Stalled);
    finish(now);
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::askRematch(Side side, std::uint64_t seed, Time now)
{
    if (state() != State::Finished)
        return ProtocolError{NoRematch, phrase("Referee", "The match is not over.")};
    if (isInTournament())
        return ProtocolError{NoRematch, phrase("Referee", "This game is part of a tournament.")};
    if (occupant(opposite(side)).hasLeft)
        return ProtocolError{NoRematch, phrase("Referee", "The other player has left.")};
    m_presence[side].wantsRematch = true;
    if (!wantsRematch(opposite(side)))
        return std::nullopt;

    const OnlineSetup setup = OnlineSetup::of(match().record());
    const Side first = setup.handicap.empty() ? Side::Second : Side::First;
    m_record = {.match = std::get<Match>(setup.newMatch(seed)),
                .occupants = {occupant(first), occupant(opposite(first))},
                .number = number() + 1,
                .isRated = isRated(),
                .draws = draws()};
    for (const Side each : bothSides)
        m_record.occupants[each].newRating.reset();
    begin(now);
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::leave(Side side)
{
    if (state() == State::Active)
        return ProtocolError{MatchStarted};
    if (state() == State::Waiting)
        m_leaveReason = LeaveReason::Cancelled;
    else if (occupant(opposite(side)).hasLeft)
        m_leaveReason = LeaveReason::Over;
    m_record.occupants[side].hasLeft = true;
    for (const Side each : bothSides)
        m_presence[each].wantsRematch = false;
    return std::nullopt;
}

void OnlineMatch::forget(Side side)
{
    leave(side);
    Occupant &occupant = m_record.occupants[side];
    occupant = {.name = std::string(forgottenName),
                .key = occupant.key,
                .hasLeft = true,
                .wins = occupant.wins};
}

void OnlineMatch::takeGuess(Time now)
{
    m_record.match.noteGuess();
    const auto mover = moverOf(match().position().turn());
    if (mover && std::exchange(m_clockAwaitsGuess, false))
        runClock(now);
}

void OnlineMatch::drop(Side side, Time now)
{
    if (!isPresent(side))
        return;
    m_presence[side].awaySince = now;
    m_presence[side].wantsRematch = false;
}

void OnlineMatch::comeBack(Side side, Time now)
{
    // A deadline that passed while both were away is enforced now that someone is here to hear it.
    if (state() == State::Active)
        enforceDeadlines(now);
    m_presence[side].awaySince.reset();
    m_record.occupants[side].isExcused = false;
    if (state() == State::Active && match().position().turn() == turnOf(side))
        runClock(now);
}

void OnlineMatch::excuseAbsence()
{
    for (const Side side : bothSides)
        m_record.occupants[side].isExcused = state() == State::Active && !isPresent(side);
}

bool OnlineMatch::advance(Time now)
{
    const State before = state();
    const auto bothAreGoneFor = [&](Time length) {
        return std::ranges::all_of(bothSides, [&](Side side) {
            return occupant(side).hasLeft || isAwayFor(side, length, now);
        });
    };
    if (before == State::Closed)
        return false;
    if (before == State::Finished) {
        if (bothAreGoneFor(resultPatience))
            m_leaveReason = LeaveReason::Over;
    } else if (bothAreGoneFor(m_grace)) {
        m_leaveReason = LeaveReason::Deserted;
    } else if (before == State::Active && (isPresent(Side::First) || isPresent(Side::Second))) {
        enforceDeadlines(now);
    }
    return state() != before;
}

std::optional<ProtocolError> OnlineMatch::requireActive() const
{
    if (state() == State::Active)
        return std::nullopt;
    return ProtocolError{state() == State::Waiting ? NotStarted : MatchOver};
}

std::optional<ProtocolError> OnlineMatch::requireTurn(Side side) const
{
    if (auto error = requireActive())
        return error;
    return match().position().turn() == turnOf(side) ? std::optional<ProtocolError>()
                                                     : ProtocolError{OutOfTurn};
}

std::optional<ProtocolError> OnlineMatch::requireWaited(Side side, Time now) const
{
    if (auto error = requireActive())
        return error;
    if (m_clock || !hasBegun())
        return ProtocolError{
            NoClaim,
            phrase("Referee", "That is for a game without a clock, in which both have moved.")};
    if (match().position().turn() == turnOf(side))
        return ProtocolError{NoClaim, phrase("Referee", "It is your own turn.")};
    if (waitLeft(now) > Time(0))
        return ProtocolError{NoClaim, phrase("Referee", "The wait is not over.")};
    return std::nullopt;
}

bool OnlineMatch::isAwayFor(Side side, Time length, Time now) const
{
    const std::optional<Time> &since = m_presence[side].awaySince;
    return since && now - *since >= length;
}

std::optional<Side> OnlineMatch::longestOverdue(Time now) const
{
    const Side side = std::ranges::min(
        bothSides, {}, [&](Side each) { return m_presence[each].awaySince.value_or(now); });
    return isAwayFor(side, m_grace, now) ? std::optional(side) : std::nullopt;
}

// Their program may have no way to call the game off, and they chose a clock in order not to wait.
bool OnlineMatch::holdsUpAnonymousPlayer(Time now) const
{
    const std::optional<Side> mover = moverOf(match().position().turn());
    return m_clock && mover && occupant(opposite(*mover)).player.empty()
        && now - m_waitingSince >= m_clock->control().base[*mover];
}

void OnlineMatch::enforceDeadlines(Time now)
{
    const std::optional<Side> absentee = longestOverdue(now);
    if (absentee && occupant(*absentee).isExcused) {
        m_leaveReason = LeaveReason::Interrupted;
        return;
    }
    if (mayBeCalledOff() && (absentee || holdsUpAnonymousPlayer(now))) {
        m_leaveReason = LeaveReason::CalledOff;
        return;
    }
    // Where both deadlines have passed, the earlier one counts.
    const Time judgedAt = absentee ? *m_presence[*absentee].awaySince + m_grace : now;
    if (m_clock && m_clock->hasRunOut(judgedAt))
        m_record.match.end(RoundEnding::OutOfTime);
    else if (!hasBegun() && waitLeft(judgedAt) == Time(0))
        m_record.match.end(RoundEnding::Stalled);
    else if (absentee)
        m_record.match.endBy(*absentee, RoundEnding::Abandoned);
    else
        return;
    finish(judgedAt);
}

void OnlineMatch::runClock(Time now)
{
    if (!m_clock)
        return;
    const auto mover = moverOf(match().position().turn());
    m_clockAwaitsGuess = match().position().awaitsGuess();
    const bool stands = !hasBegun() || m_clockAwaitsGuess || (mover && occupant(*mover).isExcused);
    m_clock->run(stands ? std::nullopt : mover, now);
}

void OnlineMatch::beginTurn(Time now)
{
    m_hasOfferedThisTurn = false;
    m_isWarned = false;
    m_waitingSince = now;
    runClock(now);
}

void OnlineMatch::begin(Time now)
{
    m_presence = {};
    m_playing = {};
    m_playing.setRunning(true, now);
    m_clock = GameClock::of(match().record());
    beginTurn(now);
}

void OnlineMatch::finish(Time now)
{
    m_record.drawOfferedBy.reset();
    m_takebackAskedBy.reset();
    const std::optional<Side> winner = winnerOf(match().result());
    ++(winner ? m_record.occupants[*winner].wins : m_record.draws);
    m_playing.setRunning(false, now);
    if (m_clock)
        m_clock->run(std::nullopt, now);
}

} // namespace gameverse
