// Word's dial of skill. The shared learner would only ever draw, since nearly every move is safe.
#pragma once

#include "core/Opponent.h"
#include "games/word_tic_tac_toe/WordGame.h"

namespace gameverse::word_tic_tac_toe {

/// It works towards words. With skill it comes first to notice a word that it can finish, and then
/// that a word which lacks one letter is a gift to the other player. At full skill it is perfect.
TokenPlacement learnersMove(const WordGame &game, Skill skill, Random &random);

} // namespace gameverse::word_tic_tac_toe
