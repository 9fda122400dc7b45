// What the window and the console both say about a Subwords match.
#pragma once

#include "games/subwords/SubwordsMatch.h"

namespace gameverse::subwords {

using Names = PerSide<std::string>;

Message reasonFor(Fault fault, std::string_view word, const SubwordsMatch &match,
                  const Names &names);
Message describeClaim(std::string_view word, const SubwordsMatch &match);
/// One side's words in one round.
Message describeWords(const Round &round, Side side, const Names &names);
Message describePoints(const SubwordsMatch &match, const Names &names);
Message resultHeadline(const SubwordsMatch &match, const Names &names);
/// For each round, its root and the best words that nobody found.
std::vector<Message> describeMissed(const SubwordsMatch &match);

} // namespace gameverse::subwords
