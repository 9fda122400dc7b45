// The two clocks of a timed game: a base time each, and an increment or byo-yomi.
#pragma once

#include "core/Stopwatch.h"
#include "match/Match.h"

namespace gameverse {

struct TimeControl {
    PerSide<std::chrono::milliseconds> base;
    std::chrono::milliseconds increment{};
    /// Byo-yomi follows the base time. A period is used up only by a move that outlasts it.
    int periods = 0;
    std::chrono::milliseconds period{};

    /// Minutes and seconds, as in "5+3". "10/5+3" gives the second side five minutes, and "10+3x30"
    /// is three periods of 30 seconds.
    static std::optional<TimeControl> read(std::string_view key);
    std::string key() const;

    bool isEven() const { return base.first == base.second; }
    std::chrono::milliseconds overtime() const { return periods * period; }
    /// What a clock shows of all the time left: the base time or the running period's, and how many
    /// periods there are besides.
    std::pair<std::chrono::milliseconds, int> split(std::chrono::milliseconds left) const;
};

/// Minutes and seconds, as in "4:07". A part of a second counts as a whole one.
std::string clockFace(std::chrono::milliseconds left);

/// The clocks as a computer that is to move is told them.
struct ClockReading {
    TimeControl control;
    PerSide<std::chrono::milliseconds> left;
    /// What it can spend on this move, and still have time for a long game.
    std::chrono::milliseconds share{};
};

/// The caller reads the time.
class GameClock {
public:
    using Time = Stopwatch::Time;
    using TimeLeft = PerSide<std::chrono::milliseconds>;

    /// Stopped, with the time that the record says is left. None for a match without a clock.
    static std::optional<GameClock> of(const MatchRecord &record);

    const TimeControl &control() const { return m_control; }
    /// With any byo-yomi, and never less than nothing.
    TimeLeft left(Time now) const;
    std::optional<Side> running() const { return m_running; }
    bool hasRunOut(Time now) const;
    /// A player must be to move.
    ClockReading reading(const Match &match, Time now) const;

    /// How long a built-in opponent may think, if its clock runs. It is charged no more than that
    /// for the move, however long a busy machine takes to stop it, and so it cannot lose on time.
    std::optional<std::chrono::milliseconds> allowComputer(const Match &match);

    /// Runs that side's clock, or neither.
    void run(std::optional<Side> side, Time now);
    /// Runs the clock of the player to move. Unless the match is refereed, it waits for the first
    /// move of its own, and stands while the score is being agreed.
    void follow(const Match &match, Time now);
    /// Follows a step that has just been played. A move on the clock earns the increment.
    void press(const Match &match, Time now);
    /// Follows an undo or a redo, given how many steps there were before it. Undo puts the clocks
    /// back to where they stood when the move was played.
    void retrace(const Match &match, std::size_t stepsBefore, Time now);
    /// What retrace() puts back, the latest last. A refereed match has no undo, and so none.
    const std::vector<TimeLeft> &earlierTimes() const { return m_earlierTimes; }

private:
    GameClock(TimeControl control, const MatchRecord &record);

    void noteStep(const Match &match, std::size_t index, Time now);
    std::chrono::milliseconds shareOf(std::chrono::milliseconds left, const Match &match) const;
    void forgiveOverrun(Time now);

    TimeControl m_control;
    TimeLeft m_allowed;
    PerSide<Stopwatch> m_used;
    std::optional<Side> m_running;
    std::chrono::milliseconds m_leftAtStart{}; // Of the running clock, when it was started.
    std::chrono::milliseconds m_floor{};       // The running clock goes no lower.
    std::vector<TimeLeft> m_earlierTimes;
};

} // namespace gameverse
