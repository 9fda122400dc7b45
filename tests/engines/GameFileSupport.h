// What the suites of the three file formats share.
#pragma once

#include "fuzz/RoundTrip.h"
#include "support/TestSupport.h"

#include <QRegularExpression>

#include <stdexcept>

namespace gameverse::testing {

struct WholeFile {
    FileFormat format = FileFormat::Pgn;
    Decoding decoding;
    std::vector<FiledGame> games;
    std::vector<BadGame> badGames;
};

/// Throws if the whole file is refused.
inline WholeFile fileOf(const QByteArray &bytes, std::string_view name,
                        std::string_view encoding = {})
{
    const auto opened = GameFile::open(bytes.toStdString(), name, encoding);
    if (const auto *refusal = std::get_if<Refusal>(&opened))
        throw std::runtime_error(refusal->reason.text());
    const auto &file = std::get<GameFile>(opened);
    WholeFile whole{file.format(), file.decoding()};
    GameFile::Place place;
    while (auto reading = file.next(place)) {
        if (auto *game = std::get_if<FiledGame>(&*reading))
            whole.games.push_back(std::move(*game));
        else
            whole.badGames.push_back(std::get<BadGame>(*reading));
    }
    return whole;
}

/// The first good game of a file whose content tells its format.
inline FiledGame gameIn(const std::string &file)
{
    return fileOf(QByteArray::fromStdString(file), {}).games.at(0);
}

/// The first game as it is written again, on one line. Tags that say nothing are left out.
inline QString rewritten(const QByteArray &bytes, std::string_view name)
{
    static const QRegularExpression blankTag(R"(\[\w+ "[?*.]+"\]|FF\[4\]GM\[1\]CA\[UTF-8\])");
    const WholeFile file = fileOf(bytes, name);
    if (!file.badGames.empty())
        return text(file.badGames.front().cause.text());
    const FiledGame &game = file.games.front();
    if (const std::string loss = lossInRoundTrip(game); !loss.empty())
        return text(loss);
    QString again = text(written(game)).remove(blankTag);
    return file.format == FileFormat::Sgf ? again.remove('\n') : again.simplified();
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
inline QString summaryOf(const WholeFile &file)
{
    QStringList parts;
    for (const FiledGame &game : file.games)
        parts << summaryOf(game) + (game.notices.empty() ? "" : " (notice)");
    for (const BadGame &game : file.badGames)
        parts << QString("game %1, line %2: ").arg(game.number).arg(game.line)
                + text(game.cause.text());
    return parts.join(" | ");
}

/// A summary that ends in "..." leaves the rest of a cause to the game's own rules.
inline QString summaryLike(const QString &expected, const WholeFile &file)
{
    const QString summary = summaryOf(file);
    return expected.endsWith("...") ? summary.left(expected.size() - 3) + "..." : summary;
}

/// The moves must be in canonical notation.
inline MatchRecord recordOf(std::string_view key, const GameSetup &setup, std::string_view moves)
{
    return {.gameKey = std::string(key),
            .variant = setup.variant,
            .options = setup.options,
            .startPosition = setup.startPosition,
            .rounds = {splitIntoWords(moves)}};
}

inline FiledGame gameOf(const MatchRecord &record, Result result = Result::Ongoing,
                        const PerSide<std::string> &players = {}, const std::string &date = {})
{
    return filedMatch(std::get<Match>(Match::fromRecord(record)), players, result, date);
}

} // namespace gameverse::testing
