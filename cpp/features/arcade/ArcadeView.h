// The base of each game's painted field: it follows the session's steps, and gives it the keys.
#pragma once

#include "features/arcade/ArcadeSession.h"

#include <QQuickPaintedItem>

namespace gameverse {

class ArcadeView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a game's own view")
    Q_PROPERTY(gameverse::ArcadeSession *session READ session WRITE setSession NOTIFY sessionChanged
                   REQUIRED)

public:
    explicit ArcadeView(QQuickItem *parent = nullptr);

    ArcadeSession *session() const { return m_session; }
    void setSession(ArcadeSession *session);

Q_SIGNALS:
    void sessionChanged();
    /// A colour or another property that paint() reads has changed.
    void lookChanged();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    void passOn(QKeyEvent &event, bool held);
    void pauseUnlessFocused();
    void followFramesOf(const QQuickWindow *window);

    QPointer<ArcadeSession> m_session;
    QMetaObject::Connection m_steps;
    QMetaObject::Connection m_frames;
};

} // namespace gameverse
