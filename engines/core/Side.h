// Who plays, whose turn it is and how a game stands.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gameverse {

enum class Side : std::uint8_t { First, Second };
enum class Turn : std::uint8_t { First, Second, Chance, None };
enum class Result : std::uint8_t { Ongoing, FirstWins, SecondWins, Draw };

inline constexpr std::array bothSides{Side::First, Side::Second};

constexpr Side opposite(Side side)
{
    return side == Side::First ? Side::Second : Side::First;
}

constexpr Turn turnOf(Side side)
{
    return side == Side::First ? Turn::First : Turn::Second;
}

constexpr Result winFor(Side side)
{
    return side == Side::First ? Result::FirstWins : Result::SecondWins;
}

constexpr std::optional<Side> moverOf(Turn turn)
{
    if (turn == Turn::First)
        return Side::First;
    if (turn == Turn::Second)
        return Side::Second;
    return std::nullopt;
}

constexpr std::optional<Side> winnerOf(Result result)
{
    if (result == Result::FirstWins)
        return Side::First;
    if (result == Result::SecondWins)
        return Side::Second;
    return std::nullopt;
}

constexpr std::string_view keyOf(Turn turn)
{
    constexpr std::array keys{"first", "second", "chance", "none"};
    return keys[static_cast<std::size_t>(turn)];
}

constexpr std::string_view keyOf(Result result)
{
    constexpr std::array keys{"ongoing", "first", "second", "draw"};
    return keys[static_cast<std::size_t>(result)];
}

template <class Value>
struct PerSide {
    Value first{};
    Value second{};

    constexpr Value &operator[](Side side) { return side == Side::First ? first : second; }
    constexpr const Value &operator[](Side side) const
    {
        return side == Side::First ? first : second;
    }
    bool operator==(const PerSide &) const = default;
};

} // namespace gameverse
