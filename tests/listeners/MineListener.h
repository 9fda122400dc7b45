// Plays Gold Runner in steps: it asks the way, walks it, and digs a trap for a guard who is in it.
#pragma once

#include "listeners/Listener.h"

#include <deque>
#include <vector>

namespace gameverse::listeners {

class MineListener : public Listener {
public:
    void hear(Cue cue, int pan) override;
    void hear(const std::string &words) override;
    Keys act(bool isSpeaking) override;

private:
    struct Offset {
        int across = 0;
        int down = 0;
    };

    Control choose();
    Control face(Offset guard);
    Control goOn();

    int m_quietSteps = 0;
    bool m_hasAsked = false;
    bool m_hasDugTrap = false;
    std::deque<Control> m_way;
    std::vector<Control> m_trail; ///< The steps that it could take back.
    int m_stepsBack = 0;
    std::optional<Offset> m_guard; ///< The nearest that was named after the last turn.
};

} // namespace gameverse::listeners
