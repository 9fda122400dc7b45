#include "features/trivia/TriviaGame.h"

#include "games/trivia/Computer.h"

namespace gameverse {

int TriviaGame::upNext() const
{
    int team = match.mover();
    while (match.sharesQuestions() && plan.teams[team].level)
        team = (team + 1) % match.teamCount();
    return team;
}

void TriviaGame::put(const trivia::Question &question)
{
    // It does not depend on the answers so far, so that a resumed game has the same order.
    const Random order = Random(~seed).branch(static_cast<std::uint64_t>(match.questionsClosed()));
    card = Card{trivia::QuestionCard::shuffled(question, order),
                match.topic().value_or(deck.topicOf(question)), match.questionNumber(),
                match.isFinalQuestion()};
}

void TriviaGame::answer(std::optional<int> choice)
{
    Card &open = card.value();
    if (choice)
        open.picked.set(static_cast<std::size_t>(*choice));
    match.answer(choice == open.rightChoice);
    open.isOpen = match.isPartlyAnswered();
}

void TriviaGame::letComputerAnswer()
{
    answer(trivia::computersChoice(match, mover().level.value(), card.value()));
}

void TriviaGame::letComputersAnswer()
{
    while (match.sharesQuestions() && hasOpenCard() && mover().level)
        letComputerAnswer();
}

void TriviaGame::skipComputers()
{
    while (!isOver() && mover().level) {
        if (!hasOpenCard()) {
            trivia::goToQuestion(match, mover().level.value());
            put(deck.peek(match.topic().value(), match.chance().branch(0)));
        }
        letComputerAnswer();
    }
    card.reset();
}

} // namespace gameverse
