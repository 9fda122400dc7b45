// A part of a real-time game's screen that turns any number of fingers into held controls.
#pragma once

#include "features/arcade/ArcadeSession.h"

#include <QQuickItem>

namespace gameverse {

/// A finger stays with the surface that it came down on. The mouse passes through.
class TouchSurface : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of its kinds")
    Q_PROPERTY(gameverse::ArcadeSession *session READ session WRITE setSession NOTIFY sessionChanged
                   REQUIRED)
    /// For DoubleClickGuard.
    Q_PROPERTY(bool takesDoubleTaps READ takesDoubleTaps CONSTANT)

public:
    explicit TouchSurface(QQuickItem *parent = nullptr);

    ArcadeSession *session() const { return m_session; }
    void setSession(ArcadeSession *session);
    static bool takesDoubleTaps() { return true; }

Q_SIGNALS:
    void sessionChanged();
    void heldChanged();

protected:
    /// In the scene's coordinates.
    struct Finger {
        int id = 0;
        QPointF start;
        QPointF place;
        bool foundPrompt = false; ///< Play was waiting for the player when it came down.
    };

    /// The controls that these fingers hold, the oldest finger first. It is asked at each touch and
    /// each step for as long as there are any.
    virtual QList<Control> controlsUnder(const QList<Finger> &fingers) = 0;
    /// A finger has come down or moved.
    virtual void noteMove(const Finger & /*finger*/) {}

    const QList<Control> &held() const { return m_held; }
    /// In fractions of that item's width and height.
    static QPointF shareOf(const QQuickItem &item, QPointF scenePlace);

    void touchEvent(QTouchEvent *event) override;
    void touchUngrabEvent() override;

private:
    void follow();

    QPointer<ArcadeSession> m_session;
    QMetaObject::Connection m_steps;
    QList<Finger> m_fingers;
    QList<Control> m_held;
};

} // namespace gameverse
