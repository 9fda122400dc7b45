// The fingers on one group of on-screen buttons. They may slide from button to button.
#pragma once

#include "features/arcade/touch/TouchLayout.h"
#include "features/arcade/touch/TouchSurface.h"

namespace gameverse {

class TouchPad : public gameverse::TouchSurface {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(gameverse::ButtonGroup *group MEMBER m_group NOTIFY groupChanged REQUIRED)
    /// The places in the group of the buttons that are held.
    Q_PROPERTY(QList<int> heldButtons READ heldButtons NOTIFY heldChanged)

public:
    using TouchSurface::TouchSurface;

    QList<int> heldButtons() const;

Q_SIGNALS:
    void groupChanged();

private:
    QList<Control> controlsUnder(const QList<Finger> &fingers) override;

    ButtonGroup *m_group = nullptr;
};

} // namespace gameverse
