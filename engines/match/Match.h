// A board game's match: one round or a series, refereed and recorded step by step.
#pragma once

#include "core/GameEntry.h"
#include "match/MatchRecord.h"

#include <span>
#include <variant>

namespace gameverse {

struct SeriesScore {
    PerSide<int> wins;
    int draws = 0;
};

class Match {
public:
    Match(const GameEntry &game, std::string_view variant, MatchFormat format, std::uint64_t seed);

    /// The match that a record describes, or the first thing wrong with the record.
    static std::variant<Match, Refusal> fromRecord(const MatchRecord &record);

    const GameEntry &game() const { return *m_game; }
    const MatchRecord &record() const { return m_record; }
    const PerSide<SideEntry> &sides() const { return m_game->sidesIn(m_record.variant); }
    const Position &position() const { return m_position; }
    const Position &firstPosition() const { return m_first; }

    /// Plays a player's move, then draws the chance steps that follow it.
    [[nodiscard]] std::optional<Refusal> play(std::string_view move);

    /// Plays a step that was played or drawn elsewhere, and draws nothing after it.
    [[nodiscard]] std::optional<Refusal> follow(std::string_view step) { return playStep(step); }

    /// Ends the round without a move. It is the player to move who is late or gives up. Does
    /// nothing to a round that is over.
    void end(RoundEnding ending);
    /// Ends it on account of either side. Whoever resigns a round of a series loses the series.
    void endBy(Side side, RoundEnding ending);
    /// The side whose doing the record's ending was.
    std::optional<Side> endedBy() const;
    void noteTimeLeft(PerSide<std::chrono::milliseconds> left) { m_record.timeLeft = left; }
    void noteEarlierTimes(const std::vector<PerSide<std::chrono::milliseconds>> &times);
    /// Puts the position's guess into the record, and makes it if that has not been done.
    void noteGuess() { m_record.options.merge(m_position.guess()); }

    /// Undoes the last turn, unless the round is over or has none but given ones. It is kept for
    /// redo() until another move is played.
    bool undo();
    bool redo();
    bool canRedo() const { return !m_undone.empty(); }

    /// This round's steps.
    const std::vector<Step> &steps() const { return m_steps; }
    /// Those that came after the moves of a file.
    std::span<const Step> ownSteps() const;
    /// The last player's move and the chance steps after it.
    std::span<const Step> lastTurn() const;

    /// What the next move's opponent thinks with. It tells nothing of the chance steps to come.
    SearchContext thinking(std::stop_token stop = {}) const;

    int roundNumber() const { return static_cast<int>(m_record.rounds.size()); }
    bool isRoundOver() const { return m_position.turn() == Turn::None; }
    /// Counts this round once it is over.
    SeriesScore series() const;
    Result result() const;

    /// Does nothing unless this round is over and the match is not.
    void startNextRound();
    /// Discards this round's own steps. A new seed keeps the computer from repeating itself.
    void restartRound(std::uint64_t seed);

private:
    enum class Stream : std::uint8_t { Chance, Opponent };

    Match(const GameEntry &game, MatchRecord setup, const Position &first);

    Random randomFor(Stream stream) const;
    std::optional<Refusal> playStep(std::string_view step);
    void drawChanceSteps();
    void keepFirstSteps(std::size_t count);

    const GameEntry *m_game;
    MatchRecord m_record;
    Position m_first;
    Position m_position;
    std::vector<Step> m_steps;
    std::vector<std::string> m_undone; ///< Players' moves, the next to redo last.
    SeriesScore m_earlierRounds;
    Side m_endedBy = Side::First;
};

} // namespace gameverse
