#include "KeyRepeatGuard.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace gameverse {
namespace {

bool activates(int key)
{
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
    return key->isAutoRepeat() && activates(key->key());
}

} // namespace gameverse
