// The events by which pads and the on-screen keyboard reach a window.
#pragma once

#include "services/pads/PadButton.h"

#include <QKeyEvent>

class QWindow;

namespace gameverse {

/// A button travels as a key does, to the control that has the focus and on to its page. Actions
/// know it by its button. Its key is for Qt's own controls, and is unknown unless they need one.
class PadEvent : public QKeyEvent {
public:
    PadEvent(Type type, PadPress press, QKeyCombination key, bool isRepeat = false)
        : QKeyEvent(type, key.key(), key.keyboardModifiers(), {}, isRepeat)
        , m_press(press)
    {}

    /// None for a key of a keyboard.
    static std::optional<PadPress> pressOf(const QKeyEvent &event);

private:
    PadPress m_press;
};

/// Asks a window for the on-screen keyboard.
class TypingRequest : public QEvent {
public:
    /// With no letters, it is the whole keyboard.
    explicit TypingRequest(QString letters) : QEvent(eventType()), m_letters(std::move(letters)) {}

    static Type eventType();
    const QString &letters() const { return m_letters; }

private:
    QString m_letters;
};

/// The character that the key types with no modifier, if it types one.
QString textOf(QKeyCombination key);
/// Presses it and lets it go.
void sendKey(QWindow &window, QKeyCombination key, const QString &text = {});

} // namespace gameverse
