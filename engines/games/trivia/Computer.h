// How a computer team finds its way, and how much it knows.
#pragma once

#include "core/Opponent.h"
#include "games/trivia/Deck.h"
#include "games/trivia/TriviaMatch.h"

namespace gameverse::trivia {

/// Out of a hundred questions of that difficulty, how many it gets right. It guesses what it does
/// not know, and so does better with fewer choices.
int knowledgeOf(Level level, Difficulty difficulty, int choices = mostChoices);

/// Rolls, moves and chooses a topic, as far as its question.
void goToQuestion(TriviaMatch &match, Level level);
int computersChoice(const TriviaMatch &match, Level level, const QuestionCard &card);

} // namespace gameverse::trivia
