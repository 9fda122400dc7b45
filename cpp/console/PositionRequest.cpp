#include "console/PositionRequest.h"

#include "catalogue/Catalogue.h"
#include "core/Text.h"

#include <limits>

namespace gameverse::console {
namespace {

std::string inQuotes(std::string_view text)
{
    return '"' + excerptOf(text) + '"';
}

} // namespace

const GameEntry &PositionRequest::game() const
{
    const GameEntry *entry = findGame(lowerCased(gameKey));
    if (entry == nullptr)
        throw RefusedInput("there is no game " + inQuotes(gameKey)
                           + "; the list command shows the keys");
    if (!entry->isBoardGame())
        throw RefusedInput(std::string(entry->key) + " is not a board game; play it "
                           + (std::ranges::count(consoleGames(), entry) == 0
                                  ? "in the window"
                                  : "from the menu or in the window"));
    return *entry;
}

std::string PositionRequest::variantKey() const
{
    const GameEntry &entry = game();
    if (variant.empty() || variant == "-")
        return std::string(entry.defaultVariant());
    if (const Variant *found = entry.findVariant(lowerCased(variant)))
        return std::string(found->key);
    std::vector<std::string> keys = variantKeys(entry);
    for (const Variant &unlisted : entry.unlistedVariants)
        keys.emplace_back(unlisted.key);
    const std::string known = keys.empty() ? "none" : joined(keys, ", ");
    throw RefusedInput(std::string(entry.key) + " has no variant " + inQuotes(variant) + "; it has "
                       + known);
}

Position PositionRequest::position() const
{
    const GameEntry &entry = game();
    if (!fen.empty() && entry.setUp == nullptr)
        throw RefusedInput(std::string(entry.key) + " has no FEN; give the moves from the start");
    const auto first = entry.startAt({variantKey(), fen == "-" ? "" : fen, options});
    if (const auto *refusal = std::get_if<Refusal>(&first))
        throw RefusedInput(refusal->reason.text());
    return afterMoves(std::get<Position>(first), joined(moves, " "));
}

Position PositionRequest::positionToCountFrom() const
{
    PositionRequest request = *this;
    if (game().traits.allowsDrawOffers)
        request.options[option::givenMoves] = std::to_string(std::numeric_limits<int>::max());
    return request.position();
}

MoveChooser PositionRequest::player(std::string_view level) const
{
    const GameEntry &entry = game();
    if (const Opponent *opponent = entry.findOpponent(lowerCased(level), variantKey()))
        return opponent->chooseMove;
    if (lowerCased(level) == "random")
        return randomMove;
    throw RefusedInput(std::string(entry.key) + " has no level " + inQuotes(level) + "; it has "
                       + joined(opponentKeys(entry, variantKey()), ", ") + " and random");
}

MoveChooser hastened(MoveChooser player, std::uint64_t haste)
{
    return [player = std::move(player), haste](const Position &position, SearchContext thinking) {
        thinking.haste = haste;
        return player(position, std::move(thinking));
    };
}

Position afterMoves(Position position, std::string_view list)
{
    int number = 0;
    for (const std::string &step : position.splitSteps(list)) {
        ++number;
        if (const auto refusal = position.play(step))
            throw RefusedInput("move " + std::to_string(number) + " (" + excerptOf(step)
                               + "): " + refusal->reason.text());
    }
    return position;
}

std::vector<const GameEntry *> consoleGames()
{
    std::vector<const GameEntry *> games;
    for (const GameEntry &game : catalogue()) {
        if (game.kind == GameKind::Board || game.kind == GameKind::Subwords)
            games.push_back(&game);
    }
    return games;
}

std::vector<std::string> variantKeys(const GameEntry &game)
{
    std::vector<std::string> keys;
    keys.reserve(game.variants.size());
    for (const Variant &variant : game.variants)
        keys.emplace_back(variant.key);
    return keys;
}

std::vector<std::string> levelKeys(const GameEntry &game)
{
    std::vector<std::string> keys;
    keys.reserve(game.opponents.size());
    for (const Opponent &opponent : game.opponents)
        keys.emplace_back(keyOf(opponent.level));
    return keys;
}

std::vector<std::string> opponentKeys(const GameEntry &game, std::string_view variant)
{
    const Ladder *ladder = game.ladderIn(variant);
    if (ladder == nullptr)
        return levelKeys(game);
    std::vector<std::string> keys;
    keys.reserve(ladder->rungs.size() + 1);
    for (const Opponent &rung : ladder->rungs)
        keys.push_back(keyOf(rung.grade()));
    if (ladder->standard)
        keys.push_back(keyOf(ladder->standard->grade()));
    return keys;
}

} // namespace gameverse::console
