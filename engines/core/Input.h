// Which controls of a real-time game are being held.
#pragma once

#include <cstdint>

namespace gameverse {

/// The letter keys are those where W, S, A and D are on a QWERTY keyboard.
enum class Control : std::uint8_t {
    ArrowUp,
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    LetterUp,
    LetterDown,
    LetterLeft,
    LetterRight,
};

class Input {
public:
    constexpr Input with(Control control, bool held = true) const
    {
        Input changed = *this;
        changed.m_bits = held ? m_bits | bitOf(control) : m_bits & ~bitOf(control);
        return changed;
    }

    constexpr bool holds(Control control) const { return (m_bits & bitOf(control)) != 0; }

    /// -1, 0 or 1. Holding both is holding neither.
    constexpr int axis(Control negative, Control positive) const
    {
        return static_cast<int>(holds(positive)) - static_cast<int>(holds(negative));
    }

    /// As a match record stores it.
    constexpr std::uint32_t bits() const { return m_bits; }

    bool operator==(const Input &) const = default;

private:
    static constexpr std::uint32_t bitOf(Control control)
    {
        return 1U << static_cast<unsigned>(control);
    }

    std::uint32_t m_bits = 0;
};

} // namespace gameverse
