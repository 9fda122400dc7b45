// What keys and buttons are called, in the player's language and on the player's pad.
#pragma once

#include "shell/input/Keymap.h"

#include <QCoreApplication>

namespace gameverse {

class InputNames {
    Q_DECLARE_TR_FUNCTIONS(InputNames)

public:
    /// Its buttons, if it has any and a pad was used last. Otherwise its keys.
    static QString of(const KeyBinding &binding);
    static QString ofAction(const QString &name);
    /// For a real-time game's text that names a usual key: {W}, {Space} or {Shift+F6}.
    static QString ofControl(const QString &usualKey);

    static QString keysOf(const KeyBinding &binding);
    static QString buttonsOf(const KeyBinding &binding);
    static QString keyOf(const KeyBinding::Key &key);
    static QString of(PadButton button);

private:
    static QString plainKeyOf(Qt::Key key);
};

} // namespace gameverse
