#include "games/ping_pong/Lesson.h"

#include "games/ping_pong/Guide.h"

namespace gameverse::ping_pong {
namespace {

using namespace std::chrono_literals;

constexpr double seconds = relaxedPace / stepsPerSecond;
constexpr int stepsToHold = stepsIn(800ms);
constexpr int stepsToListen = stepsIn(7s); // The last stage's instructions take this long to say.
constexpr int stepsBetweenServes = stepsIn(1500ms);

} // namespace

Lesson::Lesson(std::uint64_t seed) : m_random(seed)
{
    holdBallAt(70);
}

Lesson::Event Lesson::step(Input input)
{
    if (m_stage == Stage::Done)
        return Event::None;
    m_court.movePaddles({.first = static_cast<double>(driveOf(input, Side::First, true))}, seconds);
    return m_stage == Stage::ReturnServes ? stepReturning() : stepFinding();
}

void Lesson::holdBallAt(double y)
{
    m_court.launch({Court::width / 2, y}, Side::First, 0);
    m_stepsOnTarget = 0;
}

Lesson::Event Lesson::stepFinding()
{
    m_stepsOnTarget = aimOf(m_court) == Aim::OnPaddle ? m_stepsOnTarget + 1 : 0;
    if (m_stepsOnTarget < stepsToHold)
        return Event::None;
    if (m_stage == Stage::FindAbove) {
        m_stage = Stage::FindBelow;
        holdBallAt(330);
    } else if (m_stage == Stage::FindBelow) {
        m_stage = Stage::FindAnywhere;
        holdBallAt(m_random.among(std::array{150.0, 210.0, 450.0}));
    } else {
        m_stage = Stage::ReturnServes;
        m_stepsToWait = stepsToListen;
    }
    return Event::NextStage;
}

Lesson::Event Lesson::stepReturning()
{
    if (!m_inFlight) {
        if (m_served > 0)
            m_court.moveBall(seconds);
        if (--m_stepsToWait > 0)
            return Event::None;
        if (m_served == serves) {
            m_stage = Stage::Done;
            return Event::NextStage;
        }
        const Vector from{Court::contactX(Side::Second), m_random.between(60, Court::height - 60)};
        m_court.launch(from, Side::First, m_random.between(-0.4, 0.4));
        m_inFlight = true;
        ++m_served;
        return Event::Serve;
    }

    const Court::Contact contact = m_court.moveBall(seconds);
    if (contact == Court::Contact::None || contact == Court::Contact::Wall)
        return contact == Court::Contact::Wall ? Event::WallBounce : Event::None;
    m_inFlight = false;
    m_stepsToWait = stepsBetweenServes;
    m_returned += contact == Court::Contact::Paddle ? 1 : 0;
    return contact == Court::Contact::Paddle ? Event::Returned : Event::Missed;
}

} // namespace gameverse::ping_pong
