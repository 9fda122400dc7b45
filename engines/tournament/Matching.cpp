#include "tournament/Matching.h"

#include "core/Random.h"

#include <vector>

namespace gameverse {

// Tutte's theorem: they can if a skew-symmetric matrix of unknowns, one for each allowed pair, is
// not singular. Random numbers stand for the unknowns, and miss about once in 60 million times.
bool canPairOff(std::span<const int> players, const std::function<bool(int, int)> &mayMeet)
{
    constexpr std::int64_t prime = 2'147'483'647;
    const std::size_t size = players.size();
    Random random(1);
    std::vector matrix(size, std::vector<std::int64_t>(size));
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t column = 0; column < row; ++column) {
            if (mayMeet(players[row], players[column])) {
                matrix[row][column] = 1 + random.below(prime - 1);
                matrix[column][row] = -matrix[row][column];
            }
        }
    }

    for (std::size_t step = 0; step < size; ++step) {
        std::size_t pivot = step;
        while (pivot < size && matrix[pivot][step] == 0)
            ++pivot;
        if (pivot == size)
            return false;
        std::swap(matrix[step], matrix[pivot]);
        const std::vector<std::int64_t> &top = matrix[step];
        for (std::size_t row = step + 1; row < size; ++row) {
            const std::int64_t factor = matrix[row][step];
            for (std::size_t column = step; column < size; ++column)
                matrix[row][column] =
                    (matrix[row][column] * top[step] - top[column] * factor) % prime;
        }
    }
    return true;
}

} // namespace gameverse
