// The rules of a game of Trivia. They need to know only whether each answer was right.
#pragma once

#include "core/Random.h"
#include "games/trivia/Wheel.h"

#include <string>
#include <string_view>

namespace gameverse::trivia {

inline constexpr int mostTeams = 6;
inline constexpr int quickRoundLength = 10;

enum class Mode : std::uint8_t { Wheel, Quick };

/// The keys of the catalogue's variants.
constexpr std::string_view keyOf(Mode mode)
{
    return mode == Mode::Wheel ? "wheel" : "quick";
}

constexpr Mode modeWithKey(std::string_view key)
{
    return key == keyOf(Mode::Quick) ? Mode::Quick : Mode::Wheel;
}

/// In a quick round, whether the teams all answer the same questions.
enum class Questions : std::uint8_t { Shared, Separate };

/// What the team to move must do next.
enum class Stage : std::uint8_t { Roll, Move, ChooseTopic, Answer, Over };

struct Standing {
    Space space = hub;
    Wedges wedges;
    bool hasAnsweredFinal = false;
    int right = 0;
    int asked = 0;

    bool operator==(const Standing &) const = default;
};

class TriviaMatch {
public:
    TriviaMatch(Mode mode, int teams, std::uint64_t seed, Questions questions = Questions::Shared);

    Mode mode() const { return m_mode; }
    bool sharesQuestions() const { return m_sharesQuestions; }
    Stage stage() const { return m_stage; }
    int teamCount() const { return static_cast<int>(m_standings.size()); }
    int mover() const { return m_mover; }
    const Standing &standing(int team) const
    {
        return m_standings.at(static_cast<std::size_t>(team));
    }
    /// The last one rolled, or 0.
    int die() const { return m_die; }
    /// Those nearest to a goal come first.
    std::vector<Space> destinations() const;
    /// Of the question that is due. A quick round leaves the choice to the deck.
    std::optional<Topic> topic() const { return m_topic; }
    bool isFinalQuestion() const;
    /// How many questions are done with. A shared one waits for every team's answer.
    int questionsClosed() const { return m_questionsClosed; }
    /// Of the question that is due in a quick round, from 1.
    int questionNumber() const
    {
        return 1 + m_questionsClosed / (m_sharesQuestions ? 1 : teamCount());
    }
    /// Each team's answer to the open question, or else to the last one.
    const std::vector<std::optional<bool>> &answers() const { return m_answers; }
    /// Some teams have answered the open question, and others are still to.
    bool isPartlyAnswered() const;
    /// Chance for what is decided now. The same steps always lead to the same one.
    Random chance() const { return Random(m_seed).branch(m_steps.size()); }

    /// Right answers in a quick round. On the wheel, the wedges and the final question.
    int points(int team) const;
    /// Those with most points.
    std::vector<int> leaders() const;

    /// A step is rN for a roll, sN for a space, tN for a topic, or + or - for an answer. False
    /// when it is not legal, and then nothing changes.
    bool play(std::string_view step);
    const std::vector<std::string> &steps() const { return m_steps; }

    /// Takes back the answers to a question that is only partly answered.
    void withdrawQuestion();

    bool roll() { return play('r' + std::to_string(1 + chance().below(highestRoll))); }
    bool moveTo(Space space) { return play('s' + std::to_string(space.number())); }
    bool choose(Topic topic) { return play('t' + std::to_string(topic)); }
    bool answer(bool isRight) { return play(isRight ? "+" : "-"); }

private:
    Standing &moving() { return m_standings[static_cast<std::size_t>(m_mover)]; }
    void arrive();
    void noteAnswer(bool isRight);
    void closeQuestion();
    void goOnRoundTheWheel(bool wasRight);

    Mode m_mode;
    bool m_sharesQuestions;
    std::uint64_t m_seed;
    Stage m_stage;
    std::vector<Standing> m_standings;
    std::vector<std::optional<bool>> m_answers;
    int m_mover = 0;
    int m_die = 0;
    std::optional<Topic> m_topic;
    int m_questionsClosed = 0;
    std::vector<std::string> m_steps;
};

} // namespace gameverse::trivia
