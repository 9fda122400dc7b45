#include "formats/Formats.h"
#include "formats/TaggedGames.h"
#include "formats/TaggedWriter.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

GameReading readGame(const TaggedGame &game)
{
    constexpr std::array<std::string_view, 7> namesOfChess{
        "", "standard", "chess", "normal", "classical", "from position", "fromposition"};
    if (std::ranges::count(namesOfChess, lowerCased(game.variant.value)) == 0)
        return game.unsupportedVariant();
    return withMainLine(game.filedAs("chess", {}, Side::First), game.setupOffset(), game.moves);
}

} // namespace

FileReading readPgn(std::string_view text, const std::stop_token &stop)
{
    return readEachGame(
        text, FileFormat::Pgn, TaggedGames(text, FileFormat::Pgn), [](const TaggedGame &) {},
        readGame, stop);
}

std::string writtenAsPgn(const FiledGame &game)
{
    const Match match = replayed(game.record);
    const std::string lastField = splitIntoWords(match.firstPosition().fen()).back();
    return writtenWithTags(game, match,
                           {.firstMoveNumber = std::max(wholeNumber<int>(lastField).value_or(1), 1),
                            .wordFor = [](const Step &step) { return step.words.name.text(); }});
}

} // namespace gameverse::formats
