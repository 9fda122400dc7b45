#include "online/OnlineMatch.h"

#include "match/DrawOffer.h"

#include <algorithm>
#include <numeric>

namespace gameverse {
namespace {

using enum ProtocolError::Code;

bool isTooLong(const Match &match)
{
    const std::vector<std::string> &steps = match.record().rounds.back();
    const std::size_t characters =
        std::transform_reduce(steps.begin(), steps.end(), std::size_t{0}, std::plus(),
                              [](const std::string &step) { return step.size(); });
    return steps.size() >= OnlineMatch::mostSteps || characters >= OnlineMatch::mostCharacters;
}

/// How often the turn has changed hands since the count began.
int proposalsIn(const Match &match)
{
    int proposals = 0;
    Turn next = match.position().turn();
    for (auto step = match.steps().rbegin(); step != match.steps().rend() && step->isCounting;
         ++step)
        proposals += std::exchange(next, step->by) != step->by ? 1 : 0;
    return proposals;
}

/// The next position is still being counted.
bool padsRecord(const Match &match, const Position &next)
{
    const Position &position = match.position();
    int stepsAhead = 0;
    int charactersAhead = 0;
    for (const Step &step : match.steps()) {
        const int sign = step.by == position.turn() ? 1 : -1;
        stepsAhead += sign;
        charactersAhead += sign * static_cast<int>(step.notation.size());
    }
    if (stepsAhead < OnlineMatch::mostStepsAhead
        && charactersAhead < OnlineMatch::mostCharactersAhead)
        return false;
    return next.turn() == position.turn()
        || std::ranges::count(position.legalMoves(), next.lastStep().notation, &LegalMove::notation)
        == 0;
}

} // namespace

OnlineMatch::OnlineMatch(OnlineRecord record, Time grace, Time now)
    : m_record(std::move(record))
    , m_grace(grace)
    , m_presence{{now}, {now}}
    , m_clock(GameClock::of(match().record()))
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
    m_record.occupants[side] = std::move(joiner);
    begin(now);
    return std::nullopt;
}

std::optional<ProtocolError> OnlineMatch::move(Side side, std::string_view move, Time now)
{
    if (auto error = requireTurn(side))
        return error;
    if (Position next = match().position(); next.isBeingCounted() && !next.play(move)
        && next.isBeingCounted()
        && (proposalsIn(match()) >= mostProposals || padsRecord(match(), next))) {
        if (next.turn() == turnOf(side))
            return ProtocolError{
                IllegalMove,
                phrase("Referee",
                       "The marks have been changed too often. Agree to them, or play on.")};
        move = "resume";
    }
    if (const auto refusal = m_record.match.play(move))
        return ProtocolError{IllegalMove, refusal->reason};

    if (m_record.drawOfferedBy == opposite(side))
        m_record.drawOfferedBy.reset();
    if (match().position().turn() != turnOf(side)) {
        m_hasOfferedThisTurn = false;
        if (m_clock)
            m_clock->press(match(), now);
        runClock(now);
    }
    if (match().isRoundOver())
        finish(now);
    else if (isTooLong(match()))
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

std::optional<ProtocolError> OnlineMatch::askRematch(Side side, std::uint64_t seed, Time now)
{
    if (state() != State::Finished)
        return ProtocolError{NoRematch, phrase("Referee", "The match is not over.")};
    if (occupant(opposite(side)).hasLeft)
        return ProtocolError{NoRematch, phrase("Referee", "The other player has left.")};
    m_presence[side].wantsRematch = true;
    if (!wantsRematch(opposite(side)))
        return std::nullopt;

    const OnlineSetup setup = OnlineSetup::of(match().record());
    const Side first = setup.handicap.empty() ? Side::Second : Side::First;
    m_record = {.match = std::get<Match>(setup.newMatch(seed)),
                .occupants = {occupant(first), occupant(opposite(first))},
                .number = number() + 1};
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

void OnlineMatch::takeGuess(Time now)
{
    m_record.match.noteGuess();
    const auto mover = moverOf(match().position().turn());
    if (mover && std::exchange(m_clockAwaitsGuess, false))
        runClock(now);
}

void OnlineMatch::drop(Side side, Time now)
{
    if (isPresent(side))
        m_presence[side] = {.awaySince = now};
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

void OnlineMatch::enforceDeadlines(Time now)
{
    const std::optional<Side> absentee = longestOverdue(now);
    if (absentee && occupant(*absentee).isExcused) {
        m_leaveReason = LeaveReason::Interrupted;
        return;
    }
    // Where both deadlines have passed, the earlier one counts.
    const Time judgedAt = absentee ? *m_presence[*absentee].awaySince + m_grace : now;
    if (m_clock && m_clock->hasRunOut(judgedAt))
        m_record.match.end(RoundEnding::OutOfTime);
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
    m_clock->run(m_clockAwaitsGuess || (mover && occupant(*mover).isExcused) ? std::nullopt : mover,
                 now);
}

void OnlineMatch::begin(Time now)
{
    m_presence = {};
    m_hasOfferedThisTurn = false;
    m_playing = {};
    m_playing.setRunning(true, now);
    m_clock = GameClock::of(match().record());
    if (m_clock)
        m_clock->follow(match(), now);
}

void OnlineMatch::finish(Time now)
{
    m_record.drawOfferedBy.reset();
    m_playing.setRunning(false, now);
    if (m_clock)
        m_clock->run(std::nullopt, now);
}

} // namespace gameverse
