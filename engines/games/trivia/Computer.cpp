#include "games/trivia/Computer.h"

namespace gameverse::trivia {
namespace {

int rollsThatReachAGoal(Space from, Wedges wedges)
{
    int rolls = 0;
    for (int roll = 1; roll <= highestRoll; ++roll) {
        rolls += std::ranges::any_of(destinationsOf(from, roll, wedges),
                                     [&](Space space) { return isGoal(space, wedges); })
            ? 1
            : 0;
    }
    return rolls;
}

Space chosenSpace(const TriviaMatch &match, Level level)
{
    const Wedges wedges = match.standing(match.mover()).wedges;
    const std::vector<Space> spaces = match.destinations();
    if (isGoal(spaces.front(), wedges) || level == Level::Medium)
        return spaces.front();
    if (level == Level::Hard)
        return std::ranges::max(spaces, {},
                                [&](Space space) { return rollsThatReachAGoal(space, wedges); });
    Random random = match.chance();
    return random.chanceInHundred(50) ? spaces.front() : random.among(spaces);
}

} // namespace

int knowledgeOf(Level level, Difficulty difficulty, int choices)
{
    constexpr std::array easy{55, 35, 25};
    constexpr std::array medium{80, 55, 35};
    constexpr std::array hard{95, 80, 55};
    const auto index = static_cast<std::size_t>(difficulty);
    const auto &ofFour = level == Level::Easy ? easy : (level == Level::Hard ? hard : medium);
    // Of four choices, three guesses in four are wrong.
    const int misses = 100 - ofFour[index];
    return 100 - misses * mostChoices * (choices - 1) / ((mostChoices - 1) * choices);
}

void goToQuestion(TriviaMatch &match, Level level)
{
    if (match.stage() == Stage::Roll)
        match.roll();
    if (match.stage() == Stage::Move)
        match.moveTo(chosenSpace(match, level));
    if (match.stage() == Stage::ChooseTopic)
        match.choose(match.chance().below(topicCount));
}

int computersChoice(const TriviaMatch &match, Level level, const QuestionCard &card)
{
    Random random = match.chance();
    if (random.chanceInHundred(knowledgeOf(level, card.question.difficulty, card.choiceCount())))
        return card.rightChoice;
    return (card.rightChoice + 1 + random.below(card.choiceCount() - 1)) % card.choiceCount();
}

} // namespace gameverse::trivia
