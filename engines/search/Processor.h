// Lets hot code be compiled a second time, for processors that count and find bits quickly.
#pragma once

#if defined(__x86_64__) && defined(__GNUC__)
#define GAMEVERSE_WITH_BIT_INSTRUCTIONS [[gnu::target("popcnt,bmi,bmi2,lzcnt"), gnu::flatten]]
#else
#define GAMEVERSE_WITH_BIT_INSTRUCTIONS
#endif

namespace gameverse {

/// Whether functions marked GAMEVERSE_WITH_BIT_INSTRUCTIONS are there to be called.
inline bool hasBitInstructions()
{
#if defined(__x86_64__) && defined(__GNUC__)
    // The others all came before BMI2 or with it.
    return static_cast<bool>(__builtin_cpu_supports("bmi2"));
#else
    return false;
#endif
}

} // namespace gameverse
