// Shows the window at the size that it had when it was last used.
#pragma once

#include "shell/data/Setting.h"
#include "shell/models/Context.h"

#include <QPointer>
#include <QTimer>
#include <QWindow>

namespace gameverse {

class WindowModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.window")

public:
    explicit WindowModel(const Context &context);

    /// Speech and the game in play follow whether that window is active.
    Q_INVOKABLE void follow(QWindow *window);
    /// Also shows, sizes and closes it.
    Q_INVOKABLE void manage(QWindow *window);
    Q_INVOKABLE void toggleFullScreen();
    void rememberSize();

private:
    void appear();
    void showAsRemembered();
    bool isResized() const;

    const Context &m_context;
    Setting m_width;
    Setting m_height;
    Setting m_maximized;
    QPointer<QWindow> m_window;
    QTimer m_resizing;
    bool m_hasAppeared = false;
    bool m_hasStoredSize = false;
    QSize m_givenSize; // Any other is the player's doing.
};

} // namespace gameverse
