// What steers the tree search. `TrainGo match` plays one choice of these against another.
#pragma once

#include "games/go/Priors.h"

namespace gameverse::go {

/// A move's promise below is its expected reward, and its prior the square root of its share.
struct SearchSettings {
    Priors priors;
    /// A move starts with so many imaginary playouts,
    float priorPlayouts = 14;
    /// in which it did better than its position by this much of its prior.
    float headStart = 0.5F;
    /// So much of its prior is added to its promise,
    float hunch = 0.2F;
    /// which begins to fade, as the square root of its visits, after so many.
    float hunchVisits = 20;
    /// A move is let in if the likeliest is at most 10 times as likely, and so much more each
    /// visit.
    float widening = 0.5F;
    /// After about so many visits a move's own results count for as much as its rapid estimate.
    float rapidHorizon = 1500;
    float visitsBeforeExpanding = 5;
    /// The part of a reward that goes by the margin, which keeps play sensible in a decided game.
    float marginShare = 0.08F;
    /// Half of that part is earned by a margin of this share of the board.
    float marginScale = 0.25F;
};

} // namespace gameverse::go
