#include "formats/LonePosition.h"

#include "formats/Unicode.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

/// A FEN does not give the board's size, so it is the least of the usual ones that fits.
std::optional<GameText> goGameFrom(std::string_view fen)
{
    for (const char *size : {"9", "13", "19"}) {
        const auto match = Match::fromRecord(
            {.gameKey = "go", .variant = size, .startPosition = std::string(fen), .rounds = {{}}});
        if (const auto *started = std::get_if<Match>(&match))
            return GameText{written(filedMatch(*started, {}, Result::Ongoing, {})),
                            FileFormat::Sgf};
    }
    return std::nullopt;
}

} // namespace

std::optional<GameText> gameOfLonePosition(std::string_view text)
{
    constexpr std::size_t longestFen = 2000;
    const std::string_view fen = trimmed(text);
    if (fen.size() > longestFen || fen.find_first_of("[{(\"\r\n") != std::string_view::npos)
        return std::nullopt;
    const std::string tag = "[FEN \"" + escaped(fen, '"') + "\"]\n\n*\n\n";
    if (std::ranges::count(fen.substr(0, fen.find(' ')), '/') == 7)
        return GameText{tag, FileFormat::Pgn};
    if (!fen.starts_with("W:") && !fen.starts_with("B:"))
        return std::nullopt;
    const auto go = fen.find_first_of("abcdefghjklmnopqrst") == std::string_view::npos
            && std::ranges::any_of(fen, isDigit)
        ? std::nullopt
        : goGameFrom(fen);
    return go.value_or(GameText{tag, FileFormat::Pdn});
}

} // namespace gameverse::formats
