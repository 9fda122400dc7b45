#include "study/PuzzleProgress.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gameverse {

PuzzleProgress::PuzzleProgress(std::vector<Puzzle> puzzles) : m_puzzles(std::move(puzzles))
{
    // A newcomer begins with one of the easier ones.
    const Puzzle &easy = m_puzzles.at(m_puzzles.size() / 5);
    m_rating.value = easy.rating;
}

void PuzzleProgress::add(const PuzzleAttempt &attempt)
{
    constexpr double deviationOfPuzzle = 100;
    const auto [standing, isFirst] = m_standings.try_emplace(attempt.key);
    standing->second = {++m_attempts, standing->second.isSolved || attempt.isSolved};
    if (isFirst) {
        const std::array games{RatedGame{static_cast<double>(attempt.rating), deviationOfPuzzle,
                                         attempt.isSolved ? 1.0 : 0.0}};
        m_rating = afterGames(m_rating, games);
    }
}

bool PuzzleProgress::hasSolved(const Puzzle &puzzle) const
{
    const auto standing = m_standings.find(puzzle.key());
    return standing != m_standings.end() && standing->second.isSolved;
}

int PuzzleProgress::solvedCount() const
{
    return static_cast<int>(std::ranges::count_if(
        m_puzzles, [this](const Puzzle &puzzle) { return hasSolved(puzzle); }));
}

const Puzzle &PuzzleProgress::next() const
{
    return *std::ranges::min_element(m_puzzles, {}, [this](const Puzzle &puzzle) {
        const auto found = m_standings.find(puzzle.key());
        const Standing standing = found == m_standings.end() ? Standing() : found->second;
        return std::tuple(standing.isSolved, standing.lastAttempt,
                          std::abs(puzzle.rating - m_rating.value));
    });
}

const Puzzle &PuzzleProgress::ofDay(std::int64_t day) const
{
    std::vector<std::size_t> order(m_puzzles.size());
    std::iota(order.begin(), order.end(), 0);
    Random(0).shuffle(order);
    return m_puzzles[order[static_cast<std::size_t>(day) % order.size()]];
}

} // namespace gameverse
