#include "formats/FiledGame.h"

#include "formats/Formats.h"
#include "formats/Unicode.h"

#include <stdexcept>

namespace gameverse {

using formats::Format;

std::optional<FileFormat> fileFormatOf(std::string_view gameKey)
{
    for (const Format &format : formats::all) {
        if (format.gameKey == gameKey)
            return format.key;
    }
    return std::nullopt;
}

std::string_view extensionOf(FileFormat format)
{
    return formats::of(format).extension;
}

FiledGame filedMatch(const Match &match, const PerSide<std::string> &players, Result result,
                     const std::string &date)
{
    const std::optional<FileFormat> format = fileFormatOf(match.game().key);
    if (!format)
        throw std::invalid_argument(match.record().gameKey + " has no file format");
    FiledGame game{
        .record = match.record(),
        .result = result,
        .players = {formats::shortLine(players.first), formats::shortLine(players.second)},
        .date = date};
    if (!game.record.startPosition.empty())
        game.tree[GameTree::root].text = match.firstPosition().fen();
    GameTree::Id last = GameTree::root;
    for (const Step &step : match.steps()) {
        if (!step.isCounting)
            last = game.tree.add(last, {TreeNode::Kind::Move, step.notation});
    }
    formats::of(*format).addTags(game, match);
    return game;
}

std::string written(const FiledGame &game)
{
    return formats::of(fileFormatOf(game.record.gameKey).value()).write(game);
}

} // namespace gameverse
