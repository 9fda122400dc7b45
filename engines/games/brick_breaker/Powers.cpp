#include "games/brick_breaker/Powers.h"

#include <algorithm>

namespace gameverse::brick_breaker {
namespace {

constexpr std::array<std::pair<Power, Power>, 2> opposites{
    {{Power::Wide, Power::Narrow}, {Power::Slow, Power::Fast}}};

double secondsOf(Power power)
{
    if (isHandicap(power))
        return 10;
    return power == Power::Wide ? 20 : 14;
}

} // namespace

Message nameOf(Power power)
{
    switch (power) {
    case Power::Wide:
        return phrase("BrickBreaker", "Wide paddle");
    case Power::Narrow:
        return phrase("BrickBreaker", "Narrow paddle");
    case Power::Slow:
        return phrase("BrickBreaker", "Slow ball");
    case Power::Fast:
        return phrase("BrickBreaker", "Fast ball");
    case Power::Sticky:
        return phrase("BrickBreaker", "Sticky paddle");
    case Power::Multiball:
        return phrase("BrickBreaker", "Multiball");
    case Power::ExtraLife:
        break;
    }
    return phrase("BrickBreaker", "Extra life");
}

void ActivePowers::start(Power power)
{
    for (const auto &[one, other] : opposites) {
        if (power == one || power == other)
            setShare(power == one ? other : one, 0);
    }
    setShare(power, 1);
}

void ActivePowers::age(double seconds)
{
    for (const Power power : lastingPowers)
        setShare(power, std::max(shareLeft(power) - seconds / secondsOf(power), 0.0));
}

double ActivePowers::widthFactor() const
{
    if (has(Power::Wide))
        return 1.5;
    return has(Power::Narrow) ? 0.7 : 1;
}

double ActivePowers::speedFactor() const
{
    if (has(Power::Slow))
        return 0.7;
    return has(Power::Fast) ? 1.25 : 1;
}

void ActivePowers::setShare(Power power, double share)
{
    m_sharesLeft.at(static_cast<std::size_t>(power)) = share;
}

} // namespace gameverse::brick_breaker
