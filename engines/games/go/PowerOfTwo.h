// An exponential that is the same on every computer, as the standard library's is not.
#pragma once

#include <cmath>

namespace gameverse::go {

/// Within 0.4%, and never less for a greater exponent.
inline float powerOfTwo(float exponent)
{
    const float whole = std::floor(exponent);
    const float part = exponent - whole;
    return std::ldexp(1 + part * (0.65625F + 0.34375F * part), static_cast<int>(whole));
}

} // namespace gameverse::go
