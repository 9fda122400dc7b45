#include "games/ping_pong/PingPong.h"

#include <algorithm>

namespace gameverse::ping_pong {
namespace {

using namespace std::chrono_literals;

constexpr int countdownSteps = stepsIn(3s);
constexpr int freezeSteps = stepsIn(1s);

} // namespace

int driveOf(Input input, Side side, bool isOnlyPerson)
{
    const int letters = input.axis(Control::LetterUp, Control::LetterDown);
    const int arrows = input.axis(Control::ArrowUp, Control::ArrowDown);
    if (isOnlyPerson)
        return std::clamp(letters + arrows, -1, 1);
    return side == Side::First ? letters : arrows;
}

PingPong::PingPong(const Setup &setup)
    : m_seconds(setup.pace / stepsPerSecond)
    , m_random(setup.seed)
{
    for (const Side side : bothSides) {
        if (const auto level = setup.computers[side])
            m_computers[side].emplace(*level, side,
                                      m_random.branch(static_cast<std::uint64_t>(side)));
    }
    prepareServe(m_random.among(bothSides));
}

Event PingPong::step(Input input)
{
    if (m_phase == Phase::PointScored && --m_stepsToWait == 0)
        prepareServe(opposite(m_lastScorer));
    if (m_phase == Phase::Countdown)
        return stepCountdown(input);
    return m_phase == Phase::Rally ? stepRally(input) : Event::None;
}

Result PingPong::result() const
{
    return m_phase == Phase::Over ? winFor(m_lastScorer) : Result::Ongoing;
}

void PingPong::prepareServe(Side receiver)
{
    // Never level, so that a paddle left alone does not return every serve.
    const double slope = m_random.between(0.15, 0.45);
    m_court = {};
    m_court.launch(m_court.ball(), receiver, m_random.below(2) == 0 ? -slope : slope);
    m_phase = Phase::Countdown;
    m_stepsToWait = countdownSteps;
    for (const Side side : bothSides) {
        if (m_computers[side])
            m_computers[side]->reset();
    }
}

PerSide<double> PingPong::drivesFor(Input input)
{
    PerSide<double> drives;
    for (const Side side : bothSides) {
        if (isPerson(side))
            drives[side] = driveOf(input, side, !isPerson(opposite(side)));
        else if (m_phase == Phase::Rally)
            drives[side] = m_computers[side]->drive(m_court, m_seconds);
    }
    return drives;
}

Event PingPong::stepCountdown(Input input)
{
    m_court.movePaddles(drivesFor(input), m_seconds);
    const int before = m_stepsToWait == countdownSteps ? 0 : count();
    if (--m_stepsToWait > 0)
        return count() != before ? Event::Count : Event::None;
    m_phase = Phase::Rally;
    return Event::Serve;
}

Event PingPong::stepRally(Input input)
{
    m_court.movePaddles(drivesFor(input), m_seconds);
    switch (m_court.moveBall(m_seconds)) {
    case Court::Contact::None:
        return Event::None;
    case Court::Contact::Wall:
        return Event::WallBounce;
    case Court::Contact::Paddle:
        return Event::PaddleHit;
    case Court::Contact::Goal:
        break;
    }
    m_lastScorer = opposite(m_court.receiver());
    m_phase = ++m_points[m_lastScorer] == pointsToWin ? Phase::Over : Phase::PointScored;
    m_stepsToWait = freezeSteps;
    return Event::Point;
}

} // namespace gameverse::ping_pong
