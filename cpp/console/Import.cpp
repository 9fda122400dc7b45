#include "console/Import.h"

#include "catalogue/Catalogue.h"
#include "console/InputFile.h"
#include "formats/GameFile.h"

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

std::string remark(const std::string &path, int line, int number, const Message &message)
{
    return path + ':' + std::to_string(line) + ": game " + std::to_string(number) + ": "
        + message.text() + '\n';
}

} // namespace

bool importGames(const std::string &path, std::ostream &output, std::ostream &errors)
{
    const std::variant<GameFile, Refusal> reading =
        readGameFile(contentOf(path, refusalOfFileSize), path);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        refuseFile(path, refusal->reason.text());

    const auto &file = std::get<GameFile>(reading);
    for (const FiledGame &game : file.games) {
        output << lineOf(game) << '\n';
        if (!game.notice.isEmpty())
            errors << "notice: " + remark(path, game.line, game.number, game.notice);
    }
    for (const BadGame &game : file.badGames)
        errors << "error: " + remark(path, game.line, game.number, game.cause);
    return file.badGames.empty();
}

} // namespace gameverse::console
