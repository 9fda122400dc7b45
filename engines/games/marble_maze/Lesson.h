// Teaches the beacon and the sounds of what is near, in four small rooms.
#pragma once

#include "games/marble_maze/MarbleMaze.h"

namespace gameverse::marble_maze {

class Lesson : public MarbleMaze {
public:
    Lesson();

    solo::Notices notices() const override;

private:
    bool offersBoons() const override { return false; }
    Message instruction() const;
};

} // namespace gameverse::marble_maze
