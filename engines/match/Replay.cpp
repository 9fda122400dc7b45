#include "match/Replay.h"

namespace gameverse {

std::vector<Frame> framesOf(const Match &match)
{
    std::vector<Frame> frames;
    int round = 0;
    for (const std::vector<std::string> &steps : match.record().rounds) {
        Position position = match.firstPosition().revealed();
        frames.push_back({++round, 0, {}, position});
        for (const std::string &step : steps) {
            if (position.turn() != Turn::Chance)
                frames.push_back({round, frames.back().turn + 1, {}, position});
            position = after(position, step);
            frames.back().steps.push_back(position.lastStep());
            frames.back().position = position;
        }
    }
    return frames;
}

} // namespace gameverse
