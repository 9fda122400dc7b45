// Which puzzle is today's for the active profile.
#pragma once

#include "shell/models/Context.h"

#include <QString>

namespace gameverse {

struct GameEntry;

/// The key of the preference that studiedGame() reads.
QString studiedGamePreference(const Context &context);
/// The one that was last chosen in Study, or else chess.
const GameEntry &studiedGame(const Context &context);
/// The local date, for PuzzleProgress::ofDay().
std::int64_t today(const Context &context);

} // namespace gameverse
