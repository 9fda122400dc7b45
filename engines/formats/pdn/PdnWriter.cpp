// Writes draughts by version 3.0 of PDN.
#include "core/PositionState.h"
#include "formats/Formats.h"
#include "formats/pdn/GameTypes.h"
#include "formats/tagged/Tags.h"
#include "formats/tagged/Writer.h"
#include "games/draughts/Draughts.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using draughts::Draughts;
using draughts::Move;

/// Where a king goes straight on, its landing must be the square right behind the piece taken.
bool landsRightBehind(const Draughts &game, const Move &move)
{
    const std::vector<Cell> taken = game.capturesOf(move);
    const auto direction = [](Cell from, Cell to) {
        return std::pair(to.column() > from.column() ? 1 : -1, to.row() > from.row() ? 1 : -1);
    };
    for (int stop = 1; stop + 1 < move.route.size(); ++stop) {
        const Cell landing = move.route[stop];
        const auto way = direction(move.route[stop - 1], landing);
        const Cell behind(landing.column() - way.first, landing.row() - way.second);
        if (way == direction(landing, move.route[stop + 1])
            && std::ranges::count(taken, behind) == 0)
            return false;
    }
    return true;
}

/// Only its two ends, unless another capture has the same.
std::string pdnOf(const Position &before, const Position &after)
{
    const std::string &notation = after.lastStep().notation;
    const std::size_t firstSign = notation.find('x');
    if (firstSign == notation.rfind('x'))
        return notation;
    const auto &game = before.as<Draughts>();
    const Move played = std::get<Move>(game.read(notation));
    const auto hasSameEnds = [&](const Move &move) {
        return move.start() == played.start() && move.end() == played.end();
    };
    if (std::ranges::count_if(game.legalMoves(), hasSameEnds) == 1)
        return notation.substr(0, firstSign) + notation.substr(notation.rfind('x'));
    if (game.rules().kingsFly) {
        for (const Move &route : legalRoutes(game.rules(), game.board())) {
            if (route.footprint == played.footprint && landsRightBehind(game, route))
                return game.notationOf(route);
        }
    }
    return notation;
}

} // namespace

void addPdnTags(FiledGame &game, const Match &match)
{
    constexpr std::array<std::string_view, 4> outOfTwo{"*", "2-0", "0-2", "1-1"};
    const draughts::Rules &rules = match.firstPosition().as<Draughts>().rules();
    addMatchTags(game, rules.white,
                 rules.key == draughts::english.key
                     ? wordFor(game.result)
                     : outOfTwo.at(static_cast<std::size_t>(game.result)));
    setValue(game.tags, "GameType", std::string(gameTypeOf(rules)));
}

std::string writtenAsPdn(const FiledGame &game)
{
    return writtenWithTags(game, {.wordFor = pdnOf, .lastWord = "*"});
}

} // namespace gameverse::formats
