// The screens and dialogs that need a server with players on it.
#pragma once

#include "support/Scenes.h"

namespace gameverse::testing {

QList<Scene> serverScenes();

} // namespace gameverse::testing
