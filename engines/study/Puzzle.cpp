#include "study/Puzzle.h"

#include "catalogue/Catalogue.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace gameverse {
namespace {

struct ShippedRow {
    std::string_view gameKey;
    std::string_view row;
};

// NOLINTNEXTLINE(*-avoid-c-arrays): the build writes its items, and only the compiler counts them.
constexpr ShippedRow shipped[] = {
#include "Puzzles.inc"
};

constexpr std::array themeKeys{"win",       "mate",      "material", "fork",
                               "sacrifice", "promotion", "capture"};

} // namespace

std::string Puzzle::key() const
{
    return start + '|' + joined(moves, " ");
}

Position Puzzle::positionIn(const GameEntry &game) const
{
    Position position =
        std::get<Position>(game.startAt({std::string(game.defaultVariant()), start}));
    for (const std::string &move : moves)
        position = after(position, move);
    return position;
}

bool Puzzle::accepts(const Position &position, std::size_t ply, const std::string &move) const
{
    const Position next = after(position, move);
    const bool isLast = ply + 1 == solution.size();
    return move == solution.at(ply)
        || next.outcome().result == winFor(moverOf(position.turn()).value())
        || (theme == PuzzleTheme::Capture && isLast && !next.lastStep().captures.empty());
}

std::string Puzzle::row() const
{
    return joined({std::to_string(rating), themeKeys.at(static_cast<std::size_t>(theme)), start,
                   joined(moves, " "), joined(solution, " "), std::to_string(seed)},
                  "\t");
}

Puzzle Puzzle::fromRow(std::string_view row)
{
    std::istringstream text{std::string(row)};
    std::array<std::string, 6> fields;
    for (std::string &field : fields)
        std::getline(text, field, '\t');
    const auto &[rating, theme, start, moves, solution, seed] = fields;
    const auto themeIndex = std::ranges::find(themeKeys, theme) - themeKeys.begin();
    if (!wholeNumber<int>(rating) || !wholeNumber<std::uint64_t>(seed) || solution.empty()
        || themeIndex == std::ssize(themeKeys))
        throw std::invalid_argument('"' + excerptOf(row) + "\" is not a puzzle");
    return {*wholeNumber<int>(rating),
            static_cast<PuzzleTheme>(themeIndex),
            start,
            splitIntoWords(moves),
            splitIntoWords(solution),
            *wholeNumber<std::uint64_t>(seed)};
}

std::vector<Puzzle> puzzlesOf(const GameEntry &game)
{
    std::vector<Puzzle> puzzles;
    for (const auto &[gameKey, row] : shipped) {
        if (gameKey == game.key)
            puzzles.push_back(Puzzle::fromRow(row));
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
    return puzzles;
}

std::vector<const GameEntry *> gamesToStudy()
{
    std::vector<const GameEntry *> games = boardGames();
    std::erase_if(games, [](const GameEntry *game) { return game->traits.hidesPieces; });
    return games;
}

} // namespace gameverse
