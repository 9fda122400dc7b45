// Which control a key is. Letter keys go by where they are, not by what is printed on them.
#pragma once

#include "realtime/Input.h"

#include <optional>

class QKeyEvent;

namespace gameverse {

std::optional<Control> controlOf(const QKeyEvent &event);

/// From now on, texts name the letter keys as the layout that is in use prints them.
void nameKeysByLayout();

} // namespace gameverse
