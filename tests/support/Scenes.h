// A way to each screen and dialog of the window, for checks that must hold on all of them.
#pragma once

#include "support/PlayerWindow.h"

namespace gameverse::testing {

struct Scene {
    QString name;
    /// It starts from the main menu of a new data file.
    std::function<void(PlayerWindow &)> reach;
    /// In a scene with play at stake: whether all of that can still be played on.
    std::function<bool(const AppParts &)> isPlayIntact;
};

const QList<Scene> &everyScene();
/// Pressing it listens on the local network, which only a test in a namespace of its own may do.
bool reachesTheNetwork(const QQuickItem &control);
/// Leaves whatever is showing, and reaches the scene afresh.
void enter(PlayerWindow &window, const Scene &scene);

} // namespace gameverse::testing
