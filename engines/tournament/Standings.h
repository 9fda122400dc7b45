// A tournament's order of merit, so far or at its end.
#pragma once

#include "tournament/Tournament.h"

namespace gameverse {

enum class TieBreak : std::uint8_t { DirectEncounter, Buchholz, SonnebornBerger, Wins };

std::string_view keyOf(TieBreak tieBreak);
/// In the order in which they are tried. A knockout has none: it goes by the round reached.
std::vector<TieBreak> tieBreaksOf(TournamentFormat format);

struct Standing {
    int entrant = 0;
    int place = 0; ///< From 1. Those that nothing parts share one.
    double points = 0;
    std::vector<double> tieBreaks;
};

/// The leader first.
std::vector<Standing> standingsOf(const Tournament &tournament);

} // namespace gameverse
