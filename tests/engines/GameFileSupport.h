// What the suites of the three file formats share.
#pragma once

#include "formats/GameFile.h"
#include "support/TestSupport.h"

#include <stdexcept>

namespace gameverse::testing {

/// Throws if the whole file is refused.
inline GameFile fileOf(const QByteArray &bytes, std::string_view name)
{
    auto reading = readGameFile(bytes.toStdString(), name);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        throw std::runtime_error(refusal->reason.text());
    return std::get<GameFile>(std::move(reading));
}

/// Such as "english first W:W5:B9 5-1", with no start position where it is the usual one.
inline QString summaryOf(const FiledGame &game)
{
    const MatchRecord &record = game.record;
    return text(joined({record.variant, std::string(keyOf(game.result)), record.startPosition,
                        joined(record.rounds.front(), " ")},
                       " "))
        .simplified();
}

/// The good games, then the bad ones as "game 2, line 7: CAUSE", with bars between.
inline QString summaryOf(const GameFile &file)
{
    QStringList parts;
    for (const FiledGame &game : file.games)
        parts << summaryOf(game) + (game.notice.isEmpty() ? "" : " (notice)");
    for (const BadGame &game : file.badGames)
        parts << QString("game %1, line %2: ").arg(game.number).arg(game.line)
                + text(game.cause.text());
    return parts.join(" | ");
}

/// A summary that ends in "..." leaves the rest of a cause to the game's own rules.
inline QString summaryLike(const QString &expected, const GameFile &file)
{
    const QString summary = summaryOf(file);
    return expected.endsWith("...") ? summary.left(expected.size() - 3) + "..." : summary;
}

/// The moves must be in canonical notation.
inline FiledGame gameOf(std::string_view key, const GameSetup &setup, std::string_view moves,
                        Result result = Result::Ongoing)
{
    return {.record = {.gameKey = std::string(key),
                       .variant = setup.variant,
                       .options = setup.options,
                       .startPosition = setup.startPosition,
                       .rounds = {splitIntoWords(moves)}},
            .result = result};
}

} // namespace gameverse::testing
