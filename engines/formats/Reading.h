// What the three readers share: the limits, and the gathering of good and bad games.
#pragma once

#include "formats/GameFile.h"

namespace gameverse::formats {

/// Places in a file are offsets until they are reported, so that no tokenizer counts lines.
struct Fault {
    std::size_t offset = 0;
    Message cause;
};

using GameReading = std::variant<FiledGame, Fault>;
using FileReading = std::variant<GameFile, Refusal>;

Message tooManyMoves();
Message notAMove(std::string_view text);
Refusal nestedTooDeeply(int limit);

/// For a message. The bytes may be anything.
std::string excerptOfBytes(std::string_view bytes);

/// Numbers the games of a file, and finds their lines.
class Gatherer {
public:
    Gatherer(std::string_view text, FileFormat format) : m_text(text), m_file{format} {}

    /// False, with a bad game to say so, when the file has more games than are read.
    bool add(std::size_t offset, GameReading reading);
    GameFile finish(bool hasAnnotations) &&;

private:
    int lineAt(std::size_t offset);

    std::string_view m_text;
    GameFile m_file;
    int m_count = 0;
    std::size_t m_offset = 0;
    int m_line = 1;
};

/// Goes through the text twice. The first time is quick, since no move is played: it refuses
/// absurd nesting at once, and shows each game to `survey`. The second gives each to `read`.
template <class Splitter, class Survey, class Read>
FileReading readEachGame(std::string_view text, FileFormat format, Splitter splitter, Survey survey,
                         Read read, const std::stop_token &stop)
{
    Splitter scout = splitter;
    for (int count = 0; count <= mostGamesInFile && !stop.stop_requested(); ++count) {
        const auto game = scout.next();
        if (scout.isNestedTooDeeply())
            return nestedTooDeeply(Splitter::deepestNesting);
        if (!game)
            break;
        survey(*game);
    }

    Gatherer gatherer(text, format);
    while (!stop.stop_requested()) {
        const auto game = splitter.next();
        if (!game || !gatherer.add(game->offset, game->fault ? *game->fault : read(*game)))
            break;
    }
    return std::move(gatherer).finish(scout.hasAnnotations());
}

} // namespace gameverse::formats
