#include "formats/sgf/Charsets.h"

#include "core/Text.h"
#include "formats/Unicode.h"
#include "formats/sgf/Parser.h"

#include <uchardet.h>

#include <memory>
#include <utility>

namespace gameverse::formats {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Files are joined whatever their encodings. No encoding uses the byte of ( inside a character.
std::vector<std::string_view> gamesIn(std::string_view bytes)
{
    std::vector<std::string_view> games;
    for (std::size_t at = 1;
         std::ssize(games) <= mostGamesInFile && (at = bytes.find('(', at)) != nowhere; ++at) {
        // A branch may open with the players or the event, but not with these.
        if (opensWithRootNode(bytes.substr(at))
            && isOneOf(bytes.substr(bytes.find('[', at) - 2, 2), {"GM", "FF", "SZ", "CA", "AP"})) {
            games.push_back(bytes.substr(0, at));
            bytes.remove_prefix(std::exchange(at, 0));
        }
    }
    games.push_back(bytes);
    return games;
}

/// CA may follow texts that cannot be parsed without it, so it is looked for as plain bytes.
std::optional<DecodedText> decodedByCa(std::string_view game)
{
    constexpr std::size_t longestName = 24;
    const std::size_t property = game.find("CA[");
    const std::string_view name = property == nowhere ? "" : game.substr(property + 3, longestName);
    return decodedAs(game, trimmed(name.substr(0, name.find(']'))));
}

std::optional<DecodedText> decodedAsDeclared(std::string_view game)
{
    // A game that was converted to UTF-8 often keeps its old CA.
    if (auto unicode = decodedAs(game, "UTF-8"); !unicode.value().decoding.isDamaged)
        return unicode;
    return decodedByCa(game);
}

std::string guessedEncoding(std::string_view bytes)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    return decodedAs({}, name) ? name : "Windows-1252";
}

} // namespace

bool alsoFitsItsCharset(std::string_view bytes)
{
    // The opening tells, and a large file is not decoded twice.
    bytes = bytes.substr(0, std::size_t{1} << 16U);
    const auto declared = isAscii(bytes) ? std::nullopt : decodedByCa(bytes);
    // Text that was really converted falls into more characters when it is read the old way.
    return declared && !declared->decoding.isDamaged && declared->text != bytes
        && !bytes.starts_with(byteOrderMark)
        && countOfCharacters(declared->text) == countOfCharacters(bytes);
}

DecodedText decodedByCharsets(std::string_view bytes)
{
    constexpr std::size_t enoughToGuess = std::size_t{1} << 20U;
    const std::vector<std::string_view> games = gamesIn(bytes);
    std::string sample;
    for (const std::string_view game : games) {
        if (sample.size() < enoughToGuess && !decodedAsDeclared(game))
            sample += game.substr(0, enoughToGuess);
    }
    const std::string guess = sample.empty() ? "" : guessedEncoding(sample);

    DecodedText file;
    for (const std::string_view game : games) {
        std::optional<DecodedText> decoded = decodedAsDeclared(game);
        if (!decoded) {
            decoded = decodedAs(game, guess);
            decoded.value().decoding.isAssumed = true;
        }
        file.text += decoded.value().text;
        if (!file.decoding.isInDoubt() && decoded.value().text != game)
            file.decoding = decoded.value().decoding;
    }
    return file;
}

} // namespace gameverse::formats
