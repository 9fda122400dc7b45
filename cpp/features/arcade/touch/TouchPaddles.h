// Fingers that lead Ping Pong's paddles, at the speed that their keys do.
#pragma once

#include "features/arcade/touch/TouchSurface.h"

namespace gameverse {

/// Between two people, a finger has the paddle of the half that it came down in.
class TouchPaddles : public gameverse::TouchSurface {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickItem *court MEMBER m_court NOTIFY courtChanged REQUIRED)

public:
    using TouchSurface::TouchSurface;

Q_SIGNALS:
    void courtChanged();

private:
    QList<Control> controlsUnder(const QList<Finger> &fingers) override;

    QQuickItem *m_court = nullptr;
};

} // namespace gameverse
