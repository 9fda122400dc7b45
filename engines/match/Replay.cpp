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
                frames.push_back({round, 0, {}, position});
            position = after(position, step);
            frames.back().steps.push_back(position.lastStep());
            frames.back().position = position;
        }
    }
    numberMoves(match.game(), frames);
    return frames;
}

void numberMoves(const GameEntry &game, std::vector<Frame> &frames)
{
    const Insight &insight = game.insight;
    int next = 1;
    for (std::size_t index = 1; index < frames.size(); ++index) {
        Frame &frame = frames[index];
        const Frame &before = frames[index - 1];
        if (frame.round != before.round)
            next = 1;
        if (frame.steps.empty())
            continue;
        frame.number = insight.moveNumber != nullptr ? insight.moveNumber(before.position) : next;
        if (!insight.numbersPairs || frame.steps.front().by == Turn::Second)
            ++next;
    }
}

} // namespace gameverse
