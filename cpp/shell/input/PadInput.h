// Gives a window the pads' buttons, and tells the player of pads that come and go.
#pragma once

#include "services/pads/Gamepads.h"
#include "shell/input/ScreenKeyboard.h"

namespace gameverse {

class PadInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.pads")
    Q_PROPERTY(gameverse::ScreenKeyboard *keyboard READ keyboard CONSTANT)

public:
    explicit PadInput(const Context &context);

    /// Pads are heard only while that window is active.
    Q_INVOKABLE void follow(QQuickWindow *window);
    ScreenKeyboard *keyboard() { return &m_keyboard; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void press(PadPress press);
    void release(PadPress press);
    void deliver(PadPress press, bool isRepeat);
    void send(QEvent::Type type, PadPress press, bool isRepeat = false);
    bool isOnTextField() const;
    void offerKeyboard();
    void notePlugged(int pad, const QString &name);
    void noteUnplugged(int pad);

    const Context &m_context;
    ScreenKeyboard m_keyboard{m_context};
    QPointer<QQuickWindow> m_window;
    std::optional<PadPress> m_repeating;
    QTimer m_repeat;
};

} // namespace gameverse
