#include "shell/input/InputEvents.h"

#include <QCoreApplication>
#include <QWindow>

namespace gameverse {

std::optional<PadPress> PadEvent::pressOf(const QKeyEvent &event)
{
    const auto *padEvent = dynamic_cast<const PadEvent *>(&event);
    return padEvent != nullptr ? std::optional(padEvent->m_press) : std::nullopt;
}

QEvent::Type TypingRequest::eventType()
{
    static const auto type = static_cast<Type>(registerEventType());
    return type;
}

QString textOf(QKeyCombination key)
{
    if (key.keyboardModifiers() != Qt::NoModifier || key.key() > 0xFFFF)
        return {};
    return QChar(static_cast<char16_t>(key.key())).toLower();
}

void sendKey(QWindow &window, QKeyCombination key, const QString &text)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key.key(), key.keyboardModifiers(), text);
        QCoreApplication::sendEvent(&window, &event);
    }
}

} // namespace gameverse
