#include "console/Import.h"

#include "catalogue/Catalogue.h"

#include <ostream>

namespace gameverse::console {
namespace {

std::string startPositionOf(const MatchRecord &record)
{
    if (!record.startPosition.empty())
        return record.startPosition;
    if (!record.options.contains(option::handicap))
        return "-";
    const GameSetup setup{record.variant, {}, record.options};
    return std::get<Position>(findGame(record.gameKey)->startAt(setup)).fen();
}

std::string lineOf(const FiledGame &game)
{
    const MatchRecord &record = game.record;
    return joined({record.gameKey, record.variant.empty() ? "-" : record.variant,
                   std::string(keyOf(game.result)), startPositionOf(record),
                   joined(record.rounds.front(), " ")},
                  "\t");
}

} // namespace

bool importGames(const GameSource &source, std::ostream &output, std::ostream &errors)
{
    return forEachGame(openGames(source, errors), source, errors,
                       [&output](const FiledGame &game) { output << lineOf(game) << '\n'; });
}

} // namespace gameverse::console
