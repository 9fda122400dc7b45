// Plays Marble Maze as its lesson teaches: it holds the keys that the beacon last called for.
#pragma once

#include "listeners/Listener.h"

namespace gameverse::listeners {

class MazeListener : public Listener {
public:
    void hear(Cue cue, int pan) override;
    void hear(const std::string &words) override;
    Keys act(bool isSpeaking) override;

private:
    Input m_called;
    bool m_isPrompted = false;
    int m_silentSteps = 0;
};

} // namespace gameverse::listeners
