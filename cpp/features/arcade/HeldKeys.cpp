#include "features/arcade/HeldKeys.h"

#include "services/access/KeyboardLayout.h"
#include "services/text/KeyNames.h"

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
    // An event that no keyboard made has no position. On a Mac none has a scan code, and the code
    // of the A key is 0, so there it is known by having no time.
#if defined(Q_OS_MACOS)
    return event.timestamp() == 0 ? event.key() == key.qwerty
                                  : event.nativeVirtualKey() == key.macKeyCode;
#else
#if defined(Q_OS_WIN)
    constexpr quint32 offset = 0;
#else
    constexpr quint32 offset = 8; // As X11 and Wayland number them.
#endif
    return event.nativeScanCode() == 0 ? event.key() == key.qwerty
                                       : event.nativeScanCode() == key.pcScanCode + offset;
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

void nameKeysByLayout()
{
    QList<quint32> scanCodes;
    for (const Key &key : placedKeys)
        scanCodes << key.pcScanCode;
    const QHash<quint32, QString> printed = printedOnKeys(scanCodes);
    QHash<char, QString> names;
    for (const Key &key : placedKeys) {
        if (printed.contains(key.pcScanCode))
            names[static_cast<char>(key.qwerty)] = printed[key.pcScanCode];
    }
    useKeyNames(names);
}

} // namespace gameverse
