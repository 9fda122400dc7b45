// Files of games: PGN for chess, PDN for draughts and SGF for Go. The caller reads and writes
// bytes.
#pragma once

#include "formats/Encoding.h"
#include "formats/Reading.h"

namespace gameverse {

inline constexpr std::size_t largestGameFile = std::size_t{64} << 20U;

struct BadGame {
    int number = 0;
    int line = 0; ///< Of the fault.
    Message cause;
};

using GameReading = std::variant<FiledGame, BadGame>;

/// It keeps only the text, and reads a game when asked. Any thread may ask.
class GameFile {
public:
    /// A place between two games. It starts before the first.
    struct Place {
        formats::Cursor cursor;
        int gamesBefore = 0;
        int line = 1;
    };

    /// The name's extension tells the format, and failing that the content does. A lone FEN is a
    /// game without moves, and a file with no game at all is refused.
    static std::variant<GameFile, Refusal> open(std::string_view bytes, std::string_view fileName,
                                                std::string_view encoding = {});

    FileFormat format() const { return m_format; }
    const Decoding &decoding() const { return m_decoded.decoding; }
    /// Its first few texts that are not plain ASCII, by which to judge the encoding.
    std::string sample() const;

    /// The game after that place, which moves past it. None at the end.
    std::optional<GameReading> next(Place &place) const;

private:
    GameFile(DecodedText decoded, FileFormat format);

    DecodedText m_decoded;
    FileFormat m_format;
    formats::GameReader m_read;
};

/// For callers that know the size before they read.
std::optional<Refusal> refusalOfFileSize(std::uintmax_t bytes);

/// The format that a file's name ends in, if any.
std::optional<FileFormat> fileFormatOfName(std::string_view fileName);

/// A file's bytes with the game after its others, unless it is already one of them.
std::variant<std::string, Refusal> withGameAdded(std::string_view fileBytes,
                                                 std::string_view fileName, const FiledGame &game);

} // namespace gameverse
