#include "features/arcade/touch/TouchField.h"

namespace gameverse {

QList<Control> TouchField::controlsUnder(const QList<Finger> &fingers)
{
    const auto clicks = [this](const Finger &finger) {
        return finger.foundPrompt && m_field->contains(m_field->mapFromScene(finger.start));
    };
    // A lesson always has a prompt, and its clicks would brake or flip.
    if (session()->caption().isEmpty() || session()->plan().isLesson
        || std::ranges::none_of(fingers, clicks))
        return {};
    return {Control::Click};
}

void TouchField::noteMove(const Finger &finger)
{
    const QPointF share = shareOf(*m_field, finger.place);
    session()->point(share.x(), share.y());
}

} // namespace gameverse
