#include "formats/GameFile.h"

#include "formats/FileSize.h"
#include "formats/Formats.h"
#include "formats/LonePosition.h"
#include "formats/Unicode.h"
#include "formats/sgf/Charsets.h"

#include <algorithm>

namespace gameverse {
namespace {

using namespace formats;

FileFormat formatOfContent(std::string_view text)
{
    const std::string_view opening = text.substr(0, std::size_t{1} << 16U);
    if (looksLikeSgf(opening))
        return FileFormat::Sgf;
    return looksLikePdn(opening) ? FileFormat::Pdn : FileFormat::Pgn;
}

int lineEndsBetween(std::string_view text, std::size_t from, std::size_t to)
{
    const std::string_view part = text.substr(from, std::max(from, to) - from);
    auto count = std::ranges::count(part, '\n');
    for (std::size_t at = 0; (at = part.find('\r', at)) != std::string_view::npos; ++at)
        count += text.substr(from + at).starts_with("\r\n") ? 0 : 1;
    return static_cast<int>(count);
}

} // namespace

GameFile::GameFile(DecodedText decoded, FileFormat format)
    : m_decoded(std::move(decoded))
    , m_format(format)
    , m_read(formats::of(format).readerOf(m_decoded.text))
{}

std::variant<GameFile, Refusal> GameFile::open(std::string_view bytes, std::string_view fileName,
                                               std::string_view encoding)
{
    if (const auto refusal = refusalOfFileSize(bytes.size()))
        return *refusal;
    auto reading = decodedFile(bytes, encoding);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        return *refusal;
    auto &decoded = std::get<DecodedText>(reading);
    if (trimmed(decoded.text).empty())
        return Refusal{phrase("Files", "The file is empty.")};
    if (auto game = gameOfLonePosition(decoded.text))
        return GameFile({std::move(game->text)}, game->format);

    const std::optional<FileFormat> named = fileFormatOfName(fileName);
    const FileFormat format = named ? *named : formatOfContent(decoded.text);
    if (format == FileFormat::Sgf && decoded.decoding.isAssumed)
        decoded = decodedByCharsets(bytes);
    else if (format == FileFormat::Sgf && encoding.empty() && decoded.decoding.encoding == "UTF-8")
        decoded.decoding.isAssumed = alsoFitsItsCharset(bytes);
    GameFile file(std::move(decoded), format);
    if (Place start; !file.next(start))
        return Refusal{phrase("Files",
                              "No game was found in the file. Chess is read from .pgn files, "
                              "draughts from .pdn and Go from .sgf.")};
    return file;
}

std::string GameFile::sample() const
{
    constexpr std::string_view borders = "[]{}\"\r\n";
    constexpr std::size_t longestLead = 20;
    constexpr std::size_t mostTexts = 3;
    std::vector<std::string> texts;
    for (std::string_view rest = m_decoded.text; texts.size() < mostTexts;) {
        const auto at =
            static_cast<std::size_t>(std::ranges::find_if_not(rest,
                                                              [](char byte) {
                                                                  return isAscii({&byte, 1});
                                                              })
                                     - rest.begin());
        if (at == rest.size())
            break;
        const std::size_t begin =
            std::max(rest.find_last_of(borders, at) + 1, at - std::min(at, longestLead));
        const std::size_t end = std::min(rest.find_first_of(borders, at), rest.size());
        texts.push_back(excerptOfText(rest.substr(begin, end - begin)));
        rest.remove_prefix(end);
    }
    return joined(texts, "; ");
}

std::optional<GameReading> GameFile::next(Place &place) const
{
    const std::string_view text = m_decoded.text;
    const Place before = place;
    std::optional<FoundGame> found =
        place.gamesBefore > mostGamesInFile ? std::nullopt : m_read(text, place.cursor);
    if (!found)
        return std::nullopt;
    const auto lineAt = [&](std::size_t offset) {
        return before.line + lineEndsBetween(text, before.cursor.offset, offset);
    };
    place.line = lineAt(place.cursor.offset);
    const int number = ++place.gamesBefore;
    if (number > mostGamesInFile)
        return BadGame{number, lineAt(found->offset),
                       pluralPhrase("Files", "Only the first %n game(s) of a file are read.")
                           .counting(mostGamesInFile)};
    if (auto *fault = std::get_if<Fault>(&found->reading))
        return BadGame{number, lineAt(fault->offset), std::move(fault->cause)};
    auto &game = std::get<FiledGame>(found->reading);
    game.number = number;
    game.line = lineAt(found->offset);
    return std::move(game);
}

std::optional<Refusal> refusalOfFileSize(std::uintmax_t bytes)
{
    return refusalOfSize(bytes, largestGameFile);
}

std::optional<FileFormat> fileFormatOfName(std::string_view fileName)
{
    const std::string name = lowerCased(fileName);
    for (const Format &format : formats::all) {
        if (name.ends_with('.' + std::string(format.extension)))
            return format.key;
    }
    return std::nullopt;
}

} // namespace gameverse
