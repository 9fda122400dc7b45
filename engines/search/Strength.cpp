#include "search/Strength.h"

#include <cmath>

namespace gameverse {
namespace {

/// By square roots, which unlike pow are rounded alike on every computer.
double raised(double base, double fraction)
{
    constexpr int binaryPlaces = 12;
    double power = 1;
    for (int place = 0; place < binaryPlaces; ++place) {
        base = std::sqrt(base);
        fraction *= 2;
        if (fraction >= 1) {
            fraction -= 1;
            power *= base;
        }
    }
    return power;
}

} // namespace

Strength strengthAt(Skill skill, std::span<const DialMark> marks)
{
    const auto next = std::ranges::upper_bound(marks, std::max(skill, 0), {}, &DialMark::skill);
    const DialMark &low = *(next - 1);
    const DialMark &high = next == marks.end() ? low : *next;
    const int width = std::max(1, high.skill - low.skill);
    const int way = std::clamp(skill - low.skill, 0, width);
    const auto between = [&](int from, int to) { return from + (to - from) * way / width; };
    const auto fewest = static_cast<double>(low.positions);
    const double growth =
        raised(static_cast<double>(high.positions) / fewest, static_cast<double>(way) / width);
    return {.positions = static_cast<std::uint64_t>(fewest * growth),
            .noise = between(low.noise, high.noise),
            .missesInThousand = between(low.missesInThousand, high.missesInThousand)};
}

Strength finishingOff(Strength strength, std::uint64_t enoughPositions)
{
    const int misses = strength.missesInThousand;
    const auto seen = static_cast<std::uint64_t>(std::min(1000, 2 * (1000 - misses)));
    strength.positions = std::max(strength.positions, enoughPositions * seen * seen / 1'000'000);
    strength.noise = std::min(strength.noise, 2);
    strength.missesInThousand = std::max(0, 1000 - 5 * (1000 - misses));
    return strength;
}

} // namespace gameverse
