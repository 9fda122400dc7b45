#include "shell/input/Keymap.h"

#include "shell/input/BoardKeys.h"
#include "shell/input/InputEvents.h"
#include "shell/input/KeyPlaces.h"

#include <QKeyEvent>

namespace gameverse {
namespace {

constexpr bool repeats = true;
constexpr bool once = false;

bool typesLetter(const QKeyEvent &event)
{
    return typesText(event) && event.text().size() == 1 && event.text().front().isLetter();
}

} // namespace

QKeyCombination combinationOf(const QKeyEvent &event)
{
    const auto key =
        event.key() == Qt::Key_Enter ? Qt::Key_Return : static_cast<Qt::Key>(event.key());
    const auto modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Some layouts need Shift for a digit or a slash.
    const bool shiftOnlyTypes = modifiers == Qt::ShiftModifier && key < Qt::Key_Escape;
    return QKeyCombination(shiftOnlyTypes ? Qt::NoModifier : modifiers, key);
}

bool typesText(const QKeyEvent &event)
{
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier)
        && !event.text().isEmpty() && event.text().front() > u' '
        && event.text().front() != u'\x7f';
}

std::optional<int> KeyBinding::stepOf(const QKeyEvent &event) const
{
    const std::optional<PadPress> press = PadEvent::pressOf(event);
    const QKeyCombination pressed = combinationOf(event);
    const auto found = std::ranges::find_if(keys, [&](const Key &key) {
        if (press)
            return key.pad == press->button;
        if (key.isPlace)
            return pressed.keyboardModifiers() == Qt::NoModifier
                && placeOf(event) == key.combination.key();
        return key.hasKey() && key.combination == pressed;
    });
    if (found != keys.end())
        return found->step;
    if (!press && standard != QKeySequence::UnknownKey && event.matches(standard))
        return 0;
    if (press || !takes)
        return std::nullopt;
    const QKeyEvent typed(event.type(), event.key(), event.modifiers(), event.nativeScanCode(),
                          event.nativeVirtualKey(), event.nativeModifiers(),
                          takesAnyScript ? event.text() : latinTextOf(event));
    return takes(typed) ? std::optional(0) : std::nullopt;
}

Qt::KeyboardModifiers idleModifiers(Qt::Key key)
{
    if (key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_Left || key == Qt::Key_Right)
        return Qt::ShiftModifier | Qt::ControlModifier;
    const bool edits = key >= Qt::Key_Backspace && key <= Qt::Key_Enter;
    const bool moves = key >= Qt::Key_Left && key <= Qt::Key_PageDown;
    return edits || moves ? Qt::ShiftModifier : Qt::NoModifier;
}

