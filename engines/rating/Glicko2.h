// Mark Glickman's Glicko-2 rating system.
#pragma once

#include <span>

namespace gameverse {

struct Rating {
    static constexpr double mostDeviation = 350;

    double value = 1500;
    double deviation = mostDeviation;
    double volatility = 0.06;

    bool isSure() const { return deviation <= 110; }
};

struct RatedGame {
    double opponent = 0;
    double opponentDeviation = 0;
    double score = 0; ///< 1 for a win, and a half for a draw.
};

/// After one rating period with those games, of which there must be at least one.
Rating afterGames(const Rating &before, std::span<const RatedGame> games);
/// After so many periods without a game. It never gets less sure than a newcomer's.
Rating afterRest(Rating rating, double periods);

/// Of a player who is so many points stronger than the opponent.
double expectedScore(double lead);

} // namespace gameverse
