#include "features/arcade/touch/TouchPaddles.h"

#include "features/arcade/ping_pong/CourtGame.h"

namespace gameverse {

QList<Control> TouchPaddles::controlsUnder(const QList<Finger> &fingers)
{
    using enum Control;
    using ping_pong::Court;
    // Several steps may pass before the next look, and the paddle must not hunt about the finger.
    constexpr double nearEnough = 2 * Court::paddleSpeed / stepsPerSecond;
    const PerSide<double> paddles = dynamic_cast<CourtGame &>(session()->game()).sceneAt(1).paddles;

    PerSide<double> below{0, 0};
    for (const Finger &finger : fingers) {
        const bool isOnTheRight =
            session()->isShared() && shareOf(*m_court, finger.start).x() > 0.5;
        const Side side = isOnTheRight ? Side::Second : Side::First;
        below[side] = shareOf(*m_court, finger.place).y() * Court::height - paddles[side];
    }
    QList<Control> controls;
    if (std::abs(below.first) > nearEnough)
        controls << (below.first > 0 ? LetterDown : LetterUp);
    if (std::abs(below.second) > nearEnough)
        controls << (below.second > 0 ? ArrowDown : ArrowUp);
    return controls;
}

} // namespace gameverse