namespace {

Keymap generalKeys()
{
    using enum PadButton;
    // Its button brings the on-screen keyboard.
    constexpr KeyBinding::Key typing{.pad = North};
    return {
        // Getting about
        {"upDown",
         {phrase("Keys", "Up, Down"), {{Qt::Key_Up, -1, Up}, {Qt::Key_Down, 1, Down}}, repeats}},
        {"leftRight",
         {phrase("Keys", "Left, Right"),
          {{Qt::Key_Left, -1, Left}, {Qt::Key_Right, 1, Right}},
          repeats}},
        {"arrows",
         {phrase("Keys", "Arrows"),
          {{Qt::Key_Up, 0, Up},
           {Qt::Key_Down, 0, Down},
           {Qt::Key_Left, -1, Left},
           {Qt::Key_Right, 1, Right}},
          repeats}},
        {"down", {phrase("Keys", "Down"), {{Qt::Key_Down, 1, Down}}, repeats}},
        {"fineLeftRight",
         {phrase("Keys", "Shift+Left, Right"),
          {{Qt::SHIFT | Qt::Key_Left, -1}, {Qt::SHIFT | Qt::Key_Right, 1}},
          repeats}},
        {"page",
         {phrase("Keys", "Page Up, Down"),
          {{Qt::Key_PageUp, -1, LeftTrigger}, {Qt::Key_PageDown, 1, RightTrigger}},
          repeats}},
        {"ends", {phrase("Keys", "Home, End"), {{Qt::Key_Home, -1}, {Qt::Key_End, 1}}, repeats}},
        {"tab",
         {phrase("Keys", "Tab"),
          {{Qt::SHIFT | Qt::Key_Backtab, -1, LeftShoulder}, {Qt::Key_Tab, 1, RightShoulder}},
          repeats}},
        {"enter", {phrase("Keys", "Enter"), {{Qt::Key_Return, 0, South}}}},
        {"space", {phrase("Keys", "Space"), {{Qt::Key_Space}}}},
        {"escape", {phrase("Keys", "Esc"), {{Qt::Key_Escape, 0, East}}}},
        {"backspace", {phrase("Keys", "Backspace"), {{Qt::Key_Backspace}}, repeats}},
        {"delete", {phrase("Keys", "Del"), {{Qt::Key_Delete}}, repeats}},

        // On every screen
        {"help", {Message::verbatim("F1"), {{Qt::Key_F1, 0, Select}}}},
        {"repeat", {Message::verbatim("F4"), {{Qt::Key_F4, 0, RightStick}}}},
        {"announcements", {phrase("Keys", "Shift+F4"), {{Qt::SHIFT | Qt::Key_F4}}}},
        {"fullScreen", {Message::verbatim("F11"), {{Qt::Key_F11}}}},
        {"selfVoicing", {Message::verbatim("F12"), {{Qt::Key_F12}}}},

        // Menus and files
        {"search",
         {phrase("Keys", "Letters"), {typing}, repeats, QKeySequence::UnknownKey, typesText, true}},
        {"continue", {phrase("Keys", "Shift+Enter"), {{Qt::SHIFT | Qt::Key_Return, 0, Start}}}},
        {"favourite", {phrase("Keys", "Ctrl+D"), {{Qt::CTRL | Qt::Key_D, 0, LeftStick}}}},
        {"openFile",
         {phrase("Keys", "Ctrl+O"), {{Qt::CTRL | Qt::Key_O}}, once, QKeySequence::Open}},
        {"save", {phrase("Keys", "Ctrl+S"), {{Qt::CTRL | Qt::Key_S}}}},
        {"typePath", {phrase("Keys", "Ctrl+L"), {{Qt::CTRL | Qt::Key_L}}}},
        {"copy", {phrase("Keys", "Ctrl+C"), {{Qt::CTRL | Qt::Key_C}}, once, QKeySequence::Copy}},
        {"copyPosition", {phrase("Keys", "Ctrl+Shift+C"), {{Qt::CTRL | Qt::SHIFT | Qt::Key_C}}}},
        {"paste",
         {phrase("Keys", "Ctrl+V"), {{Qt::CTRL | Qt::Key_V}}, repeats, QKeySequence::Paste}},

        // Subwords and Trivia
        {"letter",
         {phrase("Keys", "A–Z"), {typing}, repeats, QKeySequence::UnknownKey, typesLetter}},
        {"endTurn", {phrase("Keys", "Ctrl+Enter"), {{Qt::CTRL | Qt::Key_Return}}}},
        {"answerByLetter",
         {phrase("Keys", "A–D"), {{Qt::Key_A, 0}, {Qt::Key_B, 1}, {Qt::Key_C, 2}, {Qt::Key_D, 3}}}},
        {"answerByNumber",
         {phrase("Keys", "1–4"), {{Qt::Key_1, 0}, {Qt::Key_2, 1}, {Qt::Key_3, 2}, {Qt::Key_4, 3}}}},
        {"skip", {Message::verbatim("S"), {{Qt::Key_S}}}},
    };
}

/// A real-time game's controls. They are held, and so must not be kept from repeating.
Keymap arcadeKeys()
{
    using enum PadButton;
    const auto named = [](Qt::Key key, PadButton button = None) {
        return KeyBinding{{}, {{key, 0, button}}, repeats};
    };
    const auto placed = [](Qt::Key place, PadButton button = None) {
        return KeyBinding{{}, {{place, 0, button, true}}, repeats};
    };
    return {
        {"arrowUp", named(Qt::Key_Up, Up)},
        {"arrowDown", named(Qt::Key_Down, Down)},
        {"arrowLeft", named(Qt::Key_Left, Left)},
        {"arrowRight", named(Qt::Key_Right, Right)},
        {"letterUp", placed(Qt::Key_W)},
        {"letterDown", placed(Qt::Key_S)},
        {"letterLeft", placed(Qt::Key_A)},
        {"letterRight", placed(Qt::Key_D)},
        {"action", named(Qt::Key_Space, South)},
        {"actionToo", named(Qt::Key_Return)},
        {"leftAction", placed(Qt::Key_Z, LeftShoulder)},
        {"rightAction", placed(Qt::Key_X, RightShoulder)},
        {"firstChoice", placed(Qt::Key_1)},
        {"secondChoice", placed(Qt::Key_2)},
        {"thirdChoice", placed(Qt::Key_3)},
        {"pause", {phrase("Keys", "Pause"), {{Qt::Key_Pause, 0, Start}}}},
    };
}

} // namespace

const Keymap &defaultKeymap()
{
    static const auto bindings = [] {
        auto all = generalKeys();
        all.merge(boardKeys());
        all.merge(arcadeKeys());
        return all;
    }();
    return bindings;
}

} // namespace gameverse
