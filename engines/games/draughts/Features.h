// Which weights apply to a position. The evaluation sums them, and the trainer fits them.
#pragma once

#include "games/draughts/Patterns.h"
#include "games/draughts/Symmetry.h"
#include "games/draughts/Terms.h"

#include <utility>

namespace gameverse::draughts {

/// One side's material.
struct Force {
    int men = 0;
    int kings = 0;

    static constexpr Force of(Bits pieces, Bits allKings)
    {
        return {countOf(pieces & ~allKings), countOf(pieces & allKings)};
    }

    constexpr int size() const { return men + kings; }
};

/// Features are numbered in this order: patterns, terms, material, and scales.
template <const Rules &Law>
class Features {
public:
    static constexpr int fullArmy = countOf(Board::start(Law).own);
    /// Further kings count as men.
    static constexpr int mostKings = Law.kingsFly ? 4 : 6;
    /// Larger forces share the scale of this size.
    static constexpr int largestScaled = 10;
    static constexpr int openingPhase = 2 * fullArmy;

private:
    static constexpr std::size_t forceCount = std::size_t{fullArmy + 1} * (mostKings + 1);
    static constexpr std::size_t scaledForceCount = std::size_t{largestScaled + 1} * 3;
    static constexpr std::size_t firstTerm = regionsOf<Law>.size() * Region::patternCount;
    static constexpr std::size_t firstMaterial = firstTerm + 2 * termCount * termValueCount;

public:
    static constexpr std::size_t firstScale = firstMaterial + forceCount * forceCount;
    static constexpr std::size_t count = firstScale + scaledForceCount * scaledForceCount;

    static constexpr std::size_t ofPattern(std::size_t region, std::size_t pattern)
    {
        return region * Region::patternCount + pattern;
    }

    static constexpr std::size_t ofTerm(Term term, bool isMovers, int value)
    {
        return firstTerm
            + (2 * static_cast<std::size_t>(term) + (isMovers ? 0 : 1)) * termValueCount
            + static_cast<std::size_t>(value);
    }

    static constexpr std::size_t ofMaterial(Force own, Force other)
    {
        const auto numberOf = [](Force force) {
            const int kings = std::min(force.kings, mostKings);
            return static_cast<std::size_t>(kings * (fullArmy + 1)
                                            + std::min(force.size() - kings, fullArmy));
        };
        return firstMaterial + numberOf(own) * forceCount + numberOf(other);
    }

    /// Once there are kings, the sum is multiplied by a weight that tells how hard it is for the
    /// side that it favours to win.
    static constexpr std::size_t ofScale(Force leader, Force defender)
    {
        const auto numberOf = [](Force force) {
            return static_cast<std::size_t>(3 * std::min(force.size(), largestScaled)
                                            + std::min(force.kings, 2));
        };
        return firstScale + numberOf(leader) * scaledForceCount + numberOf(defender);
    }

    static constexpr std::size_t ofScale(const Board &board, bool moverLeads)
    {
        return ofScale(Force::of(moverLeads ? board.own : board.other, board.kings),
                       Force::of(moverLeads ? board.other : board.own, board.kings));
    }

    /// From 0 on an empty board to openingPhase on a full one.
    static constexpr int phaseOf(const Board &board)
    {
        return std::min(countOf(board.occupied()), openingPhase);
    }

    /// Calls `visit(feature)` for each that goes into the sum, which is the mover's.
    template <class Visit>
    static constexpr void forEach(const Board &board, Visit visit)
    {
        const Board turned = turnedRound(Law, board);
        const Board view = board.mover == Side::First ? board : turned;
        const Board otherView = board.mover == Side::First ? turned : board;

        visitPatterns<Layer::Men>(view.own & ~view.kings, view.other & ~view.kings, visit);
        if (const Bits kings = view.own & view.kings)
            visitPatterns<Layer::OwnKingsAndPrey>(kings, view.other, visit);
        if (const Bits kings = view.other & view.kings)
            visitPatterns<Layer::OtherKingsAndPrey>(view.own, kings, visit);

        const Army<Law> own(view.own, view.other, view.kings);
        const Army<Law> other(otherView.other, otherView.own, otherView.kings);
        own.measure(other, true, [&](Term term, int value) { visit(ofTerm(term, true, value)); });
        other.measure(own, false, [&](Term term, int value) { visit(ofTerm(term, false, value)); });
        visit(ofMaterial(Force::of(board.own, board.kings), Force::of(board.other, board.kings)));
    }

private:
    /// Unrolled, so that every mask and shift is a constant.
    template <Layer Seen, class Visit>
    static constexpr void visitPatterns(Bits own, Bits other, Visit &visit)
    {
        [&]<std::size_t... Numbers>(std::index_sequence<Numbers...>) {
            (visitPattern<Seen, Numbers>(own, other, visit), ...);
        }(std::make_index_sequence<regionsOf<Law>.size()>());
    }

    template <Layer Seen, std::size_t Number, class Visit>
    static constexpr void visitPattern(Bits own, Bits other, Visit &visit)
    {
        if constexpr (regionsOf<Law>[Number].layer == Seen) {
            constexpr PatternIndex patternOf(Law, regionsOf<Law>[Number]);
            visit(ofPattern(Number, patternOf(own, other)));
        }
    }
};

} // namespace gameverse::draughts
