#include "QuizSession.h"

#include "games/trivia/Computer.h"

namespace gameverse {

int QuizSession::upNext() const
{
    int team = quiz.mover();
    while (isQuick() && plan.teams[team].level)
        team = (team + 1) % quiz.teamCount();
    return team;
}

void QuizSession::put(const trivia::Question &question)
{
    // It does not depend on the answers so far, so that a resumed game has the same order.
    const Random order = Random(~seed).branch(static_cast<std::uint64_t>(quiz.questionsClosed()));
    card = Card{trivia::QuestionCard::shuffled(question, order),
                quiz.topic().value_or(deck.topicOf(question)), quiz.questionsClosed() + 1,
                quiz.isFinalQuestion()};
}

void QuizSession::answer(std::optional<int> choice)
{
    Card &open = card.value();
    if (choice)
        open.picked.set(static_cast<std::size_t>(*choice));
    quiz.answer(choice == open.rightChoice);
    open.isOpen = quiz.isPartlyAnswered();
}

void QuizSession::letComputerAnswer()
{
    answer(trivia::computersChoice(quiz, mover().level.value(), card.value()));
}

void QuizSession::letComputersAnswer()
{
    while (isQuick() && hasOpenCard() && mover().level)
        letComputerAnswer();
}

void QuizSession::skipComputers()
{
    while (!isOver() && mover().level) {
        if (!hasOpenCard()) {
            trivia::goToQuestion(quiz, mover().level.value());
            put(deck.peek(quiz.topic().value(), quiz.chance().branch(0)));
        }
        letComputerAnswer();
    }
    card.reset();
}

} // namespace gameverse
