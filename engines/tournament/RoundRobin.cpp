#include "tournament/RoundRobin.h"

namespace gameverse::round_robin {

int roundsFor(int entrants)
{
    return entrants % 2 == 0 ? entrants - 1 : entrants;
}

Pairings schedule(int entrants)
{
    // Those in the circle face each other across it. The one left over meets the pivot, if any.
    const int circle = roundsFor(entrants);
    const int pivot = circle;
    Pairings pairings;
    for (int round = 0; round < circle; ++round) {
        int board = 0;
        const auto pair = [&](int one, int other, bool oneStarts) {
            pairings.push_back({round, board++, oneStarts ? one : other, oneStarts ? other : one});
        };
        if (pivot < entrants)
            pair(round, pivot, round % 2 == 0);
        for (int distance = 1; 2 * distance < circle; ++distance)
            pair((round + distance) % circle, (round + circle - distance) % circle,
                 distance % 2 == 1);
        if (pivot == entrants)
            pairings.push_back(Pairing::bye(round, board, round));
    }
    return pairings;
}

} // namespace gameverse::round_robin
