// The property that the tests and the fuzzers share: a game survives being written and read again.
#pragma once

#include "formats/GameFile.h"

namespace gameverse::testing {

/// What changes, or nothing.
inline std::string lossInRoundTrip(const FiledGame &game)
{
    const auto before = Match::fromRecord(game.record);
    if (const auto *refusal = std::get_if<Refusal>(&before))
        return "the record is refused: " + refusal->reason.text();

    // With no name to go by, the content must tell the format.
    const std::string bytes = written(game);
    const auto opened = GameFile::open(bytes, {});
    if (const auto *refusal = std::get_if<Refusal>(&opened))
        return refusal->reason.text() + '\n' + bytes;
    const auto &file = std::get<GameFile>(opened);
    GameFile::Place place;
    const GameReading reading = file.next(place).value();
    if (const auto *bad = std::get_if<BadGame>(&reading))
        return bad->cause.text() + '\n' + bytes;
    const auto &copy = std::get<FiledGame>(reading);
    const auto after = Match::fromRecord(copy.record);
    if (const auto *refusal = std::get_if<Refusal>(&after))
        return "the copy is refused: " + refusal->reason.text();

    const auto keepsOption = [&](const char *key) {
        return !game.record.options.contains(key)
            || (copy.record.options.contains(key)
                && copy.record.options.at(key) == game.record.options.at(key));
    };
    const auto startOf = [](const auto &match) {
        return std::get<Match>(match).firstPosition().fen();
    };
    for (const auto &[part, isKept] : std::initializer_list<std::pair<const char *, bool>>{
             {"the count", !file.next(place)},
             {"the encoding", !file.decoding().isInDoubt()},
             {"the game", copy.record.gameKey == game.record.gameKey},
             {"the variant", copy.record.variant == game.record.variant},
             {"the tags", copy.tags == game.tags},
             {"the tree", copy.tree == game.tree},
             {"the start", startOf(before) == startOf(after)},
             {"the moves", copy.record.rounds == game.record.rounds},
             {"the komi", keepsOption(option::komi)},
             {"the handicap", keepsOption(option::handicap)},
             {"the result", copy.result == game.result},
             {"the players", copy.players == game.players},
             {"the event", copy.event == game.event}}) {
        if (!isKept)
            return std::string(part) + " changed\n" + bytes + written(copy);
    }
    return {};
}

} // namespace gameverse::testing
