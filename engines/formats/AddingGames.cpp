// Adds a game to a file, whose other games stay as they were written.
#include "formats/GameFile.h"
#include "formats/LonePosition.h"

namespace gameverse {
namespace {

bool holds(const GameFile &file, const FiledGame &game)
{
    GameFile::Place place;
    while (const auto reading = file.next(place)) {
        const auto *other = std::get_if<FiledGame>(&*reading);
        if (other != nullptr && other->tags == game.tags && other->tree == game.tree)
            return true;
    }
    return false;
}

std::variant<std::string, Refusal> appended(std::string_view bytes, const GameFile &file,
                                            std::string text)
{
    const std::string &encoding = file.decoding().encoding;
    std::string before =
        encoding == "UTF-16" ? decodedAs(bytes, encoding).value().text : std::string(bytes);
    if (auto position = formats::gameOfLonePosition(before))
        before = std::move(position->text);
    // Each SGF game names its own encoding.
    if (file.decoding().isAssumed && file.format() != FileFormat::Sgf) {
        std::optional<std::string> encoded = encodedAs(text, encoding);
        if (!encoded)
            return Refusal{phrase("Files",
                                  "The file is not in Unicode, and cannot hold all of this game's "
                                  "letters. Save the game in a new file.")};
        text = std::move(*encoded);
    }
    return before + (before.ends_with("\n\n") ? "" : "\n\n") + text;
}

} // namespace

std::variant<std::string, Refusal> withGameAdded(std::string_view fileBytes,
                                                 std::string_view fileName, const FiledGame &game)
{
    std::string text = written(game);
    if (trimmed(fileBytes).empty())
        return text;
    const auto opened = GameFile::open(fileBytes, fileName);
    if (const auto *refusal = std::get_if<Refusal>(&opened))
        return *refusal;
    const auto &file = std::get<GameFile>(opened);
    if (file.format() != fileFormatOf(game.record.gameKey))
        return Refusal{phrase("Files", "The file holds games of another kind.")};

    // A match that was never in a file has its tags in another order than a reader gives them.
    GameFile::Place start;
    const GameReading alone = std::get<GameFile>(GameFile::open(text, {})).next(start).value();
    const auto &added = std::get<FiledGame>(alone);
    if (holds(file, added))
        return std::string(fileBytes);

    auto bytes = appended(fileBytes, file, text);
    if (std::holds_alternative<Refusal>(bytes))
        return bytes;
    const auto reopened = GameFile::open(std::get<std::string>(bytes), fileName);
    if (const auto *refusal = std::get_if<Refusal>(&reopened))
        return *refusal;
    if (!holds(std::get<GameFile>(reopened), added))
        return Refusal{phrase("Files",
                              "The file is full, or ends in a broken game that would swallow this "
                              "one. Save the game in a new file.")};
    return bytes;
}

} // namespace gameverse
