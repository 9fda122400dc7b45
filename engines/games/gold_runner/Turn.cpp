#include "games/gold_runner/Turn.h"

#include "realtime/FixedStepLoop.h"

namespace gameverse::gold_runner {
namespace {

using namespace std::chrono_literals;

constexpr int stepsBeforeRunning = stepsIn(400ms);
constexpr int stepsBetweenStrides = stepsIn(160ms);
constexpr std::size_t mostPressesWaiting = 8;

} // namespace

bool Turn::isPossibleIn(const Mine &mine) const
{
    if (order.dig != 0)
        return mine.ground().allowsDigging(from + Spot{order.dig, 1});
    return order.steer == Spot{} || allowsStep(mine.ground(), from, order.steer);
}

Order Turn::nextOrder()
{
    return ticks++ == 0 ? order : Order{};
}

bool Turn::isOverIn(const Mine &mine) const
{
    const Walker &walker = mine.runner().walker();
    return mine.ending() != Ending::None
        || (ticks >= strideTicks && walker.isStanding() && mine.runner().digTicksLeft() == 0
            && givesFooting(mine.ground(), walker.from));
}

void TurnKeys::note(Input held, Input pressed)
{
    const auto add = [this](Order order) {
        m_running = order.steer;
        m_stepsToRepeat = stepsBeforeRunning;
        if (m_pressed.size() < mostPressesWaiting)
            m_pressed.push_back(order);
    };
    m_stepsToRepeat = std::max(m_stepsToRepeat - 1, 0);
    if (m_running != Spot{held.across(), held.down()})
        stop();
    if (pressed.bits() != 0 || Spot{held.across(), held.down()} == Spot{})
        m_isHeldOn = false;
    if (pressed.across() != 0)
        add({.steer = {pressed.across(), 0}});
    if (pressed.down() != 0)
        add({.steer = {0, pressed.down()}});
    if (const int side = pressed.axis(Control::LeftAction, Control::RightAction); side != 0)
        add({.dig = side});
    if (pressed.holds(Control::Action))
        add({});
}

std::optional<Order> TurnKeys::take()
{
    if (!m_pressed.empty()) {
        const Order order = m_pressed.front();
        m_pressed.pop_front();
        return order;
    }
    if (m_running == Spot{} || m_stepsToRepeat > 0)
        return std::nullopt;
    m_stepsToRepeat = stepsBetweenStrides;
    m_isHeldOn = true;
    return Order{.steer = m_running};
}

} // namespace gameverse::gold_runner
