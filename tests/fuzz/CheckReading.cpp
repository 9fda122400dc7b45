#include "fuzz/CheckReading.h"

#include "formats/Unicode.h"
#include "fuzz/RoundTrip.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace gameverse::testing {
namespace {

void require(bool holds, const std::string &complaint)
{
    if (holds)
        return;
    std::cerr << complaint << '\n';
    std::abort();
}

void checkText(const std::string &text)
{
    const auto isControl = [](char byte) { return (byte >= 0 && byte < ' ') || byte == 0x7F; };
    require(formats::isUtf8(text) && std::ranges::none_of(text, isControl) && text.size() < 4096,
            "unfit to show: " + text);
}

void checkGame(const FiledGame &game)
{
    for (const std::string &text : {game.players.first, game.players.second, game.event, game.date,
                                    game.record.startPosition, game.notice.text()})
        checkText(text);
    const std::string loss = lossInRoundTrip(game);
    require(loss.empty(), loss);
}

} // namespace

void checkReading(std::span<const std::uint8_t> bytes, std::string_view fileName)
{
    const auto reading =
        readGameFile({reinterpret_cast<const char *>(bytes.data()), bytes.size()}, fileName);
    if (const auto *refusal = std::get_if<Refusal>(&reading)) {
        checkText(refusal->reason.text());
        return;
    }
    const auto &file = std::get<GameFile>(reading);
    for (const FiledGame &game : file.games)
        checkGame(game);
    for (const BadGame &game : file.badGames) {
        require(game.line > 0 && !game.cause.isEmpty(), "a bad game lacks its line or its cause");
        checkText(game.cause.text());
    }
}

} // namespace gameverse::testing
