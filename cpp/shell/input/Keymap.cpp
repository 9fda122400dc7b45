#include "shell/input/Keymap.h"

#include "shell/input/BoardKeys.h"

#include <QKeyEvent>

namespace gameverse {
namespace {

constexpr bool repeats = true;
constexpr bool once = false;

bool typesLetter(const QKeyEvent &event)
{
    return typesText(event) && event.text().size() == 1 && event.text().front().isLetter();
}

QKeyCombination combinationOf(const QKeyEvent &event)
{
    const auto key =
        event.key() == Qt::Key_Enter ? Qt::Key_Return : static_cast<Qt::Key>(event.key());
    const auto modifiers = event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    // Some layouts need Shift for a digit or a slash.
    const bool shiftOnlyTypes = modifiers == Qt::ShiftModifier && key < Qt::Key_Escape;
    return QKeyCombination(shiftOnlyTypes ? Qt::NoModifier : modifiers, key);
}

} // namespace

bool typesText(const QKeyEvent &event)
{
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier)
        && !event.text().isEmpty() && event.text().front() > u' '
        && event.text().front() != u'\x7f';
}

std::optional<int> KeyBinding::stepOf(const QKeyEvent &event) const
{
    const auto found = std::ranges::find(keys, combinationOf(event), &Key::combination);
    if (found != keys.end())
        return found->step;
    if ((standard != QKeySequence::UnknownKey && event.matches(standard))
        || (takes && takes(event)))
        return 0;
    return std::nullopt;
}

Qt::KeyboardModifiers idleModifiers(Qt::Key key)
{
    if (key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_Left || key == Qt::Key_Right)
        return Qt::ShiftModifier | Qt::ControlModifier;
    const bool edits = key >= Qt::Key_Backspace && key <= Qt::Key_Enter;
    const bool moves = key >= Qt::Key_Left && key <= Qt::Key_PageDown;
    return edits || moves ? Qt::ShiftModifier : Qt::NoModifier;
}

static std::map<QString, KeyBinding> generalKeys()
{
    using enum PadButton;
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
          {{Qt::Key_Up}, {Qt::Key_Down}, {Qt::Key_Left, -1}, {Qt::Key_Right, 1}},
          repeats}},
        {"down", {phrase("Keys", "Down"), {{Qt::Key_Down, 1, Down}}, repeats}},
        {"fineLeftRight",
         {phrase("Keys", "Shift+Left, Right"),
          {{Qt::SHIFT | Qt::Key_Left, -1}, {Qt::SHIFT | Qt::Key_Right, 1}},
          repeats}},
        {"page",
         {phrase("Keys", "Page Up, Down"),
          {{Qt::Key_PageUp, -1, LeftShoulder}, {Qt::Key_PageDown, 1, RightShoulder}},
          repeats}},
        {"ends", {phrase("Keys", "Home, End"), {{Qt::Key_Home, -1}, {Qt::Key_End, 1}}, repeats}},
        {"tab",
         {phrase("Keys", "Tab"), {{Qt::SHIFT | Qt::Key_Backtab, -1}, {Qt::Key_Tab, 1}}, repeats}},
        {"enter", {phrase("Keys", "Enter"), {{Qt::Key_Return, 0, South}}}},
        {"space", {phrase("Keys", "Space"), {{Qt::Key_Space}}}},
        {"escape", {phrase("Keys", "Esc"), {{Qt::Key_Escape, 0, East}}}},
        {"backspace", {phrase("Keys", "Backspace"), {{Qt::Key_Backspace}}, repeats}},
        {"delete", {phrase("Keys", "Del"), {{Qt::Key_Delete}}, repeats}},

        // On every screen
        {"help", {Message::verbatim("F1"), {{Qt::Key_F1, 0, Select}}}},
        {"repeat", {Message::verbatim("F4"), {{Qt::Key_F4}}}},
        {"announcements", {phrase("Keys", "Shift+F4"), {{Qt::SHIFT | Qt::Key_F4}}}},
        {"fullScreen", {Message::verbatim("F11"), {{Qt::Key_F11}}}},
        {"selfVoicing", {Message::verbatim("F12"), {{Qt::Key_F12}}}},

        // Menus and files
        {"search", {phrase("Keys", "Letters"), {}, repeats, QKeySequence::UnknownKey, typesText}},
        {"continue", {phrase("Keys", "Shift+Enter"), {{Qt::SHIFT | Qt::Key_Return}}}},
        {"openFile",
         {phrase("Keys", "Ctrl+O"), {{Qt::CTRL | Qt::Key_O}}, once, QKeySequence::Open}},
        {"save", {phrase("Keys", "Ctrl+S"), {{Qt::CTRL | Qt::Key_S}}}},
        {"typePath", {phrase("Keys", "Ctrl+L"), {{Qt::CTRL | Qt::Key_L}}}},
        {"copy", {phrase("Keys", "Ctrl+C"), {{Qt::CTRL | Qt::Key_C}}, once, QKeySequence::Copy}},
        {"copyPosition", {phrase("Keys", "Ctrl+Shift+C"), {{Qt::CTRL | Qt::SHIFT | Qt::Key_C}}}},
        {"paste",
         {phrase("Keys", "Ctrl+V"), {{Qt::CTRL | Qt::Key_V}}, repeats, QKeySequence::Paste}},

        // Subwords and Trivia
        {"letter", {phrase("Keys", "A–Z"), {}, repeats, QKeySequence::UnknownKey, typesLetter}},
        {"endTurn", {phrase("Keys", "Ctrl+Enter"), {{Qt::CTRL | Qt::Key_Return}}}},
        {"answerByLetter",
         {phrase("Keys", "A–D"), {{Qt::Key_A, 0}, {Qt::Key_B, 1}, {Qt::Key_C, 2}, {Qt::Key_D, 3}}}},
        {"answerByNumber",
         {phrase("Keys", "1–4"), {{Qt::Key_1, 0}, {Qt::Key_2, 1}, {Qt::Key_3, 2}, {Qt::Key_4, 3}}}},
        {"skip", {Message::verbatim("S"), {{Qt::Key_S}}}},
    };
}

const std::map<QString, KeyBinding> &keymap()
{
    static const auto bindings = [] {
        auto all = generalKeys();
        all.merge(boardKeys());
        return all;
    }();
    return bindings;
}

} // namespace gameverse
