#include "games/chess/Network.h"

#include "games/chess/Endings.h"

namespace gameverse::chess {

extern const std::uint16_t networkWeights[]; // NOLINT(modernize-avoid-c-arrays): see Data.cmake.

namespace {

using Sums = Network::Sums;
using Weights = const std::int16_t *;

constexpr std::size_t width = Network::width;

/// The board as one side sees it.
class View {
public:
    View(Weights weights, const Board &board, Side viewer)
        : m_weights(weights)
        , m_board(board)
        , m_viewer(viewer)
        , m_flip(Network::flipFor(viewer, board.kingOf(viewer)))
    {}

    bool facesAs(const View &other) const { return m_flip == other.m_flip; }

    Weights rowOf(Square square) const
    {
        const bool isOwn = has(m_board.of(m_viewer), square);
        return m_weights + Network::inputOf(isOwn, m_board.kindAt(square), square ^ m_flip) * width;
    }

    /// The set is never empty, and the mask tells the compiler so.
    Weights rowOfFirst(Squares set) const { return rowOf(firstOf(set) & 63); }

    void sumInto(Sums::Row &sums) const
    {
        Sums::Row sum; // A local, which the compiler can keep in registers.
        std::copy_n(m_weights + Network::biasRow * width, width, sum.begin());
        for (const Square square : Each(m_board.occupied())) {
            const Weights row = rowOf(square);
            for (std::size_t unit = 0; unit < width; ++unit)
                sum[unit] = static_cast<std::int16_t>(sum[unit] + row[unit]);
        }
        sums = sum;
    }

private:
    Weights m_weights;
    const Board &m_board;
    Side m_viewer;
    Square m_flip;
};

template <class... Removed>
void exchangeRows(std::int16_t *__restrict sums, Weights before, Weights added, Removed... removed)
{
    for (std::size_t unit = 0; unit < width; ++unit)
        sums[unit] =
            static_cast<std::int16_t>(((before[unit] + added[unit]) - ... - removed[unit]));
}

int whitesMaterialOn(const Board &board, Squares squares)
{
    int material = 0;
    for (const Square square : Each(squares)) {
        const int value = tradeValues[board.kindAt(square)];
        material += board.ownerOf(square) == white ? value : -value;
    }
    return material;
}

void sumAll(Weights weights, const Board &board, Sums &sums)
{
    for (const Side side : bothSides)
        View(weights, board, side).sumInto(sums.views[static_cast<std::size_t>(side)]);
    sums.whitesMaterial = whitesMaterialOn(board, board.occupied());
}

void sumChanges(Weights weights, const Board &before, const Sums &old, const Board &board,
                Sums &sums)
{
    const Squares changed =
        (before.of(white) ^ board.of(white)) | (before.of(black) ^ board.of(black));
    const Squares left = changed & before.occupied();
    const Squares arrived = changed & board.occupied();
    if (changed == 0) {
        sums = old;
        return;
    }
    sums.whitesMaterial =
        old.whitesMaterial + whitesMaterialOn(board, arrived) - whitesMaterialOn(before, left);
    for (const Side side : bothSides) {
        const View was(weights, before, side);
        const View is(weights, board, side);
        const Weights start = old.views[static_cast<std::size_t>(side)].data();
        Sums::Row &row = sums.views[static_cast<std::size_t>(side)];
        if (hasSeveral(arrived) || !is.facesAs(was))
            is.sumInto(row);
        else if (hasSeveral(left))
            exchangeRows(row.data(), start, is.rowOfFirst(arrived), was.rowOfFirst(left),
                         was.rowOfFirst(left & (left - 1)));
        else
            exchangeRows(row.data(), start, is.rowOfFirst(arrived), was.rowOfFirst(left));
    }
}

/// One factor of the square meets the weight first, so that 16 bits are enough for both products.
int weighedSquares(const Sums::Row &sums, Weights weights)
{
    int total = 0;
    for (std::size_t unit = 0; unit < width; ++unit) {
        const std::int16_t clipped =
            std::min<std::int16_t>(std::max<std::int16_t>(sums[unit], 0), Network::hiddenUnit);
        total += static_cast<std::int16_t>(clipped * weights[unit]) * clipped;
    }
    return total;
}

int estimateFrom(Weights weights, const Board &board, const Sums &sums)
{
    constexpr int unit = Network::hiddenUnit;
    const Side mover = board.mover();
    const std::size_t phase = Network::phaseOf(board.occupied());
    const Weights outputs = weights + (Network::firstOutputRow + 2 * phase) * width;
    const int output = weighedSquares(sums.views[static_cast<std::size_t>(mover)], outputs) / unit
        + weighedSquares(sums.views[static_cast<std::size_t>(opposite(mover))], outputs + width)
            / unit
        + weights[Network::outputBiasRow * width + phase] * unit;
    const int lead = output * Network::pawn / (unit * Network::outputUnit)
        + (mover == white ? sums.whitesMaterial : -sums.whitesMaterial);
    return lead >= 0 ? realLead(board, mover, lead) : -realLead(board, opposite(mover), -lead);
}

} // namespace

const Network &Network::shipped()
{
    static const Network network(std::span<const std::int16_t, weightCount>(
        reinterpret_cast<Weights>(networkWeights), weightCount));
    return network;
}

Network::Network(std::span<const std::int16_t, weightCount> weights, Vectors vectors)
    : m_weights(weights.data())
    , m_sum(Vectorised<sumAll>::with(vectors))
    , m_update(Vectorised<sumChanges>::with(vectors))
    , m_estimate(Vectorised<estimateFrom>::with(vectors))
{}

} // namespace gameverse::chess
