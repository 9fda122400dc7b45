// The five speeds and the pace without one, which the catalogue entry and the simulation share.
#pragma once

#include <array>
#include <string_view>

namespace gameverse::gold_runner {

struct Speed {
    std::string_view key;
    int percent = 100;
};

inline constexpr std::array<Speed, 5> speeds{
    {{"normal", 100}, {"relaxed", 60}, {"steady", 80}, {"brisk", 125}, {"frantic", 150}}};

/// The mine moves only when the runner does.
inline constexpr std::string_view stepPace = "step";

} // namespace gameverse::gold_runner
