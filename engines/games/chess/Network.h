// The neural network that estimates a quiet position. A move changes few of its inputs, so its
// hidden layer is updated and seldom summed afresh.
#pragma once

#include "games/chess/Board.h"

#include <algorithm>
#include <span>

namespace gameverse::chess {

/// Each side sees the board from its own end, mirrored so that its king is on the left. An input
/// is a piece on a square, and both views share one layer of weights. The clipped squares of both
/// views' sums give the output, by weights that depend on how many pieces are left. What the
/// network learns is added to the count of material.
class Network {
public:
    static constexpr std::size_t inputs = 2 * allKinds.size() * squareCount;
    static constexpr std::size_t width = 128;
    static constexpr std::size_t phases = 8;

    /// The weights are rows of `width` numbers, in this order.
    static constexpr std::size_t biasRow = inputs;
    static constexpr std::size_t firstOutputRow = biasRow + 1; ///< Two a phase, the mover's first.
    static constexpr std::size_t outputBiasRow = firstOutputRow + 2 * phases;
    static constexpr std::size_t weightCount = (outputBiasRow + 1) * width;

    /// What stands for 1 in the hidden layer, and in the output's weights.
    static constexpr int hiddenUnit = 255;
    static constexpr int outputUnit = 64;
    /// Keeps a product within 16 bits, and a view's sum of them within 32.
    static constexpr int largestOutputWeight = 127;
    static constexpr int pawn = 100; ///< What an output of 1 is worth.

    /// The hidden layer of one position, before it is clipped.
    struct Sums {
        using Row = std::array<std::int16_t, width>;

        alignas(64) std::array<Row, 2> views;
        int whitesMaterial; ///< Less Black's.
    };

    /// What turns a square into the one that a side sees.
    static constexpr Square flipFor(Side viewer, Square itsKing)
    {
        return seenBy(viewer, fileOf(itsKing) < boardWidth / 2 ? 0 : 7);
    }

    static constexpr std::size_t inputOf(bool isViewers, Kind kind, Square seen)
    {
        const std::size_t piece =
            (isViewers ? 0 : allKinds.size()) + static_cast<std::size_t>(kind) - 1;
        return piece * squareCount + static_cast<std::size_t>(seen);
    }

    static constexpr std::size_t phaseOf(Squares occupied)
    {
        return static_cast<std::size_t>(std::clamp(countOf(occupied) - 1, 0, 31) / 4);
    }

    static const Network &shipped();

    /// The weights must outlive it.
    explicit Network(std::span<const std::int16_t, weightCount> weights,
                     Vectors vectors = widestVectors());

    void sum(const Board &board, Sums &sums) const { m_sum(m_weights, board, sums); }

    /// From the sums of the position a move before.
    void update(const Board &before, const Sums &itsSums, const Board &board, Sums &sums) const
    {
        m_update(m_weights, before, itsSums, board, sums);
    }

    /// For the mover, in hundredths of a pawn.
    int estimate(const Board &board, const Sums &sums) const
    {
        return m_estimate(m_weights, board, sums);
    }

private:
    const std::int16_t *m_weights;
    void (*m_sum)(const std::int16_t *, const Board &, Sums &);
    void (*m_update)(const std::int16_t *, const Board &, const Sums &, const Board &, Sums &);
    int (*m_estimate)(const std::int16_t *, const Board &, const Sums &);
};

} // namespace gameverse::chess
