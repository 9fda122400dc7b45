#include "shell/input/InputNames.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/input/Bindings.h"
#include "shell/input/KeyPlaces.h"
#include "shell/input/KeymapEdit.h"

namespace gameverse {

QString InputNames::of(const KeyBinding &binding)
{
    const QString buttons = Bindings::current().padInUse() ? buttonsOf(binding) : QString();
    return buttons.isEmpty() ? keysOf(binding) : buttons;
}

QString InputNames::ofAction(const QString &name)
{
    return of(keymap().at(name));
}

QString InputNames::ofControl(const QString &usualKey)
{
    const QKeyCombination usual = QKeySequence::fromString(usualKey)[0];
    for (const KeySlot &slot : KeySlot::changeable()) {
        if (!slot.action->scopes.testFlag(Scope::Arcade)
            || slot.in(defaultKeymap()).combination != usual)
            continue;
        const KeyBinding::Key &key = slot.in(keymap());
        const bool isOnlyInHelp =
            Bindings::current().padInUse() && key.pad == PadButton::None && !slot.action->isHeld();
        return isOnlyInHelp ? tr("%1 (in the help)").arg(keyOf(key))
                            : of(KeyBinding{.keys = {key}});
    }
    return usualKey;
}

QString InputNames::keysOf(const KeyBinding &binding)
{
    if (!binding.label.isEmpty())
        return translated(binding.label);
    QStringList names;
    for (const KeyBinding::Key &key : binding.keys)
        names << keyOf(key);
    return Formats::list(names);
}

QString InputNames::buttonsOf(const KeyBinding &binding)
{
    if (!binding.padLabel.isEmpty())
        return translated(binding.padLabel);
    if (std::ranges::count_if(binding.keys, isDirection, &KeyBinding::Key::pad) == 4)
        return tr("D-pad");
    QStringList names;
    for (const KeyBinding::Key &key : binding.keys)
        names << of(key.pad);
    return Formats::list(names);
}

QString InputNames::keyOf(const KeyBinding::Key &key)
{
    if (!key.hasKey())
        return {};
    if (key.isPlace)
        return printedAt(key.combination.key());
    QString name = plainKeyOf(key.combination.key());
    const Qt::KeyboardModifiers modifiers = key.combination.keyboardModifiers();
    for (const auto &[modifier, word] : {std::pair(Qt::ShiftModifier, tr("Shift")),
                                         {Qt::AltModifier, tr("Alt")},
                                         {Qt::ControlModifier, tr("Ctrl")},
                                         {Qt::MetaModifier, tr("Meta")}}) {
        if (modifiers.testFlag(modifier))
            name.prepend(word + u'+');
    }
    return name;
}

// Qt's own names for these are not those on the keys, or are not translated on every system.
QString InputNames::plainKeyOf(Qt::Key key)
{
    const QHash<Qt::Key, QString> names{
        {Qt::Key_Up, tr("Up")},          {Qt::Key_Down, tr("Down")},
        {Qt::Key_Left, tr("Left")},      {Qt::Key_Right, tr("Right")},
        {Qt::Key_PageUp, tr("Page Up")}, {Qt::Key_PageDown, tr("Page Down")},
        {Qt::Key_Home, tr("Home")},      {Qt::Key_End, tr("End")},
        {Qt::Key_Backtab, tr("Tab")},    {Qt::Key_Return, tr("Enter")},
        {Qt::Key_Space, tr("Space")},    {Qt::Key_Backspace, tr("Backspace")},
        {Qt::Key_Delete, tr("Del")},
    };
    return names.value(key, QKeySequence(key).toString(QKeySequence::NativeText));
}

QString InputNames::of(PadButton button)
{
    const auto printed = [](const QString &xbox, const QString &playStation,
                            const QString &nintendo) {
        const PadStyle style = Bindings::current().padStyle();
        return style == PadStyle::Xbox       ? xbox
            : style == PadStyle::PlayStation ? playStation
                                             : nintendo;
    };
    switch (button) {
    case PadButton::None:
        break;
    case PadButton::Up:
        return plainKeyOf(Qt::Key_Up);
    case PadButton::Down:
        return plainKeyOf(Qt::Key_Down);
    case PadButton::Left:
        return plainKeyOf(Qt::Key_Left);
    case PadButton::Right:
        return plainKeyOf(Qt::Key_Right);
    case PadButton::South:
        return printed("A", tr("Cross"), "B");
    case PadButton::East:
        return printed("B", tr("Circle"), "A");
    case PadButton::West:
        return printed("X", tr("Square"), "Y");
    case PadButton::North:
        return printed("Y", tr("Triangle"), "X");
    case PadButton::LeftShoulder:
        return printed("LB", "L1", "L");
    case PadButton::RightShoulder:
        return printed("RB", "R1", "R");
    case PadButton::LeftTrigger:
        return printed("LT", "L2", "ZL");
    case PadButton::RightTrigger:
        return printed("RT", "R2", "ZR");
    case PadButton::LeftStick:
        return printed(tr("Left stick in"), "L3", tr("Left stick in"));
    case PadButton::RightStick:
        return printed(tr("Right stick in"), "R3", tr("Right stick in"));
    case PadButton::Select:
        return printed("Select", "Share", tr("Minus"));
    case PadButton::Start:
        return printed("Start", "Options", tr("Plus"));
    }
    return {};
}

} // namespace gameverse
