#include "games/chess/Attacks.h"

namespace gameverse::chess {
namespace {

struct Direction {
    int files;
    int ranks;
};

constexpr std::array<Direction, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// As far as the first occupied square, which is included.
constexpr Squares slide(Square from, Direction direction, Squares occupied)
{
    Squares reached = 0;
    int file = fileOf(from) + direction.files;
    int rank = rankOf(from) + direction.ranks;
    while (isOnBoard(file, rank) && (reached & occupied) == 0) {
        reached |= only(squareAt(file, rank));
        file += direction.files;
        rank += direction.ranks;
    }
    return reached;
}

constexpr Squares slideBothWays(Square from, Direction direction, Squares occupied)
{
    return slide(from, direction, occupied)
        | slide(from, {-direction.files, -direction.ranks}, occupied);
}

constexpr void addSquare(AttackTables &tables, Square square)
{
    const auto aboveAndBelow = [](Squares set, unsigned ranks) {
        return set << (8 * ranks) | set >> (8 * ranks);
    };
    const Squares near = besideOf(only(square));
    const Squares far = besideOf(near) & ~only(square);
    tables.from[square] = {.knight = aboveAndBelow(near, 2) | aboveAndBelow(far, 1),
                           .king = near | aboveAndBelow(near | only(square), 1),
                           .diagonal = slideBothWays(square, {1, 1}, 0),
                           .antidiagonal = slideBothWays(square, {1, -1}, 0)};
    for (const Direction direction : compass) {
        const Squares ray = slide(square, direction, 0);
        for (const Square other : Each(ray)) {
            tables.ray[square][other] = ray;
            tables.between[square][other] = slide(square, direction, only(other)) ^ only(other);
        }
    }
}

constexpr void addOccupancy(AttackTables &tables, Squares firstRank)
{
    Squares fileA = 0;
    for (const Square square : Each(firstRank))
        fileA |= only(squareAt(0, square));
    for (int place = 0; place < boardWidth; ++place) {
        tables.acrossFiles[place][AttackTables::indexAcross(firstRank)] =
            slideBothWays(squareAt(place, 0), {1, 0}, firstRank) * wholeFile(0);
        tables.alongFile[place][AttackTables::indexAlong(fileA)] =
            slideBothWays(squareAt(0, place), {0, 1}, fileA);
    }
}

constexpr AttackTables makeTables()
{
    AttackTables tables;
    for (const Square square : Each(everySquare))
        addSquare(tables, square);
    for (Squares inner = 0; inner < 64; ++inner)
        addOccupancy(tables, inner << 1U);
    return tables;
}

} // namespace

constinit const AttackTables attackTables = makeTables();

} // namespace gameverse::chess
