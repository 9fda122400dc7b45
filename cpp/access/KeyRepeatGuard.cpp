#include "KeyRepeatGuard.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace gameverse {
namespace {

bool activates(const QKeyEvent &event)
{
    const int key = event.key();
    // Passing, offering a draw, resigning and saving. Undo and the editing keys may well be held.
    if (event.modifiers().testFlag(Qt::ControlModifier)
        && (key == Qt::Key_P || key == Qt::Key_D || key == Qt::Key_R || key == Qt::Key_S))
        return true;
    return key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space
        || key == Qt::Key_Escape || (key >= Qt::Key_F1 && key <= Qt::Key_F12);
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
