// Which controls of a real-time game are being held.
#pragma once

#include <cstdint>
#include <optional>

namespace gameverse {

/// Letter keys go by their places on a QWERTY keyboard: W, S, A and D, and Z and X.
enum class Control : std::uint8_t {
    ArrowUp,
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    LetterUp,
    LetterDown,
    LetterLeft,
    LetterRight,
    Action,      ///< Space or Enter.
    LeftAction,  ///< Z.
    RightAction, ///< X.
    Click,       ///< The mouse's button.
    FirstChoice, ///< 1, or a click on that choice. The next two are 2 and 3.
    SecondChoice,
    ThirdChoice,
};

/// A place on the field, in thousandths of its width and height from the top left.
struct Pointer {
    int x = 0;
    int y = 0;

    bool operator==(const Pointer &) const = default;
};

/// How far a stick leans, in thousandths of its reach. Right and down are positive.
struct Lean {
    int x = 0;
    int y = 0;

    bool operator==(const Lean &) const = default;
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

    /// For one player, who has both the arrows and the letters. Right and down are positive.
    constexpr int across() const
    {
        return either(Control::ArrowRight, Control::LetterRight)
            - either(Control::ArrowLeft, Control::LetterLeft);
    }
    constexpr int down() const
    {
        return either(Control::ArrowDown, Control::LetterDown)
            - either(Control::ArrowUp, Control::LetterUp);
    }

    /// The controls that are held now, and were not before.
    constexpr Input pressedSince(Input before) const
    {
        Input pressed;
        pressed.m_bits = m_bits & ~before.m_bits;
        return pressed;
    }

    /// Whether any control is held that does something once, as opposed to steering.
    constexpr bool holdsAnAction() const { return m_bits >= bitOf(Control::Action); }

    /// Where the mouse is, from when it moves over the field until a key steers.
    constexpr std::optional<Pointer> pointer() const { return m_pointer; }
    constexpr Input pointingAt(std::optional<Pointer> place) const
    {
        Input changed = *this;
        changed.m_pointer = place;
        return changed;
    }

    /// For a game that steers by degrees. A stick that leans far holds the arrows as well.
    constexpr std::optional<Lean> lean() const { return m_lean; }
    constexpr Input leaning(Lean lean) const
    {
        Input changed = *this;
        changed.m_lean = lean;
        return changed;
    }

    /// As a match record stores it.
    constexpr std::uint32_t bits() const { return m_bits; }

    bool operator==(const Input &) const = default;

private:
    static constexpr std::uint32_t bitOf(Control control)
    {
        return 1U << static_cast<unsigned>(control);
    }

    constexpr int either(Control one, Control other) const
    {
        return holds(one) || holds(other) ? 1 : 0;
    }

    std::uint32_t m_bits = 0;
    std::optional<Pointer> m_pointer;
    std::optional<Lean> m_lean;
};

} // namespace gameverse
