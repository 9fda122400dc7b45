#include "tools/draughts/Samples.h"

#include "games/draughts/EndgameTable.h"
#include "games/draughts/Evaluation.h"

#include <cmath>
#include <utility>

namespace gameverse::draughts {
namespace {

double shareOf(int result)
{
    return (1 + result) / 2.0;
}

/// Each set of weights has its own measure, and this also keeps the labels tied to real results.
double steepnessIn(std::span<const PlayedGame> games)
{
    constexpr std::size_t enoughGames = 10'000;
    std::vector<ScoredShare> pairs;
    for (const auto &[plies, result] : games.first(std::min(enoughGames, games.size()))) {
        for (std::size_t ply = plies.size(); ply-- > 0 && plies[ply].score != Ply::strayed;) {
            if (std::abs(plies[ply].score) < largestLead)
                pairs.push_back({static_cast<float>(plies[ply].score),
                                 static_cast<float>(shareOf(ply % 2 == 0 ? result : -result))});
        }
    }
    return steepnessOf(pairs);
}

/// The positions before each ply, and the last.
template <const Rules &Law>
std::vector<Board> boardsOf(const PlayedGame &game)
{
    std::vector<Board> boards{Board::start(Law)};
    for (const Ply &ply : game.plies) {
        const MoveList<Law> moves(boards.back());
        if (ply.choice >= moves.size() || (moves.size() == 1) != (ply.score == Ply::forced))
            throw std::runtime_error("the games are not of " + std::string(Law.key) + " draughts");
        boards.push_back(boards.back().after(Law, moves.begin()[ply.choice]));
    }
    return boards;
}

/// Whether the captures that follow the first position's move leave its mover better off. That is
/// for a search to see, and would only blur the weights.
template <const Rules &Law>
bool startsCombination(std::span<const Board> boards)
{
    const Board &start = boards.front();
    const auto leadIn = [&](const Board &board) {
        return countOf(board.piecesOf(start.mover))
            - countOf(board.piecesOf(opposite(start.mover)));
    };
    const auto end = std::find_if_not(boards.begin() + 1, boards.end() - 1, mustCapture<Law>);
    return leadIn(*end) > leadIn(start);
}

template <const Rules &Law>
void addSamples(const PlayedGame &game, double lambda, double steepness,
                std::vector<Sample> &samples)
{
    const std::vector<Board> boards = boardsOf<Law>(game);
    double later = shareOf(game.result); // The first side's.
    bool isCutOff = false;
    for (std::size_t index = game.plies.size(); index-- > 0;) {
        const Ply &ply = game.plies[index];
        const Board &board = boards[index];
        const bool isFirst = board.mover == Side::First;
        isCutOff = isCutOff || ply.score == Ply::strayed;
        if (ply.hasScore()) {
            const double own = logistic(steepness * (isFirst ? ply.score : -ply.score));
            later = std::exchange(isCutOff, false) ? own : std::lerp(own, later, lambda);
        }
        if (!isCutOff && !mustCapture<Law>(board) && !hasFewPieces(board)
            && !startsCombination<Law>(std::span(boards).subspan(index)))
            samples.push_back({board, static_cast<float>(isFirst ? later : 1 - later)});
    }
}

} // namespace

std::vector<Sample> samplesOf(const Rules &rules, std::span<const PlayedGame> games, double lambda)
{
    const double steepness = steepnessIn(games);
    std::vector<Sample> samples;
    for (const PlayedGame &game : games) {
        compiledFor(
            rules, [&]<const Rules & Law>() { addSamples<Law>(game, lambda, steepness, samples); });
    }
    return samples;
}

double logistic(double logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

/// By Newton's method, which from zero never overshoots here.
double steepnessOf(std::span<const ScoredShare> pairs)
{
    double steepness = 0;
    for (int round = 0; round < 12; ++round) {
        double slope = 0;
        double curvature = 1;
        for (const auto &[score, share] : pairs) {
            const double expected = logistic(steepness * score);
            slope += (share - expected) * score;
            curvature += expected * (1 - expected) * score * score;
        }
        steepness += slope / curvature;
    }
    return steepness;
}

} // namespace gameverse::draughts
