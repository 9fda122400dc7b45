// A scripted player who cannot see. It is given sounds and words, and gives back keys.
#pragma once

#include "realtime/Input.h"
#include "services/audio/Cue.h"

#include <optional>
#include <string>

namespace gameverse::listeners {

/// The hands, for one step of 1/120 s.
struct Keys {
    Input held;
    std::string question; ///< The name of an action, such as "read", whose key is pressed now.
};

/// Listeners are a library of their own, which is linked with no game and may include none.
class Listener {
public:
    virtual ~Listener() = default;

    /// The pan runs from -100 (left) to 100 (right).
    virtual void hear(Cue cue, int pan) = 0;
    virtual void hear(const std::string &words) = 0;
    /// Is called once for each step. It knows whether speech is still going on, as anyone would.
    virtual Keys act(bool isSpeaking) = 0;
};

} // namespace gameverse::listeners
