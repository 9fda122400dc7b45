#include "console/GameSource.h"

#include "console/InputFile.h"

#include <ostream>

namespace gameverse::console {

GameFile openGames(const GameSource &source, std::ostream &errors)
{
    auto opened =
        GameFile::open(contentOf(source.path, refusalOfFileSize), source.path, source.encoding);
    if (const auto *refusal = std::get_if<Refusal>(&opened))
        refuseFile(source.path, refusal->reason.text());
    errors << noticeOfEncoding(source.path, std::get<GameFile>(opened).decoding());
    return std::get<GameFile>(std::move(opened));
}

bool visitGame(const GameReading &reading, const GameSource &source, std::ostream &errors,
               const std::function<void(const FiledGame &)> &visit)
{
    const auto report = [&](const char *kind, const auto &game, const Message &message) {
        errors << kind + source.path + ':' + std::to_string(game.line) + ": game "
                + std::to_string(game.number) + ": " + message.text() + '\n';
    };
    if (const auto *bad = std::get_if<BadGame>(&reading)) {
        report("error: ", *bad, bad->cause);
        return false;
    }
    const auto &game = std::get<FiledGame>(reading);
    visit(game);
    for (const Message &notice : game.notices)
        report("notice: ", game, notice);
    return true;
}

bool forEachGame(const GameFile &file, const GameSource &source, std::ostream &errors,
                 const std::function<void(const FiledGame &)> &visit)
{
    bool areAllGood = true;
    GameFile::Place place;
    while (const std::optional<GameReading> reading = file.next(place))
        areAllGood = visitGame(*reading, source, errors, visit) && areAllGood;
    return areAllGood;
}

} // namespace gameverse::console
