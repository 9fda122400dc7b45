// Files of games: PGN for chess, PDN for draughts and SGF for Go. The caller reads and writes
// bytes.
#pragma once

#include "match/Match.h"

namespace gameverse {

enum class FileFormat : std::uint8_t { Pgn, Pdn, Sgf };

inline constexpr std::size_t largestGameFile = std::size_t{64} << 20U;
inline constexpr int mostGamesInFile = 300'000; ///< The next is a bad game, and ends the reading.
inline constexpr int mostMovesInGame = 10'000;  ///< A longer game is a bad one.

/// The main line of one game. Its texts are UTF-8, each on one line, and empty when unknown.
struct FiledGame {
    MatchRecord record; ///< Match::fromRecord() accepts it.
    PerSide<std::string> players;
    Result result = Result::Ongoing; ///< The file's own, whatever the board shows.
    std::string event;
    std::string date; ///< As the file has it. To write one, give YYYY-MM-DD.
    Message notice;   ///< Why only a part of the main line was read, or what was guessed.
    int number = 0;   ///< Its place in the file, from 1, counting bad games too.
    int line = 0;     ///< Where it begins, from 1.
};

struct BadGame {
    int number = 0;
    int line = 0; ///< Of the fault.
    Message cause;
};

struct GameFile {
    FileFormat format = FileFormat::Pgn;
    std::vector<FiledGame> games;
    std::vector<BadGame> badGames;
    bool hasAnnotations = false; ///< Comments or variations, which writing it again would lose.
};

std::optional<FileFormat> fileFormatOf(std::string_view gameKey);
/// In lower case, without the dot.
std::string_view extensionOf(FileFormat format);

/// For callers that know the size before they read.
std::optional<Refusal> refusalOfFileSize(std::uintmax_t bytes);

/// The name's extension tells the format, and failing that the content does. A file with no game
/// at all is refused. Once stopped, it returns what it has read so far.
std::variant<GameFile, Refusal> readGameFile(std::string_view bytes, std::string_view fileName,
                                             const std::stop_token &stop = {});

/// In UTF-8, in the format of its game, which must have one. Throws std::invalid_argument if not,
/// or if Match::fromRecord() refuses the record.
std::string written(const FiledGame &game);

} // namespace gameverse
