#include "shell/input/BoardKeys.h"

#include <QKeyEvent>

namespace gameverse {
namespace {

constexpr bool repeats = true;

bool typesToken(const QKeyEvent &event)
{
    return typesText(event) && event.text().size() == 1 && event.text().front() <= u'z'
        && event.text().front().isLetterOrNumber();
}

} // namespace

std::map<QString, KeyBinding> boardKeys()
{
    using enum PadButton;
    return {
        // Questions about a game
        {"status", {Message::verbatim("F2"), {{Qt::Key_F2, 0, West}}}},
        {"read", {Message::verbatim("F3"), {{Qt::Key_F3}}}},
        {"readMore", {phrase("Keys", "Shift+F3"), {{Qt::SHIFT | Qt::Key_F3}}}},
        {"ownPieces", {Message::verbatim("F6"), {{Qt::Key_F6}}}},
        {"otherPieces", {phrase("Keys", "Shift+F6"), {{Qt::SHIFT | Qt::Key_F6}}}},
        {"readRow", {Message::verbatim("F7"), {{Qt::Key_F7}}}},
        {"attackers", {Message::verbatim("F8"), {{Qt::Key_F8}}}},

        // On a board
        {"hint", {Message::verbatim("F5"), {{Qt::Key_F5, 0, North}}}},
        {"review", {Message::verbatim("F5"), {{Qt::Key_F5, 0, North}}}},
        {"variation",
         {phrase("Keys", "Alt+Up, Down"),
          {{Qt::ALT | Qt::Key_Up, -1}, {Qt::ALT | Qt::Key_Down, 1}}}},
        {"flip", {Message::verbatim("F9"), {{Qt::Key_F9}}}},
        {"largeBoard", {Message::verbatim("F10"), {{Qt::Key_F10}}}},
        {"typeMove", {Message::verbatim("/"), {{Qt::Key_Slash}}, repeats}},
        {"token", {phrase("Keys", "A–Z, 1–9"), {}, repeats, QKeySequence::UnknownKey, typesToken}},
        {"pass", {phrase("Keys", "Ctrl+P"), {{Qt::CTRL | Qt::Key_P}}}},
        {"draw", {phrase("Keys", "Ctrl+D"), {{Qt::CTRL | Qt::Key_D}}}},
        {"resign", {phrase("Keys", "Ctrl+R"), {{Qt::CTRL | Qt::Key_R}}}},
        {"undo", {phrase("Keys", "Ctrl+Z"), {{Qt::CTRL | Qt::Key_Z}}, repeats}},
        {"redo",
         {phrase("Keys", "Ctrl+Shift+Z"),
          {{Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
          repeats,
          QKeySequence::Redo}},
    };
}

} // namespace gameverse
