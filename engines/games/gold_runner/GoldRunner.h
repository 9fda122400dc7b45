// A run of Gold Runner: its levels, lives and score, and the ticks that its speed spaces out.
#pragma once

#include "games/gold_runner/Turn.h"
#include "realtime/Simulation.h"

namespace gameverse::gold_runner {

inline constexpr int startingLives = 5;
inline constexpr int levelPoints = 500;
inline constexpr int pointsPerSpareSecond = 10;
inline constexpr int giveUpSteps = stepsPerSecond;
inline constexpr int endingSteps = stepsPerSecond * 3 / 2;
inline constexpr int traceSteps = stepsPerSecond * 3 / 4;

/// Something that has just happened, for the painter to celebrate.
struct Trace {
    Happening happening;
    int age = 0; ///< In steps, up to traceSteps.
};

class GoldRunner : public solo::Simulation {
public:
    explicit GoldRunner(const solo::Setup &setup,
                        std::vector<std::string_view> levels = designedLevels());
    /// The mine points to the level beside it.
    GoldRunner(const GoldRunner &) = delete;
    GoldRunner &operator=(const GoldRunner &) = delete;

    solo::Notices notices() const override;
    std::vector<Message> ask(solo::Question question) override;
    void settle() override;

    const std::vector<std::string_view> &allLevels() const { return m_levels; }
    const Mine &mine() const { return m_mine; }
    bool isWaiting() const { return m_isWaiting; }
    int steps() const { return m_steps; }
    int stepsSinceEnding() const { return m_stepsSinceEnding; }
    int stepsGivingUp() const { return m_stepsGivingUp; }
    const std::vector<Trace> &traces() const { return m_traces; }
    const solo::Motion &runnerMotion() const { return m_glides.front().bySteps; }
    const solo::Motion &guardMotion(std::size_t guard) const { return m_glides[guard + 1].bySteps; }

protected:
    void advance(Input held, Input pressed) override;
    bool isInTurn() const { return m_turn.has_value(); }

private:
    /// A figure's last two ticks, and the places between them that its last two steps fell on.
    struct Glide {
        solo::Motion byTicks;
        solo::Motion bySteps;
    };

    void beginAttempt();
    void play(Input held, Input pressed);
    void playInRealTime(Input held, Input pressed);
    void playInSteps();
    void tick(Order order);
    void tell(Happening happening);
    void settleEnding();
    void moveOn();
    int timeBonus() const;

    std::vector<std::string_view> m_levels;
    bool m_isInSteps;
    int m_percent;
    Level m_level;
    Mine m_mine;
    bool m_isWaiting = true;
    bool m_isFirstAttempt = true;
    int m_steps = 0;
    int m_tickShare = 0; ///< How much of the next tick has passed.
    int m_stepsSinceEnding = 0;
    int m_stepsGivingUp = 0;
    int m_pointsPaid = 0; ///< For the best attempt at this level, so that no gold pays twice.
    Order m_tapped;       ///< Since the last tick.
    TurnKeys m_turnKeys;
    std::optional<Turn> m_turn;
    Message m_wordsOwed;
    std::optional<int> m_rowRead; ///< Last, since the runner moved.
    std::vector<Trace> m_traces;
    std::vector<Glide> m_glides; ///< The runner's, then the guards'.
};

} // namespace gameverse::gold_runner
