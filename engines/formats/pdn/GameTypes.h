// Which kind of draughts a PDN game is in.
#pragma once

#include "formats/tagged/WrittenGame.h"
#include "games/draughts/Rules.h"

namespace gameverse::formats {

std::string_view gameTypeOf(const draughts::Rules &rules);

/// By its tags, or failing that by its squares. Null where the game alone does not tell, and a
/// fault for a kind that is not played here.
std::variant<const draughts::Rules *, Fault> evidentRules(const WrittenGame &game);

} // namespace gameverse::formats
