#include "features/arcade/touch/TouchField.h"

namespace gameverse {

QList<Control> TouchField::controlsUnder(const QList<Finger> &fingers)
{
    const auto clicks = [this](const Finger &finger) {
        return finger.foundPrompt && m_field->contains(m_field->mapFromScene(finger.start));
    };
    if (session()->caption().isEmpty() || std::ranges::none_of(fingers, clicks))
        return {};
    return {Control::Click};
}

void TouchField::noteMove(const Finger &finger)
{
    const QPointF share = shareOf(*m_field, finger.place);
    session()->point(share.x(), share.y());
}

} // namespace gameverse
