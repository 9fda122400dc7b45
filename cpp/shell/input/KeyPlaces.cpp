#include "shell/input/KeyPlaces.h"

#include "services/access/KeyboardLayout.h"

#include <QDeadlineTimer>
#include <QKeyEvent>

#include <numeric>
#include <string_view>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

/// By a PC keyboard's scan code, without Shift and with it. A space is a key of another kind.
constexpr std::string_view places = R"(  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \ZXCVBNM,./)";
constexpr std::string_view shifted = R"(  !@#$%^&*()_+  QWERTYUIOP{}  ASDFGHJKL:"~ |ZXCVBNM<>?)";

std::optional<Qt::Key> keyIn(std::string_view keys, std::size_t code)
{
    return code < keys.size() && keys[code] != ' ' ? std::optional(static_cast<Qt::Key>(keys[code]))
                                                   : std::nullopt;
}

quint32 scanCodeOf(Qt::Key place)
{
    return static_cast<quint32>(places.find(static_cast<char>(place)));
}

bool isAscii(int key)
{
    return key > Qt::Key_Space && key <= Qt::Key_AsciiTilde;
}

QChar::Script scriptOf(int key)
{
    return key <= QChar::LastValidCodePoint ? QChar::script(static_cast<char32_t>(key))
                                            : QChar::Script_Unknown;
}

bool isLayoutLatin()
{
    // Asking takes a trip to the display's server, and a press is looked at several times.
    static QDeadlineTimer knownUntil;
    static bool isLatin = true;
    if (knownUntil.hasExpired()) {
        const quint32 code = scanCodeOf(Qt::Key_A);
        isLatin = printedOnKeys({code}).value(code, "A").front().script() <= QChar::Script_Latin;
        knownUntil.setRemainingTime(500ms);
    }
    return isLatin;
}

QHash<quint32, QString> &printed()
{
    static QHash<quint32, QString> names;
    return names;
}

} // namespace

// An event that no keyboard made has no position. On a Mac none has a scan code, and the code of
// the A key is 0, so there it is known by having no time.
std::optional<Qt::Key> placeOf(const QKeyEvent &event)
{
#if defined(Q_OS_MACOS)
    constexpr std::string_view byKeyCode = R"(ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\,/NM.  `)";
    if (event.timestamp() != 0)
        return keyIn(byKeyCode, event.nativeVirtualKey());
#else
#if defined(Q_OS_WIN)
    constexpr quint32 offset = 0;
#else
    constexpr quint32 offset = 8; // As X11 and Wayland number them.
#endif
    if (event.nativeScanCode() != 0)
        return keyIn(places, event.nativeScanCode() - offset);
#endif
    return isAscii(event.key()) ? keyIn(places, scanCodeOf(static_cast<Qt::Key>(event.key())))
                                : std::nullopt;
}

void readLayout()
{
    QList<quint32> scanCodes(std::ssize(places));
    std::iota(scanCodes.begin(), scanCodes.end(), 0U);
    printed() = printedOnKeys(scanCodes);
}

QString printedAt(Qt::Key place)
{
    return printed().value(scanCodeOf(place), QChar(static_cast<char16_t>(place)));
}

Qt::Key latinKeyOf(const QKeyEvent &event)
{
    const auto key = static_cast<Qt::Key>(event.key());
    const std::optional<Qt::Key> place = placeOf(event);
    const bool isNamed = key >= Qt::Key_Escape && key != Qt::Key_unknown;
    if (!place || isNamed || key == *place || scriptOf(key) == QChar::Script_Latin)
        return key;
    const bool isShifted = event.modifiers().testFlag(Qt::ShiftModifier);
    const Qt::Key latin = isShifted ? static_cast<Qt::Key>(shifted[scanCodeOf(*place)]) : *place;
    if (scriptOf(key) > QChar::Script_Latin)
        return latin;
    // Any layout may have a sign here: Russian's full stop is where the slash is, and so is
    // Dvorak's Z. The signs on the row of digits stay what they are, and so does Russian's own
    // slash.
    const bool mayBeDisplaced = !isAscii(key)
        || (scanCodeOf(*place) >= scanCodeOf(Qt::Key_Q) && *place != Qt::Key_Backslash);
    return latin != key && mayBeDisplaced && !isLayoutLatin() ? latin : key;
}

QString latinTextOf(const QKeyEvent &event)
{
    QString text = event.text();
    if (text.isEmpty() || !isAscii(event.key()))
        return text;
    const QChar latin(static_cast<char16_t>(event.key()));
    if (text.front().toUpper() == latin || text.front().script() == QChar::Script_Latin)
        return text;
    return event.modifiers().testFlag(Qt::ShiftModifier) ? latin : latin.toLower();
}

} // namespace gameverse
