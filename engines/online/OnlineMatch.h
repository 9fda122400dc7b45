// The life cycle of a game between two computers: waiting, active, finished and closed.
#pragma once

#include "match/GameClock.h"
#include "online/LeaveReason.h"
#include "online/OnlineSetup.h"
#include "online/ProtocolError.h"

namespace gameverse {

struct Occupant {
    std::string name;
    std::string key; ///< Tells them from everyone else. Empty while the seat is free.
    bool hasLeft = false;
    bool isExcused = false; ///< They have not been back since a long outage.
};

/// All of a match that outlasts its referee.
struct OnlineRecord {
    Match match;
    PerSide<Occupant> occupants;
    int number = 1; ///< Each rematch adds one.
    std::optional<Side> drawOfferedBy;
    std::chrono::milliseconds played{};
};

/// A request that gives an error changes nothing. The caller reads the time, and calls advance()
/// before each request and whenever time has passed.
class OnlineMatch {
public:
    using Time = GameClock::Time;

    enum class State : std::uint8_t { Waiting, Active, Finished, Closed };

    static constexpr std::chrono::seconds usualGrace{60};
    /// How long a result waits for a player who has not seen it.
    static constexpr std::chrono::days resultPatience{7};
    static constexpr std::size_t mostSteps = 2000;
    static constexpr std::size_t mostCharacters = 32000;
    /// Marking dead stones in Go keeps the turn. A side that has put this much more into the record
    /// than the other may only end its turn, so that it cannot reach those limits alone.
    static constexpr int mostStepsAhead = 200;
    static constexpr int mostCharactersAhead = 4000;
    /// Once Go's marks have been sent back and forth so often, they stand. The player to move can
    /// accept them or play on, and insisting on others is taken as playing on.
    static constexpr int mostProposals = 5;

    /// Everyone in the record is away until they come back, and the clocks stand till then.
    OnlineMatch(OnlineRecord record, Time grace, Time now);

    State state() const;
    std::optional<LeaveReason> leaveReason() const { return m_leaveReason; }
    const Match &match() const { return m_record.match; }
    const Occupant &occupant(Side side) const { return m_record.occupants[side]; }
    std::optional<Side> sideOf(std::string_view key) const;
    int number() const { return m_record.number; }
    std::optional<Side> drawOfferedBy() const { return m_record.drawOfferedBy; }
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
    /// Once both have asked, a match begins with that seed. The sides are exchanged, unless there
    /// is a handicap, which stays with its player.
    std::optional<ProtocolError> askRematch(Side side, std::uint64_t seed, Time now);
    /// Cancels a game that is waiting, and gives up a seat at one that is finished.
    std::optional<ProtocolError> leave(Side side);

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
    };

    std::optional<ProtocolError> requireActive() const;
    std::optional<ProtocolError> requireTurn(Side side) const;
    bool isAwayFor(Side side, Time length, Time now) const;
    std::optional<Side> longestOverdue(Time now) const;
    void enforceDeadlines(Time now);
    void runClock(Time now);
    void begin(Time now);
    void finish(Time now);

    OnlineRecord m_record;
    Time m_grace;
    PerSide<Presence> m_presence;
    std::optional<GameClock> m_clock;
    Stopwatch m_playing;
    bool m_hasOfferedThisTurn = false;
    bool m_clockAwaitsGuess = false;
    std::optional<LeaveReason> m_leaveReason;
};

} // namespace gameverse
