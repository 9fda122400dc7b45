// Turns a tone into samples, and samples into a WAV file.
#pragma once

#include "services/audio/Cue.h"

#include <QByteArray>

namespace gameverse {

inline constexpr int sampleRate = 44100;

/// Mono, from -1 to 1. Each note swells from silence and dies away to it, so nothing clicks.
std::vector<float> samplesOf(const Tone &tone);

/// 16-bit stereo, followed by silence. The pan runs from -1 (left) to 1 (right).
QByteArray wavOf(const std::vector<float> &samples, double pan, int silenceMs);

} // namespace gameverse
