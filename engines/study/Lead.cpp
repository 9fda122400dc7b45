#include "study/Lead.h"

#include <algorithm>

namespace gameverse {

Lead Lead::to(const GameEntry &game, const MatchRecord &record, std::span<const Frame> frames)
{
    // A remark changes nothing, so a ko outlasts it.
    const auto beginsAfresh = [&](std::size_t index) {
        return frames[index].steps.empty()
            && (game.setUp == nullptr
                || frames[index].position.fen() != frames[index - 1].position.fen());
    };
    std::size_t first = frames.size() - 1;
    while (first > 0 && !beginsAfresh(first))
        --first;
    Lead lead{{record.variant, frames[first].position.fen()}};
    bool wasCounted = false;
    for (const Frame &frame : frames.subspan(first)) {
        for (const Step &step : frame.steps) {
            lead.moves.push_back(step.notation);
            wasCounted = wasCounted || step.isCounting;
        }
    }
    if (game.setUp == nullptr)
        return lead;
    lead.setup.options = record.options;
    lead.setup.options.erase(option::clock);
    // Given passes would lead to no count.
    if (!wasCounted)
        lead.setup.options[option::givenMoves] = std::to_string(lead.moves.size());
    return lead;
}

std::optional<Position> Lead::position(const GameEntry &game) const
{
    auto start = game.startAt(setup);
    auto *position = std::get_if<Position>(&start);
    if (position == nullptr || std::ranges::any_of(moves, [&](const std::string &step) {
            return position->play(step).has_value();
        }))
        return std::nullopt;
    return position->revealed();
}

Position withRulesInForce(const GameEntry &game, const MatchRecord &record,
                          std::span<const Frame> frames)
{
    const Position &shown = frames.back().position;
    if (game.setUp == nullptr || shown.turn() == Turn::None || shown.isBeingCounted())
        return shown;
    const std::optional<Position> ruled = Lead::to(game, record, frames).position(game);
    // A start position may be a draw by rule already.
    return ruled && ruled->turn() == shown.turn() ? *ruled : shown;
}

} // namespace gameverse
