#include "shell/input/BoardKeys.h"

#include <QKeyEvent>

namespace gameverse {
namespace {

constexpr bool repeats = true;

/// One key of the Arabic layout types two letters.
bool typesLetterOrDigit(const QKeyEvent &event)
{
    return typesText(event) && event.text().front().isLetterOrNumber();
}

KeyBinding lettersAndDigits(Message label)
{
    return {std::move(label), {}, false, QKeySequence::UnknownKey, typesLetterOrDigit};
}

} // namespace

std::map<QString, KeyBinding> boardKeys()
{
    using enum PadButton;
    return {
        // Questions about a game
        {"status", {Message::verbatim("F2"), {{Qt::Key_F2, 0, West}}}},
        {"clocks", {phrase("Keys", "Shift+F2"), {{Qt::SHIFT | Qt::Key_F2}}}},
        {"read", {Message::verbatim("F3"), {{Qt::Key_F3, 0, LeftStick}}}},
        {"readMore", {phrase("Keys", "Shift+F3"), {{Qt::SHIFT | Qt::Key_F3}}}},
        {"ownPieces", {Message::verbatim("F6"), {{Qt::Key_F6}}}},
        {"goal", {Message::verbatim("F6"), {{Qt::Key_F6, 0, North}}}},
        {"otherPieces", {phrase("Keys", "Shift+F6"), {{Qt::SHIFT | Qt::Key_F6}}}},
        {"readRow", {Message::verbatim("F7"), {{Qt::Key_F7}}}},
        {"likePieces", {phrase("Keys", "Ctrl+K"), {{Qt::CTRL | Qt::Key_K}}}},
        {"readColumn", {phrase("Keys", "Shift+F7"), {{Qt::SHIFT | Qt::Key_F7}}}},
        {"readDiagonals", {phrase("Keys", "Ctrl+G"), {{Qt::CTRL | Qt::Key_G}}}},
        {"neighbours", {phrase("Keys", "Ctrl+N"), {{Qt::CTRL | Qt::Key_N}}}},
        {"attackers", {Message::verbatim("F8"), {{Qt::Key_F8}}}},
        {"chain", {Message::verbatim("F8"), {{Qt::Key_F8}}}},
        {"dangers", {phrase("Keys", "Shift+F8"), {{Qt::SHIFT | Qt::Key_F8}}}},
        {"captures", {phrase("Keys", "Ctrl+T"), {{Qt::CTRL | Qt::Key_T}}}},
        {"estimate", {phrase("Keys", "Shift+F5"), {{Qt::SHIFT | Qt::Key_F5}}}},

        // Jumps
        {"cellName", lettersAndDigits(phrase("Keys", "A–Z, 0–9"))},
        {"pieceLetter", lettersAndDigits(phrase("Keys", "Shift+letter"))},
        {"rowEnds",
         {phrase("Keys", "Ctrl+Left, Right"),
          {{Qt::CTRL | Qt::Key_Left, -1}, {Qt::CTRL | Qt::Key_Right, 1}},
          repeats}},
        {"columnEnds",
         {phrase("Keys", "Ctrl+Up, Down"),
          {{Qt::CTRL | Qt::Key_Up, -1}, {Qt::CTRL | Qt::Key_Down, 1}},
          repeats}},
        {"lastMove", {phrase("Keys", "Ctrl+L"), {{Qt::CTRL | Qt::Key_L}}}},
        {"ownPiece",
         {phrase("Keys", "Comma, Period"), {{Qt::Key_Comma, -1}, {Qt::Key_Period, 1}}, repeats}},
        {"otherPiece",
         {phrase("Keys", "Less, Greater"), {{Qt::Key_Less, -1}, {Qt::Key_Greater, 1}}, repeats}},

        // On a board
        {"hint", {Message::verbatim("F5"), {{Qt::Key_F5, 0, North}}}},
        {"review", {Message::verbatim("F5"), {{Qt::Key_F5, 0, North}}}},
        {"mistake",
         {phrase("Keys", "Ctrl+Shift+M, Ctrl+M"),
          {{Qt::CTRL | Qt::SHIFT | Qt::Key_M, -1}, {Qt::CTRL | Qt::Key_M, 1}}}},
        {"retry", {phrase("Keys", "Ctrl+R"), {{Qt::CTRL | Qt::Key_R}}}},
        {"analyse", {phrase("Keys", "Ctrl+A"), {{Qt::CTRL | Qt::Key_A}}}},
        {"bestLines", {phrase("Keys", "Ctrl+I"), {{Qt::CTRL | Qt::Key_I}}}},
        {"playBest", {phrase("Keys", "Ctrl+J"), {{Qt::CTRL | Qt::Key_J}}}},
        {"comment", {phrase("Keys", "Ctrl+E"), {{Qt::CTRL | Qt::Key_E}}}},
        {"mark", {phrase("Keys", "Ctrl+B"), {{Qt::CTRL | Qt::Key_B}}}},
        {"promote", {phrase("Keys", "Ctrl+H"), {{Qt::CTRL | Qt::Key_H}}}},
        {"prune", {phrase("Keys", "Ctrl+X"), {{Qt::CTRL | Qt::Key_X}}}},
        {"setUp", {phrase("Keys", "Ctrl+F"), {{Qt::CTRL | Qt::Key_F}}}},
        {"analyser", {phrase("Keys", "Ctrl+Y"), {{Qt::CTRL | Qt::Key_Y}}}},
        {"playOn", {phrase("Keys", "Ctrl+Shift+J"), {{Qt::CTRL | Qt::SHIFT | Qt::Key_J}}}},
        {"engine", {phrase("Keys", "Ctrl+Shift+Y"), {{Qt::CTRL | Qt::SHIFT | Qt::Key_Y}}}},
        {"onward", {phrase("Keys", "Ctrl+Enter"), {{Qt::CTRL | Qt::Key_Return}}}},
        {"variation",
         {phrase("Keys", "Alt+Up, Down"),
          {{Qt::ALT | Qt::Key_Up, -1}, {Qt::ALT | Qt::Key_Down, 1}}}},
        {"flip", {Message::verbatim("F9"), {{Qt::Key_F9}}}},
        {"largeBoard", {Message::verbatim("F10"), {{Qt::Key_F10}}}},
        {"typeMove", {Message::verbatim("/"), {{Qt::Key_Slash}}, repeats}},
        {"token", lettersAndDigits(phrase("Keys", "A–Z, 1–9"))},
        {"pass", {phrase("Keys", "Ctrl+P"), {{Qt::CTRL | Qt::Key_P}}}},
        {"draw", {phrase("Keys", "Ctrl+D"), {{Qt::CTRL | Qt::Key_D}}}},
        {"resign", {phrase("Keys", "Ctrl+R"), {{Qt::CTRL | Qt::Key_R}}}},
        {"say", {phrase("Keys", "Ctrl+E"), {{Qt::CTRL | Qt::Key_E}}}},
        {"claim", {phrase("Keys", "Ctrl+H"), {{Qt::CTRL | Qt::Key_H}}}},
        {"undo", {phrase("Keys", "Ctrl+Z"), {{Qt::CTRL | Qt::Key_Z}}, repeats}},
        {"redo",
         {phrase("Keys", "Ctrl+Shift+Z"),
          {{Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
          repeats,
          QKeySequence::Redo}},
    };
}

} // namespace gameverse
