// The life cycle of a game between two computers: waiting, active, finished and closed.
#pragma once

#include "match/GameClock.h"
#include "online/LeaveReason.h"
#include "online/OnlineRecord.h"
#include "online/OnlineSetup.h"
#include "online/ProtocolError.h"

namespace gameverse {

/// A request that gives an error changes nothing. The caller reads the time, and calls advance()
/// before each request and whenever time has passed.
class OnlineMatch {
public:
    using Time = GameClock::Time;

    enum class State : std::uint8_t { Waiting, Active, Finished, Closed };

    static constexpr std::chrono::seconds usualGrace{60};
    /// How long a result waits for a player who has not seen it.
    static constexpr std::chrono::days resultPatience{7};
    /// Without a clock, a turn that has lasted so long may be warned of, and then claimed.
    static constexpr std::chrono::minutes waitBeforeWarning{3};
    static constexpr std::chrono::minutes waitBeforeClaim{1};
    /// In a tournament, where the clock does not yet run and the game cannot be called off.
    static constexpr std::chrono::minutes waitForFirstMove{2};
    static constexpr int mostTakebackRequests = 10; ///< Of each side in a match.

    /// Everyone in the record is away until they come back, and the clocks stand till then.
    OnlineMatch(OnlineRecord record, Time grace, Time now);

    State state() const;
    std::optional<LeaveReason> leaveReason() const { return m_leaveReason; }
    const Match &match() const { return m_record.match; }
    const Occupant &occupant(Side side) const { return m_record.occupants[side]; }
    std::optional<Side> sideOf(std::string_view key) const;
    int number() const { return m_record.number; }
    std::optional<Side> drawOfferedBy() const { return m_record.drawOfferedBy; }
    std::optional<Side> takebackAskedBy() const { return m_takebackAskedBy; }
    int takebacks() const { return m_record.takebacks; }
    int draws() const { return m_record.draws; }
    bool isRated() const { return m_record.isRated; }
    bool isInTournament() const { return m_record.isInTournament; }
    /// Each side has moved. Until then the clocks stand, and no rating is at stake.
    bool hasBegun() const;
    bool mayBeCalledOff() const;
    /// Both players' programs can follow one, and no rating or tournament depends on the match.
    bool allowsTakebacks() const;
    /// The player to move is on notice.
    bool isWarned() const;
    /// Until that player can be warned or, once warned, can lose. None where a clock sees to it.
    std::optional<Time> waitLeft(Time now) const;
    bool wantsRematch(Side side) const { return m_presence[side].wantsRematch; }
    bool isPresent(Side side) const;
    /// How long a player who is away has left to come back.
    Time graceLeft(Side side, Time now) const;
    const std::optional<GameClock> &clock() const { return m_clock; }
    std::chrono::milliseconds played(Time now) const;
    OnlineRecord record(Time now) const;

    std::optional<ProtocolError> join(Occupant joiner, Time now);
    std::optional<ProtocolError> move(Side side, std::string_view move, Time now);
    std::optional<ProtocolError> offerDraw(Side side);
    std::optional<ProtocolError> answerDraw(Side side, bool accepts, Time now);
    std::optional<ProtocolError> concede(Side side, Time now);
    std::optional<ProtocolError> callOff();
    /// For the side's last move, and any that have followed it.
    std::optional<ProtocolError> askTakeback(Side side);
    std::optional<ProtocolError> answerTakeback(Side side, bool accepts, Time now);
    std::optional<ProtocolError> warn(Side side, Time now);
    std::optional<ProtocolError> claim(Side side, Time now);
    /// Once both have asked, a match begins with that seed. The sides are exchanged, unless there
    /// is a handicap, which stays with its player.
    std::optional<ProtocolError> askRematch(Side side, std::uint64_t seed, Time now);
    /// Cancels a game that is waiting, and gives up a seat at one that is finished.
    std::optional<ProtocolError> leave(Side side);

    /// Ends a game that is waiting.
    void close(LeaveReason reason) { m_leaveReason = reason; }

    void noteRating(Side side, const Rating &rating) { m_record.occupants[side].rating = rating; }
    void noteNewRating(Side side, const Rating &rating)
    {
        m_record.occupants[side].newRating = rating;
    }
    /// Of a finished match: that player leaves it, and nothing tells any more who it was.
    void forget(Side side);

    /// The clock stands from when the position awaits its guess until this is called.
    void takeGuess(Time now);

    void drop(Side side, Time now);
    void comeBack(Side side, Time now);
    /// For after an outage so long that the players may rightly have stopped waiting. Whoever
    /// stays away then does not lose: the match closes.
    void excuseAbsence();
    /// Acts on the deadlines that have passed. True if that changed anything.
    bool advance(Time now);

private:
    struct Presence {
        std::optional<Time> awaySince;
        bool wantsRematch = false;
        int takebackRequests = 0;
    };

    std::optional<ProtocolError> requireActive() const;
    std::optional<ProtocolError> requireTurn(Side side) const;
    std::optional<ProtocolError> requireWaited(Side side, Time now) const;
    bool isAwayFor(Side side, Time length, Time now) const;
    std::optional<Side> longestOverdue(Time now) const;
    bool holdsUpAnonymousPlayer(Time now) const;
    void enforceDeadlines(Time now);
    void runClock(Time now);
    void beginTurn(Time now);
    void begin(Time now);
    void finish(Time now);

    OnlineRecord m_record;
    Time m_grace;
    PerSide<Presence> m_presence;
    std::optional<GameClock> m_clock;
    Stopwatch m_playing;
    Time m_waitingSince; // For the move, or since the warning.
    bool m_isWarned = false;
    bool m_hasOfferedThisTurn = false;
    std::optional<Side> m_takebackAskedBy;
    bool m_clockAwaitsGuess = false;
    std::optional<LeaveReason> m_leaveReason;
};

} // namespace gameverse
