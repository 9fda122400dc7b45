#include "shell/input/LatinKeyFilter.h"

#include "shell/input/KeyPlaces.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace gameverse {

LatinKeyFilter::LatinKeyFilter(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool LatinKeyFilter::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        || !watched->isWindowType())
        return false;
    const auto &typed = *static_cast<QKeyEvent *>(event);
    const Qt::Key key = latinKeyOf(typed);
    if (key == typed.key())
        return false;
    QKeyEvent latin(typed.type(), key, typed.modifiers(), typed.nativeScanCode(),
                    typed.nativeVirtualKey(), typed.nativeModifiers(), typed.text(),
                    typed.isAutoRepeat());
    latin.setTimestamp(typed.timestamp());
    QCoreApplication::sendEvent(watched, &latin);
    event->setAccepted(latin.isAccepted());
    return true;
}

} // namespace gameverse
