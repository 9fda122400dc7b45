#include "games/draughts/Evaluation.h"

#include "games/draughts/DrawCounts.h"
#include "games/draughts/Features.h"
#include "search/Processor.h"

namespace gameverse::draughts {
namespace {

/// Four pieces with a king catch a lone flying king, but only as kings. Self-play stops before
/// that, so the weights know nothing of the way there.
constexpr bool isHunt(Bits hunters, Bits prey, Bits kings)
{
    return countOf(prey) == 1 && (prey & kings) != 0 && countOf(hunters) >= 4
        && (hunters & kings) != 0;
}

constexpr int worthOfHunt(const Rules &rules, const Board &board)
{
    return 220 * (countOf(board.occupied()) - 3) - 12 * stepsToCrown(rules, board);
}

template <const Rules &Law>
int scoreOf(const Board &board, Weights weights)
{
    using Features = Features<Law>;
    int opening = 0;
    int ending = 0;
    Features::forEach(board, [&](std::size_t feature) {
        opening += weights.opening(feature);
        ending += weights.ending(feature);
    });
    const int phase = Features::phaseOf(board);
    int score = (opening * phase + ending * (Features::openingPhase - phase))
        / (Features::openingPhase * Weights::grain);
    if (board.kings != 0)
        score = score * weights.opening(Features::ofScale(board, score > 0)) / Weights::fullScale;
    if (Law.kingsFly && isHunt(board.own, board.other, board.kings))
        score = score / 16 + worthOfHunt(Law, board);
    else if (Law.kingsFly && isHunt(board.other, board.own, board.kings))
        score = score / 16 - worthOfHunt(Law, board);
    return std::clamp(score, -largestLead, largestLead);
}

template <const Rules &Law>
GAMEVERSE_WITH_BIT_INSTRUCTIONS int scoreWithBitInstructions(const Board &board, Weights weights)
{
    return scoreOf<Law>(board, weights);
}

} // namespace

int evaluate(const Rules &rules, const Board &board, Weights weights)
{
    if (!hasBitInstructions())
        return evaluatePlainly(rules, board, weights);
    return compiledFor(
        rules, [&]<const Rules & Law>() { return scoreWithBitInstructions<Law>(board, weights); });
}

int evaluatePlainly(const Rules &rules, const Board &board, Weights weights)
{
    return compiledFor(rules, [&]<const Rules & Law>() { return scoreOf<Law>(board, weights); });
}

} // namespace gameverse::draughts
