// The part of the keymap for playing on a board and asking about it.
#pragma once

#include "shell/input/Keymap.h"

namespace gameverse {

std::map<QString, KeyBinding> boardKeys();

} // namespace gameverse
