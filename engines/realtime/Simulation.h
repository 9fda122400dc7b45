// A real-time game for one player. It is seeded, and knows of no clock, screen or speaker.
#pragma once

#include "core/Message.h"
#include "realtime/FixedStepLoop.h"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

namespace gameverse::solo {

inline constexpr double relaxedPace = 0.6;

struct Setup {
    std::uint64_t seed = 0;
    std::string pace;       ///< The key of one of the game's variants. Empty for the first.
    std::string difficulty; ///< The key of a difficulty, if it has any. Empty for the middle one.
    int firstLevel = 1;
    bool isPractice = false; ///< No life is ever lost for good.

    /// For a game whose variants are soloPaces().
    double speed() const { return pace == "relaxed" ? relaxedPace : 1; }
};

enum class Sound : std::uint8_t {
    None,
    Launch,
    Wall,
    Paddle, ///< Or a flipper.
    Knock,  ///< Something is hit, and holds.
    Smash,
    Bumper,
    Pickup,
    Boost,   ///< Good news.
    Setback, ///< Bad news that costs no life.
    Dig,
    Warning,
    Select,
    Footstep,
    Rung, ///< A step on a ladder or along a bar.
    Blocked,
    /// The audio guide's pulses, which are heard only while it is on. Right is the higher.
    GuideFarRight,
    GuideRight,
    GuideOn,
    GuideLeft,
    GuideFarLeft,
    /// A beacon's pitch. Left and right are told by where it is heard.
    BeaconUp,
    BeaconLevel,
    BeaconDown,
    NearWall,
    NearPit,
    NearBlade,
    NearChaser,
    BallHigh,
    BallMiddle,
    BallLow,
    FlipLeft,
    FlipRight,
    Nudge,
};

/// What a player can ask about the field.
enum class Question : std::uint8_t { Surroundings, Floor, Goal, Dangers, Exit, RowAbove, RowBelow };

/// The host itself tells of a new level, a life lost or won, and the end.
struct Event {
    Sound sound = Sound::None;
    double across = 0.5; ///< Where it is heard, from 0 at the left to 1.
    Message words;       ///< To be spoken, if it matters that much.
};

enum class Fate : std::uint8_t { Playing, Won, Lost };

struct Standing {
    int score = 0;
    int lives = 0; ///< With the one in play.
    int level = 1;
    Fate fate = Fate::Playing;

    bool operator==(const Standing &) const = default;
};

struct Choice {
    Message name;
    Message effect;
};

/// How far a lesson has come. Its instruction is the prompt, and so are its last words.
struct LessonProgress {
    int part = 0; ///< From 1.
    int parts = 0;
};

/// All the words that are shown. A game's painter draws none.
struct Notices {
    Message banner;              ///< A few large words over the field, for a moment.
    Message prompt;              ///< What the player is to do, while play waits for that.
    std::vector<Message> notes;  ///< A few short lines beside the field.
    std::vector<Choice> choices; ///< Up to three. Play waits for one to be taken.
    int chosen = 0;              ///< The one that Action would take.
    LessonProgress lesson;
};

class Simulation {
public:
    virtual ~Simulation() = default;

    /// Advances by 1/120 s, unless the game is over. The events last until the next step.
    std::span<const Event> step(Input input)
    {
        m_events.clear();
        if (m_standing.fate == Fate::Playing)
            advance(input, input.pressedSince(std::exchange(m_lastInput, input)));
        return m_events;
    }

    /// Play is paused. The controls will be found released, though the player has not let go.
    virtual void interrupt() {}
    /// Play is being ended. A level that is finished, but for its celebration, is to count.
    virtual void settle() {}
    /// The answer, in sentences. Asking changes nothing in play.
    virtual std::vector<Message> ask(Question /*question*/) { return {}; }
    /// Whether anyone listens to the audio guide. It changes nothing in play either.
    void setGuided(bool isGuided) { m_isGuided = isGuided; }

    const Setup &setup() const { return m_setup; }
    const Standing &standing() const { return m_standing; }
    /// With those of a practice, which leave the standing as it is.
    int livesLost() const { return m_livesLost; }
    virtual Notices notices() const = 0;

protected:
    Simulation(Setup setup, int lives)
        : m_setup(std::move(setup))
        , m_standing{.lives = lives, .level = m_setup.firstLevel}
    {}

    /// Pressed has only the controls that have gone down since the last step.
    virtual void advance(Input held, Input pressed) = 0;

    bool isGuided() const { return m_isGuided; }
    /// Whether this step has made that sound so far.
    bool hasSounded(Sound sound) const
    {
        return std::ranges::count(m_events, sound, &Event::sound) > 0;
    }
    void report(Event event) { m_events.push_back(std::move(event)); }
    void addScore(int points)
    {
        m_standing.score += std::min(points, highestScore - m_standing.score);
    }
    void gainLife() { ++m_standing.lives; }
    /// The game is lost with the last one.
    void loseLife()
    {
        ++m_livesLost;
        if (!m_setup.isPractice && --m_standing.lives == 0)
            m_standing.fate = Fate::Lost;
    }
    void nextLevel() { ++m_standing.level; }
    void win() { m_standing.fate = Fate::Won; }

private:
    static constexpr int highestScore = 999'999'999;

    Setup m_setup;
    Standing m_standing;
    int m_livesLost = 0;
    bool m_isGuided = false;
    Input m_lastInput;
    std::vector<Event> m_events;
};

} // namespace gameverse::solo
