// The whole program with its window, used by a virtual pad.
#pragma once

#include "support/PlayerWindow.h"
#include "support/VirtualPad.h"

namespace gameverse::testing {

/// Whatever it cannot do, it throws.
class PadPlayer : public PlayerWindow {
public:
    explicit PadPlayer(const QString &path = DataPlace::inMemory);

    Gamepads &gamepads() const { return app().context().gamepads; }
    ScreenKeyboard &keyboard() const { return *app().program().pads()->keyboard(); }
    QQuickItem *focused() { return window().activeFocusItem(); }
    QString focusedName();

    void press(PadButton button, int times = 1) { pad->press(button, times); }
    /// Presses the button until the focus is on something whose name has that in it.
    void walkTo(const QString &name, PadButton button = PadButton::RightShoulder);
    /// Walks there and presses it.
    void choose(const QString &name, PadButton button = PadButton::RightShoulder);
    /// On the on-screen keyboard, which is open.
    void pressKey(const QString &label);
    void type(const QString &text);

    std::optional<VirtualPad> pad;
};

} // namespace gameverse::testing
