// What the window and the console both say about a match.
#pragma once

#include "match/Match.h"
#include "match/Seat.h"

namespace gameverse {

/// The game's rules, with those of one variant.
std::vector<Message> rulesOf(const GameEntry &game, std::string_view variant);

/// Who played what on the last turn, and what came of it.
std::vector<Message> describeLastTurn(const Match &match, const Seats &seats);
std::vector<Message> describeTurn(std::span<const Step> steps, const Seats &seats);

/// Who won the round or the match that has just ended.
Message resultHeadline(const Match &match, const Seats &seats);

/// Why it ended, then the points and the series score where there are any.
std::vector<Message> resultDetails(const Match &match, const Seats &seats);

/// The points so far and the series score, where there are any.
std::vector<Message> describeScores(const Match &match, const Seats &seats);

} // namespace gameverse
