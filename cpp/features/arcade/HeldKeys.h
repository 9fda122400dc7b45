// Which control a key or a button is, by the keymap.
#pragma once

#include "realtime/ControlHelp.h"
#include "shell/input/Keymap.h"

namespace gameverse {

/// A modifier that is held makes no difference.
std::optional<Control> controlOf(const QKeyEvent &event);

/// The keys and buttons that those controls have now.
KeyBinding bindingOf(const ControlHelp &help);

} // namespace gameverse
