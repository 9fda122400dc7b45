// How a computer team finds its way, and how much it knows.
#pragma once

#include "Deck.h"
#include "Quiz.h"
#include "core/Opponent.h"

namespace gameverse::trivia {

/// Out of a hundred questions of that difficulty, how many it gets right.
int knowledgeOf(Level level, Difficulty difficulty);

/// Rolls, moves and chooses a topic, as far as its question.
void goToQuestion(Quiz &quiz, Level level);
int computersChoice(const Quiz &quiz, Level level, const QuestionCard &card);

} // namespace gameverse::trivia
