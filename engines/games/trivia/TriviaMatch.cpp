#include "games/trivia/TriviaMatch.h"

#include "core/Text.h"

namespace gameverse::trivia {

TriviaMatch::TriviaMatch(Mode mode, int teams, std::uint64_t seed, Questions questions)
    : m_mode(mode)
    , m_sharesQuestions(mode == Mode::Quick && questions == Questions::Shared)
    , m_seed(seed)
    , m_stage(mode == Mode::Wheel ? Stage::Roll : Stage::Answer)
    , m_standings(static_cast<std::size_t>(teams))
    , m_answers(m_standings.size())
{}

std::vector<Space> TriviaMatch::destinations() const
{
    if (m_stage != Stage::Move)
        return {};
    const Standing &own = standing(m_mover);
    std::vector<Space> spaces = destinationsOf(own.space, m_die, own.wedges);
    std::ranges::sort(spaces, {}, [&](Space space) {
        return std::pair(distanceBetween(space, nearestGoal(space, own.wedges)), space.number());
    });
    return spaces;
}

bool TriviaMatch::isFinalQuestion() const
{
    const Standing &own = standing(m_mover);
    return m_stage == Stage::Answer && own.space.isHub() && own.wedges.all();
}

bool TriviaMatch::isPartlyAnswered() const
{
    return m_sharesQuestions && m_mover != m_questionsClosed % teamCount();
}

int TriviaMatch::points(int team) const
{
    const Standing &own = standing(team);
    if (m_mode == Mode::Quick)
        return own.right;
    return static_cast<int>(own.wedges.count()) + (own.hasAnsweredFinal ? 1 : 0);
}

std::vector<int> TriviaMatch::leaders() const
{
    std::vector<int> teams{0};
    for (int team = 1; team < teamCount(); ++team) {
        if (points(team) > points(teams.front()))
            teams = {team};
        else if (points(team) == points(teams.front()))
            teams.push_back(team);
    }
    return teams;
}

bool TriviaMatch::play(std::string_view step)
{
    const int number = step.empty() ? -1 : wholeNumber<int>(step.substr(1)).value_or(-1);
    if (m_stage == Stage::Roll && step.starts_with('r') && number >= 1 && number <= highestRoll) {
        m_die = number;
        m_stage = Stage::Move;
    } else if (step.starts_with('s') && std::ranges::count(destinations(), Space(number)) > 0) {
        moving().space = Space(number);
        arrive();
    } else if (m_stage == Stage::ChooseTopic && step.starts_with('t') && number >= 0
               && number < topicCount) {
        m_topic = number;
        m_stage = Stage::Answer;
    } else if (m_stage == Stage::Answer && (step == "+" || step == "-")) {
        noteAnswer(step == "+");
    } else {
        return false;
    }
    m_steps.emplace_back(step);
    return true;
}

void TriviaMatch::withdrawQuestion()
{
    for (; isPartlyAnswered(); m_steps.pop_back())
        m_mover = (m_mover + teamCount() - 1) % teamCount();
}

void TriviaMatch::arrive()
{
    m_topic = moving().space.topic();
    if (!m_topic && moving().wedges.all())
        m_topic = chance().below(topicCount);
    m_stage = m_topic ? Stage::Answer : Stage::ChooseTopic;
}

void TriviaMatch::noteAnswer(bool isRight)
{
    if (!isPartlyAnswered())
        std::ranges::fill(m_answers, std::nullopt);
    m_answers[static_cast<std::size_t>(m_mover)] = isRight;
    if (m_mode == Mode::Wheel) {
        closeQuestion();
        goOnRoundTheWheel(isRight);
        return;
    }
    m_mover = (m_mover + 1) % teamCount();
    if (isPartlyAnswered())
        return;
    closeQuestion();
    // The teams take turns at answering first.
    m_mover = m_questionsClosed % teamCount();
    if (questionNumber() > quickRoundLength)
        m_stage = Stage::Over;
}

// Only now do the answers count, so that the points tell nothing to a team that is still to answer.
void TriviaMatch::closeQuestion()
{
    ++m_questionsClosed;
    for (std::size_t team = 0; team < m_standings.size(); ++team) {
        m_standings[team].asked += m_answers[team] ? 1 : 0;
        m_standings[team].right += m_answers[team] == true ? 1 : 0;
    }
}

void TriviaMatch::goOnRoundTheWheel(bool wasRight)
{
    if (wasRight && isFinalQuestion()) {
        moving().hasAnsweredFinal = true;
        m_stage = Stage::Over;
        return;
    }
    if (!wasRight)
        m_mover = (m_mover + 1) % teamCount();
    else if (moving().space.isWedgeSpace())
        moving().wedges.set(static_cast<std::size_t>(m_topic.value()));
    m_stage = Stage::Roll;
    if (moving().space.isHub() && moving().wedges.all())
        arrive();
}

} // namespace gameverse::trivia
