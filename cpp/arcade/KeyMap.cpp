#include "KeyMap.h"

#include <QKeyEvent>

#include <array>

namespace gameverse {
namespace {

struct Key {
    Control control;
    int qwerty;
    quint32 pcScanCode;
    quint32 macKeyCode;
};

constexpr std::array namedKeys{
    std::pair(Qt::Key_Up, Control::ArrowUp),     std::pair(Qt::Key_Down, Control::ArrowDown),
    std::pair(Qt::Key_Left, Control::ArrowLeft), std::pair(Qt::Key_Right, Control::ArrowRight),
    std::pair(Qt::Key_Space, Control::Action),   std::pair(Qt::Key_Return, Control::Action),
    std::pair(Qt::Key_Enter, Control::Action),   std::pair(Qt::Key_1, Control::FirstChoice),
    std::pair(Qt::Key_2, Control::SecondChoice), std::pair(Qt::Key_3, Control::ThirdChoice),
    std::pair(Qt::Key_Z, Control::LeftAction)};

constexpr std::array placedKeys{
    Key{Control::LetterUp, Qt::Key_W, 17, 13},   Key{Control::LetterDown, Qt::Key_S, 31, 1},
    Key{Control::LetterLeft, Qt::Key_A, 30, 0},  Key{Control::LetterRight, Qt::Key_D, 32, 2},
    Key{Control::LeftAction, Qt::Key_Z, 44, 6},  Key{Control::RightAction, Qt::Key_X, 45, 7},
    Key{Control::FirstChoice, Qt::Key_1, 2, 18}, Key{Control::SecondChoice, Qt::Key_2, 3, 19},
    Key{Control::ThirdChoice, Qt::Key_3, 4, 20}};

bool isAt(const Key &key, const QKeyEvent &event)
{
    // An event that no keyboard made has no position.
    if (event.nativeScanCode() == 0 && event.nativeVirtualKey() == 0)
        return event.key() == key.qwerty;
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == key.macKeyCode;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == key.pcScanCode;
#else
    return event.nativeScanCode() == key.pcScanCode + 8; // As X11 and Wayland number them.
#endif
}

} // namespace

std::optional<Control> controlOf(const QKeyEvent &event)
{
    for (const Key &key : placedKeys) {
        if (isAt(key, event))
            return key.control;
    }
    for (const auto &[key, control] : namedKeys) {
        if (event.key() == key)
            return control;
    }
    return std::nullopt;
}

} // namespace gameverse
