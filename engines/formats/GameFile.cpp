#include "formats/GameFile.h"

#include "formats/FileSize.h"
#include "formats/Formats.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <stdexcept>

namespace gameverse {
namespace {

using namespace formats;

struct Handler {
    FileFormat format;
    std::string_view gameKey;
    std::string_view extension;
    FileReading (*read)(std::string_view, const std::stop_token &);
    std::string (*write)(const FiledGame &);
};

constexpr std::array handlers{
    Handler{FileFormat::Pgn, "chess", "pgn", readPgn, writtenAsPgn},
    Handler{FileFormat::Pdn, "draughts", "pdn", readPdn, writtenAsPdn},
    Handler{FileFormat::Sgf, "go", "sgf", readSgf, writtenAsSgf},
};

const Handler &handlerOf(FileFormat format)
{
    return *std::ranges::find(handlers, format, &Handler::format);
}

FileFormat formatOf(std::string_view text, std::string_view fileName)
{
    const std::string name = lowerCased(fileName);
    for (const Handler &handler : handlers) {
        if (name.ends_with('.' + std::string(handler.extension)))
            return handler.format;
    }
    const std::string_view opening = text.substr(0, std::size_t{1} << 16U);
    if (looksLikeSgf(opening))
        return FileFormat::Sgf;
    return looksLikePdn(opening) ? FileFormat::Pdn : FileFormat::Pgn;
}

} // namespace

std::optional<FileFormat> fileFormatOf(std::string_view gameKey)
{
    for (const Handler &handler : handlers) {
        if (handler.gameKey == gameKey)
            return handler.format;
    }
    return std::nullopt;
}

std::string_view extensionOf(FileFormat format)
{
    return handlerOf(format).extension;
}

std::optional<Refusal> refusalOfFileSize(std::uintmax_t bytes)
{
    return formats::refusalOfSize(bytes, largestGameFile);
}

std::variant<GameFile, Refusal> readGameFile(std::string_view bytes, std::string_view fileName,
                                             const std::stop_token &stop)
{
    if (const auto refusal = refusalOfFileSize(bytes.size()))
        return *refusal;
    const std::optional<std::string> converted = fromUtf16(bytes);
    std::string_view text = converted ? std::string_view(*converted) : bytes;
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    if (trimmed(text).empty())
        return Refusal{phrase("Files", "The file is empty.")};

    FileReading reading = handlerOf(formatOf(text, fileName)).read(text, stop);
    const auto *file = std::get_if<GameFile>(&reading);
    if (file != nullptr && file->games.empty() && file->badGames.empty() && !stop.stop_requested())
        return Refusal{phrase("Files",
                              "No game was found in the file. Chess is read from .pgn files, "
                              "draughts from .pdn and Go from .sgf.")};
    return reading;
}

std::string written(const FiledGame &game)
{
    const std::optional<FileFormat> format = fileFormatOf(game.record.gameKey);
    if (!format)
        throw std::invalid_argument(game.record.gameKey + " has no file format");
    return handlerOf(*format).write(game);
}

} // namespace gameverse
