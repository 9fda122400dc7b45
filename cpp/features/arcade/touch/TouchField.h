// A finger on or near a solo game's field, which points as the mouse does.
#pragma once

#include "features/arcade/touch/TouchSurface.h"

namespace gameverse {

/// While a level waits to begin, a finger on the field itself is the mouse's button too.
class TouchField : public gameverse::TouchSurface {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickItem *field MEMBER m_field NOTIFY fieldChanged REQUIRED)

public:
    using TouchSurface::TouchSurface;

Q_SIGNALS:
    void fieldChanged();

private:
    QList<Control> controlsUnder(const QList<Finger> &fingers) override;
    void noteMove(const Finger &finger) override;

    QQuickItem *m_field = nullptr;
};

} // namespace gameverse
