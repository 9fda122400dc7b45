// The computer players of Go.
#pragma once

#include "core/Opponent.h"

namespace gameverse::go {

/// GameEntry::chooseAtSkill.
std::string chooseAtSkill(const Position &position, Skill skill, SearchContext thinking);

/// From Beginner to Master.
std::vector<Opponent> opponents();

} // namespace gameverse::go
