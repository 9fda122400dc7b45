#include "tools/go/Record.h"

#include "core/Text.h"
#include "tools/go/Journal.h"

#include <sstream>

namespace gameverse::go::training {
namespace {

/// From a for White's point to u for Black's.
constexpr char nobodys = 'k';

std::optional<Point> stoneNamed(const std::string &name, const Go &game)
{
    const auto cell = cellNamed(name);
    if (!cell || !game.board().has(*cell) || !game.allows(pointAt(*cell)))
        return std::nullopt;
    return pointAt(*cell);
}

std::optional<Ply> readPly(std::istream &words, const Go &game)
{
    std::string name;
    std::string letters;
    if (words >> name && name == "pass")
        return Ply();
    const auto played = stoneNamed(name, game);
    if (!played || !(words >> letters) || std::ssize(letters) != game.board().pointCount()
        || std::ranges::any_of(letters, [](char letter) { return letter < 'a' || letter > 'u'; }))
        return std::nullopt;
    Ply ply{*played};
    for (auto letter = letters.begin(); const Point point : game.board().points())
        ply.ownership[point] = static_cast<std::int8_t>(*letter++ - nobodys);
    for (int visits = 0; words >> name;) {
        const auto tried = stoneNamed(name, game);
        if (!tried || !(words >> visits) || visits <= 0)
            return std::nullopt;
        ply.visits.emplace_back(*tried, visits);
    }
    return ply;
}

} // namespace

std::string lineFor(GameId game, const Ply &ply)
{
    std::ostringstream line;
    line << game.size << ' ' << game.number << ' ';
    if (ply.played == noPoint)
        return line.str() + "pass";
    line << nameOf(ply.played) << ' ';
    for (const Point point : Board(game.size).points())
        line << static_cast<char>(nobodys + ply.ownership[point]);
    for (const auto &[move, visits] : ply.visits)
        line << ' ' << nameOf(move) << ' ' << visits;
    return line.str();
}

Records readRecords(const std::filesystem::path &journal)
{
    Records records;
    std::map<GameId, Go> games;
    for (const std::string &line : Journal::linesIn(journal)) {
        const auto damage = [&] {
            return std::runtime_error(
                journal.string() + " has a line that is no move of self-play: " + excerptOf(line));
        };
        std::istringstream words(line);
        GameId id;
        if (!(words >> id.size >> id.number) || id.size < smallestSize || id.size > largestSize)
            throw damage();
        if (!games.contains(id))
            games.emplace(id, Go(Board(id.size), {}));
        const std::optional<Ply> ply = readPly(words, games.at(id));
        if (!ply)
            throw damage();
        games.at(id).play(Move::at(ply->played));
        records[id].push_back(*ply);
    }
    return records;
}

} // namespace gameverse::go::training
