// Whether the player is using a touch screen. QML knows it as Touch.
#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

/// Watches every window for as long as it lives.
class TouchWatch : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(Touch)
    QML_SINGLETON
    /// The pointer is a finger, which cannot hover. It changes before any item sees the event.
    Q_PROPERTY(bool byFinger MEMBER m_isByFinger NOTIFY byFingerChanged)
    /// A finger is on the screen.
    Q_PROPERTY(bool down MEMBER m_isDown NOTIFY downChanged)
    /// Screens are laid out for touch, from the end of a touch until the end of a click or a key.
    /// Nothing therefore moves under a finger or a pressed button.
    Q_PROPERTY(bool inUse MEMBER m_isInUse NOTIFY inUseChanged)
    /// The least width and height of anything that a finger must hit, in pixels.
    Q_PROPERTY(int targetSize READ target CONSTANT)

public:
    static constexpr int targetSize = 44;

    explicit TouchWatch(QObject *parent = nullptr);

Q_SIGNALS:
    void byFingerChanged();
    void downChanged();
    void inUseChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    static int target() { return targetSize; }

    void setByFinger(bool byFinger);
    void setDown(bool down);
    void setInUseAfterThisEvent(bool inUse);

    bool m_isByFinger = false;
    bool m_isDown = false;
    bool m_isInUse = false;
    bool m_isToBeInUse = false;
};

} // namespace gameverse
