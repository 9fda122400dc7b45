// Positions that the suites for Go share.
#pragma once

#include "support/TestSupport.h"

namespace gameverse::testing {

/// A finished 9×9 game. Black has the five left columns, which hold White's dead a5 and a6, and
/// White has the rest, with Black's dead j5. Black is to move, and wins by 45 to 42.5.
inline constexpr const char *finishedGoGame =
    "B:Bc1,c2,c3,c4,c5,c6,c7,c8,c9,d5,e1,e2,e3,e4,e5,e6,e7,e8,e9,j5"
    ":Wf1,f2,f3,f4,f5,f6,f7,f8,f9,g5,h1,h2,h3,h4,h5,h6,h7,h8,h9,a5,a6";

/// On 9×9, as scripts play.
inline Position goAfter(const std::string &fen, std::string_view steps = {},
                        const GameOptions &options = {})
{
    return positionFrom("go", {"9", fen, options}, steps);
}

/// On 9×9, with dead stones to agree on.
inline Position peoplesGoAfter(const std::string &fen, std::string_view steps = {})
{
    return goAfter(fen, steps, gameCalled("go").optionsForPeople);
}

} // namespace gameverse::testing
