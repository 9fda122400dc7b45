// Fits the evaluation's weights to samples, by logistic regression with a ridge penalty.
#pragma once

#include "tools/draughts/Samples.h"

namespace gameverse::draughts {

struct Fitting {
    double lambda = 0.94; ///< See samplesOf().
    double ridge = 1;     ///< Multiplies the penalty.
    double passes = 4;    ///< Over the samples. Few samples get more.
};

/// A man is worth 100 and a king more, and nothing else counts.
Words materialWeights(const Rules &rules);
/// Throws std::runtime_error if the file is not of these rules.
Words readWeights(const Rules &rules, const std::filesystem::path &path);

/// Throws std::runtime_error if the games are too few to show what a man is worth.
Words fitWeights(const Rules &rules, std::span<const std::filesystem::path> logs,
                 const Fitting &fitting);

/// The mean cross-entropy between the weights' forecasts and how the games went on.
double lossOf(const Rules &rules, const Words &weights, std::span<const PlayedGame> games);

} // namespace gameverse::draughts
