#include "formats/Formats.h"
#include "formats/tagged/Tags.h"
#include "formats/tagged/Writer.h"

#include <algorithm>

namespace gameverse::formats {

void addPgnTags(FiledGame &game, const Match & /*match*/)
{
    addMatchTags(game, Side::First, wordFor(game.result));
}

std::string writtenAsPgn(const FiledGame &game)
{
    const std::string &fen = game.tree[GameTree::root].text;
    const auto san = [](const Position &, const Position &after) {
        return after.lastStep().words.name.text();
    };
    return writtenWithTags(
        game,
        {san, std::max(1, wholeNumber<int>(fen.substr(fen.rfind(' ') + 1)).value_or(1)),
         wordFor(game.result)});
}

} // namespace gameverse::formats
