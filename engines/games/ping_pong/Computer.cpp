#include "games/ping_pong/Computer.h"

#include <algorithm>

namespace gameverse::ping_pong {

Computer::Computer(Level level, Side side, Random random)
    : m_skill(skillOf(level))
    , m_side(side)
    , m_random(random)
{}

Computer::Skill Computer::skillOf(Level level)
{
    if (level == Level::Easy)
        return {0.190, 0.68, false, 72, 40, 16};
    if (level == Level::Hard)
        return {0.052, 1.00, true, 10, 47, 14};
    return {0.105, 0.84, true, 30, 70, 30};
}

double Computer::drive(const Court &court, double seconds)
{
    m_untilNextLook -= seconds;
    if (m_untilNextLook < 0) {
        m_untilNextLook += m_skill.reactionSeconds;
        look(court);
    }
    const double exact = (m_target - court.paddle(m_side)) / (Court::paddleSpeed * seconds);
    return std::clamp(exact, -m_skill.topDrive, m_skill.topDrive);
}

void Computer::reset()
{
    m_untilNextLook = m_skill.reactionSeconds;
    m_target = Court::height / 2;
    m_error.reset();
}

void Computer::look(const Court &court)
{
    if (court.receiver() != m_side) {
        m_error.reset();
        m_target = Court::height / 2;
        return;
    }
    if (!m_error)
        m_error = drawError(court);
    m_target = (m_skill.predicts ? court.arrival().y : court.ball().y) + *m_error;
}

double Computer::drawError(const Court &court)
{
    const double haste = (court.speed() - Court::baseSpeed) / (Court::topSpeed - Court::baseSpeed);
    const double largest = m_skill.baseError + m_skill.speedError * haste
        + m_skill.bounceError * court.arrival().wallBounces;
    return largest * m_random.between(-1, 1);
}

} // namespace gameverse::ping_pong
