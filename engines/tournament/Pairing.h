// One game of a tournament, or a bye. Entrants are numbered from 0, the top seed first.
#pragma once

#include "core/Side.h"

#include <vector>

namespace gameverse {

struct Pairing {
    int round = 0; ///< From 0.
    int board = 0; ///< From 0 in each round. A knockout's replay is on the board of its draw.
    int first = 0;
    std::optional<int> second; ///< None for a bye, which the first wins.
    Result result = Result::Ongoing;
    bool isForfeit = false; ///< With a draw, both have forfeited, and neither scores.

    static Pairing bye(int round, int board, int entrant)
    {
        return {round, board, entrant, std::nullopt, Result::FirstWins};
    }

    bool isBye() const { return !second; }
    bool isPending() const { return result == Result::Ongoing; }
    bool wasPlayed() const { return !isPending() && !isBye() && !isForfeit; }
    bool has(int entrant) const { return first == entrant || second == entrant; }
    int at(Side side) const { return side == Side::First ? first : second.value(); }
    /// These three are for an entrant that it has.
    Side sideOf(int entrant) const { return first == entrant ? Side::First : Side::Second; }
    std::optional<int> rivalOf(int entrant) const { return first == entrant ? second : first; }
    double pointsOf(int entrant) const
    {
        if (result == Result::Draw)
            return isForfeit ? 0 : 0.5;
        return result == winFor(sideOf(entrant)) ? 1 : 0;
    }

    bool operator==(const Pairing &) const = default;
};

using Pairings = std::vector<Pairing>;

} // namespace gameverse
