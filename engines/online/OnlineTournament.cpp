#include "online/OnlineTournament.h"

#include <algorithm>

namespace gameverse {

OnlineTournament::Stage OnlineTournament::stage() const
{
    if (!state)
        return Stage::Open;
    return state->isOver() ? Stage::Over : Stage::Running;
}

std::optional<int> OnlineTournament::entrantOf(std::string_view player) const
{
    const auto found = std::ranges::find(entrants, player, &Entrant::player);
    if (player.empty() || found == entrants.end())
        return std::nullopt;
    return static_cast<int>(found - entrants.begin());
}

bool OnlineTournament::holds(std::string_view player) const
{
    const std::optional<int> entrant = entrantOf(player);
    return entrant && (!state || state->isIn(*entrant));
}

std::optional<int> OnlineTournament::gameOf(std::string_view player) const
{
    const std::optional<int> entrant = entrantOf(player);
    return entrant && state ? state->gameOf(*entrant) : std::nullopt;
}

const std::string &OnlineTournament::playerAt(int game, Side side) const
{
    return entrants.at(static_cast<std::size_t>(state.value().pairing(game).at(side))).player;
}

} // namespace gameverse
