// The answers of the commands that scripts use. Their forms are public: see docs/commands.md.
#pragma once

#include "console/PositionRequest.h"

#include <iosfwd>

namespace gameverse::console {

/// One line of output about a position. It may throw RefusedInput.
using Answer = std::function<std::string(const Position &)>;

/// Throws RefusedInput if no player is to move.
Side requireMover(const Position &position);

void listGames(std::ostream &output);
void listRungs(const PositionRequest &request, std::ostream &output);
void listPuzzles(const PositionRequest &request, std::ostream &output);
void listSubwords(std::string_view typed, std::ostream &output);
std::string stateAsJson(const Position &position);
Answer movesChosenBy(MoveChooser player, std::uint64_t seed);
Answer solutionsOf(const GameEntry &game, Book book);

/// Answers each line's moves, played from `start`. Returns how many lines were refused.
int answerEachLine(const Position &start, const Answer &answer, std::istream &input,
                   std::ostream &output);

} // namespace gameverse::console
