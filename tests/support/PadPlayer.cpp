#include "support/PadPlayer.h"

#include <QAccessible>

namespace gameverse::testing {

PadPlayer::PadPlayer(const QString &path) : PlayerWindow(path, "Ada")
{
    keys();
    waitUntil("the window to be active", [this] { return window().isActive(); });
    pad.emplace(gamepads());
}

QString PadPlayer::focusedName()
{
    const QAccessibleInterface *face = QAccessible::queryAccessibleInterface(focused());
    return face != nullptr ? face->text(QAccessible::Name) : QString();
}

void PadPlayer::walkTo(const QString &name, PadButton button)
{
    for (int presses = 0; !focusedName().contains(name); ++presses) {
        if (presses == 120)
            throw std::runtime_error("the pad cannot reach " + name.toStdString());
        press(button);
    }
}

void PadPlayer::choose(const QString &name, PadButton button)
{
    walkTo(name, button);
    press(PadButton::South);
    settle();
}

void PadPlayer::pressKey(const QString &label)
{
    const auto at = [this](const char *axis) { return keyboard().property(axis).toInt(); };
    const auto row = [&] { return keyboard().rows().value(at("row")).toStringList(); };
    for (int presses = 0; row().value(at("column")) != label; ++presses) {
        if (presses == 30)
            throw std::runtime_error("the keyboard has no " + label.toStdString());
        press(row().contains(label) ? PadButton::Right : PadButton::Down);
    }
    press(PadButton::South);
}

void PadPlayer::type(const QString &text)
{
    for (const QChar character : text) {
        if (character.isUpper())
            press(PadButton::LeftTrigger);
        pressKey(character == u' ' ? QString("Space") : character);
    }
}

} // namespace gameverse::testing
