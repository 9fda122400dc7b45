// The board: a hub, six spokes of five spaces, and a rim of 42 with a wedge space on each spoke.
#pragma once

#include <bitset>
#include <compare>
#include <optional>
#include <vector>

namespace gameverse::trivia {

inline constexpr int topicCount = 6;
inline constexpr int spokeLength = 5;
inline constexpr int rimLength = 42;
inline constexpr int spaceCount = 1 + topicCount * spokeLength + rimLength;
inline constexpr int highestRoll = 6;

/// One of the wheel's six colours and symbols, from 0. A deck gives each a category.
using Topic = int;
using Wedges = std::bitset<topicCount>;

/// Saved games hold its number: 0 for the hub, then each spoke outwards, then the rim clockwise.
class Space {
public:
    constexpr Space() = default;
    explicit constexpr Space(int number) : m_number(number) {}

    /// The step is from 1, beside the hub. Spoke N leads to topic N's wedge space.
    static constexpr Space onSpoke(int spoke, int step)
    {
        return Space(spoke * spokeLength + step);
    }
    static constexpr Space onRim(int place) { return Space(firstOnRim + place % rimLength); }
    static constexpr Space wedgeSpaceOf(Topic topic) { return onRim(topic * arcLength); }

    constexpr int number() const { return m_number; }
    constexpr bool isHub() const { return m_number == 0; }
    constexpr bool isOnRim() const { return m_number >= firstOnRim; }
    constexpr bool isWedgeSpace() const { return isOnRim() && placeOnRim() % arcLength == 0; }
    constexpr int placeOnRim() const { return m_number - firstOnRim; }
    constexpr int spoke() const { return (m_number - 1) / spokeLength; }
    constexpr int stepOnSpoke() const { return (m_number - 1) % spokeLength + 1; }

    /// None for the hub.
    std::optional<Topic> topic() const;
    std::vector<Space> neighbours() const;

    auto operator<=>(const Space &) const = default;

private:
    static constexpr int firstOnRim = 1 + topicCount * spokeLength;
    static constexpr int arcLength = rimLength / topicCount;

    int m_number = 0;
};

inline constexpr Space hub;

int distanceBetween(Space one, Space other);

/// Where a roll leads: exactly that far, and never back the way it came. With all the wedges, the
/// hub needs no exact roll.
std::vector<Space> destinationsOf(Space from, int roll, Wedges wedges);

/// The nearest wedge space that is still wanted, or the hub when none is.
Space nearestGoal(Space from, Wedges wedges);
bool isGoal(Space space, Wedges wedges);

} // namespace gameverse::trivia
