#include "catalogue/Catalogue.h"

#include "GameList.h"
#include "catalogue/Ladders.h"

#include <algorithm>

namespace gameverse {

const std::vector<GameEntry> &catalogue()
{
    static const std::vector<GameEntry> entries = [] {
        std::vector<GameEntry> games = listedGames();
        std::ranges::for_each(games, addLadders);
        return games;
    }();
    return entries;
}

std::vector<const GameEntry *> boardGames()
{
    std::vector<const GameEntry *> games;
    for (const GameEntry &game : catalogue()) {
        if (game.isBoardGame())
            games.push_back(&game);
    }
    return games;
}

const GameEntry *findGame(std::string_view key)
{
    const auto found = std::ranges::find(catalogue(), key, &GameEntry::key);
    return found == catalogue().end() ? nullptr : &*found;
}

} // namespace gameverse
