// What the priors' network is told about a move: the stones round it, its tactics and its place.
#pragma once

#include "games/go/Shapes.h"
#include "games/go/Survey.h"

namespace gameverse::go {

/// Each feature takes one of a few values, and each of its values is one input of the network.
class Features {
public:
    /// The points within three steps of a move, and the four that are two diagonal steps away.
    static constexpr std::size_t patternPoints = 28;
    /// Empty, off the board, or a stone of either side with one, two or more liberties.
    static constexpr int pointStates = 8;
    /// How many values each of the other features has, in the order of of().
    static constexpr std::array ranges{29, 16, 16, 5, 7,  7,  8, 8,  4, 7, 4,
                                       7,  5,  4,  4, 16, 25, 2, 12, 8, 8};
    static constexpr std::size_t count = patternPoints + ranges.size();
    static constexpr std::size_t inputCount = [] {
        std::size_t sum = patternPoints * pointStates;
        for (const int range : ranges)
            sum += static_cast<std::size_t>(range);
        return sum;
    }();
    static constexpr unsigned symmetries = 8;

    using Inputs = std::array<std::uint16_t, count>;

    /// Both must outlive this. The pattern is read as though the board were turned or mirrored in
    /// one of the symmetries.
    Features(const Board &board, const std::optional<Ownership> &ownership, unsigned symmetry = 0);

    /// Of a legal move.
    Inputs of(Point point) const;

private:
    static constexpr int margin = 3;
    static constexpr int wideStep = largestSize + margin;

    /// What a stone on a point would do for the chains that are short of liberties, or 0.
    struct Tactics {
        std::uint8_t capture = 0;
        std::uint8_t escape = 0;
        std::uint8_t rescue = 0; ///< By capturing a neighbour.
        std::uint8_t atari = 0;
        std::uint8_t defence = 0; ///< Of a chain with two liberties.
    };

    static int widePlaceOf(Point point);

    void readStones();
    void readAtari(Point chain);
    void readAttack(Point chain);
    void readDefence(Point chain, const Board &afterPass);
    void measureFrom(Point lastMove);
    int selfAtariAt(Point point) const;
    int vitalityOf(Point point) const;
    int holdOn(Point point) const;
    int weakestBeside(Point point, Colour colour) const;

    const Board &m_board;
    const std::optional<Ownership> &m_ownership;
    const Shapes &m_shapes = Shapes::table();
    std::array<int, patternPoints> m_offsets{};
    /// The state of each point, in a grid whose border is as wide as the pattern's reach.
    std::array<std::uint8_t, std::size_t{wideStep + margin + 1} * wideStep> m_states{};
    PointMap<Tactics> m_tactics;
    PointMap<std::uint8_t> m_chainSteps;   ///< From the last move, or 0 if that is far.
    PointMap<std::uint8_t> m_placesOfLast; ///< 1 and up, where the pattern has the last move.
    PerSide<PointMap<std::uint8_t>> m_stoneSteps; ///< To the nearest stone of each side.
};

} // namespace gameverse::go
