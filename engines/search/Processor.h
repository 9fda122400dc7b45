// Lets hot code be compiled again for newer processors, and chosen at run time.
#pragma once

#include <cstdint>

#if defined(__x86_64__) && defined(__GNUC__)
#define GAMEVERSE_X86_DISPATCH
#define GAMEVERSE_WITH_BIT_INSTRUCTIONS [[gnu::target("popcnt,bmi,bmi2,lzcnt"), gnu::flatten]]
#define GAMEVERSE_WITH_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]]
#define GAMEVERSE_WITH_AVX512                                                                      \
    [[gnu::target("avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq,bmi,bmi2,popcnt"),           \
      gnu::flatten]]
#else
#define GAMEVERSE_WITH_BIT_INSTRUCTIONS
#endif

namespace gameverse {

/// Whether functions marked GAMEVERSE_WITH_BIT_INSTRUCTIONS are there to be called.
inline bool hasBitInstructions()
{
#ifdef GAMEVERSE_X86_DISPATCH
    // The others all came before BMI2 or with it.
    return static_cast<bool>(__builtin_cpu_supports("bmi2"));
#else
    return false;
#endif
}

/// Sets of vector instructions, each of which includes those before it. Plain code uses what every
/// processor of its kind has, such as SSE2 or NEON.
enum class Vectors : std::uint8_t { Plain, Avx2, Avx512 };

inline Vectors widestVectors()
{
#ifdef GAMEVERSE_X86_DISPATCH
    // NOLINTBEGIN(readability-implicit-bool-conversion): GCC's built-in gives an int.
    if (hasBitInstructions() && __builtin_cpu_supports("avx2")) {
        const bool hasAvx512 = __builtin_cpu_supports("avx512bw")
            && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl")
            && __builtin_cpu_supports("avx512vpopcntdq");
        return hasAvx512 ? Vectors::Avx512 : Vectors::Avx2;
    }
    // NOLINTEND(readability-implicit-bool-conversion)
#endif
    return Vectors::Plain;
}

/// One function, with all that it calls inline, compiled once for each set. The compiler makes the
/// vector code, so whole numbers come out the same in each.
template <auto Function>
class Vectorised;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
class Vectorised<Function> {
public:
    static auto with([[maybe_unused]] Vectors vectors) -> Result (*)(Arguments...)
    {
#ifdef GAMEVERSE_X86_DISPATCH
        if (vectors != Vectors::Plain)
            return vectors == Vectors::Avx2 ? avx2 : avx512;
#endif
        return Function;
    }

#ifdef GAMEVERSE_X86_DISPATCH
private:
    GAMEVERSE_WITH_AVX2 static Result avx2(Arguments... arguments)
    {
        return Function(arguments...);
    }

    GAMEVERSE_WITH_AVX512 static Result avx512(Arguments... arguments)
    {
        return Function(arguments...);
    }
#endif
};

} // namespace gameverse
