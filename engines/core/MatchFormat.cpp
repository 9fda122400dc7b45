#include "core/MatchFormat.h"

#include <algorithm>
#include <array>

namespace gameverse {
namespace {

constexpr std::array<std::string_view, 5> keys{"single", "best_of_3", "best_of_5", "first_to_5",
                                               "two_rounds"};

} // namespace

std::string_view keyOf(MatchFormat format)
{
    return keys[static_cast<std::size_t>(format)];
}

Message nameOf(MatchFormat format)
{
    const std::array names{phrase("Format", "Single Game"), phrase("Format", "Best of 3"),
                           phrase("Format", "Best of 5"), phrase("Format", "First to 5"),
                           phrase("Format", "Two Rounds")};
    return names[static_cast<std::size_t>(format)];
}

std::optional<MatchFormat> formatWithKey(std::string_view key)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
    return index < keys.size() ? std::optional(static_cast<MatchFormat>(index)) : std::nullopt;
}

int winsNeeded(MatchFormat format)
{
    constexpr std::array wins{1, 2, 3, 5, 0};
    return wins[static_cast<std::size_t>(format)];
}

} // namespace gameverse
