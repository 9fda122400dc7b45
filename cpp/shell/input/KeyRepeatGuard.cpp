#include "shell/input/KeyRepeatGuard.h"

#include "shell/input/Bindings.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace gameverse {
namespace {

bool activates(const QKeyEvent &event)
{
    // In a field, a letter that is an action elsewhere is only text.
    if (!event.text().isEmpty() && event.text().front().isLetterOrNumber())
        return false;
    return std::ranges::any_of(keymap(), [&](const auto &entry) {
        return !entry.second.repeats && entry.second.stepOf(event);
    });
}

} // namespace

KeyRepeatGuard::KeyRepeatGuard(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool KeyRepeatGuard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto *key = static_cast<const QKeyEvent *>(event);
    // X11 repeats a key as a release and a press of one moment. On a busy computer Qt may get the
    // first before the second has come, and then marks neither.
    const Stroke stroke{key->nativeScanCode(), key->timestamp()};
    const bool isRelease = event->type() == QEvent::KeyRelease;
    // A key that a screen reader has let through comes as a copy without its time.
    if (isRelease && stroke.first != 0 && stroke.second != 0)
        m_lastRelease = stroke;
    const bool followsItsRelease = !isRelease && stroke == m_lastRelease;
    return (key->isAutoRepeat() || followsItsRelease) && activates(*key);
}

} // namespace gameverse
