#include "features/arcade/touch/TouchPad.h"

namespace gameverse {

QList<int> TouchPad::heldButtons() const
{
    QList<int> places;
    for (const Control control : held())
        places << static_cast<int>(m_group->controls().indexOf(control));
    return places;
}

QList<Control> TouchPad::controlsUnder(const QList<Finger> &fingers)
{
    QList<Control> controls;
    for (const Finger &finger : fingers)
        controls << m_group->controlsAt(shareOf(*this, finger.place));
    return controls;
}

} // namespace gameverse
