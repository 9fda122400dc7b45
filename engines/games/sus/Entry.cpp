#include "core/GameEntry.h"
#include "games/sus/Sus.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"
#include "search/Preferences.h"

namespace gameverse::sus {
namespace {

Cell standardMove(const Sus &game, SearchContext & /*thinking*/)
{
    const CellSet best = bestRated(game.legalMoves(), [&](Cell cell) {
        return 100 * game.pointsFor(game.mover(), cell)
            + 80 * game.pointsFor(opposite(game.mover()), cell);
    });
    return firstAvailable(best, {three_by_three::centre, three_by_three::corners}).first();
}

struct FondOfWords : PointsLead {
    static bool isTempting(const Sus &game)
    {
        return std::ranges::any_of(game.emptyCells(), [&](Cell cell) {
            return game.pointsFor(Side::First, cell) + game.pointsFor(Side::Second, cell) > 0;
        });
    }
};

} // namespace

GameEntry entry()
{
    const Adviser perfect = exhaustiveAdviser<Sus>();
    return {
        .key = "sus",
        .name = phrase("Sus", "SUS"),
        .summary = phrase("Sus", "Score for every S-U-S."),
        .boardLabel = boardOfSize(3, 3),
        .rules = {phrase("Sus", "The first player always writes S and the second always writes U."),
                  phrase("Sus",
                         "You score a point for each row, column or diagonal that your letter "
                         "turns into S-U-S."),
                  phrase("Sus", "When all nine cells are filled, the higher score wins.")},
        .sides = sidesNamedAfter(letters),
        .opponents = {easyAt(180),
                      mediumAt(500),
                      hardOpponent(playsPerfectly(), perfect),
                      {Level::Standard,
                       phrase("Sus",
                              "Takes points or denies you yours, one move at a time. Otherwise it "
                              "prefers the centre, then the corners."),
                       chooserFor(standardMove)}},
        .chooseAtSkill = dialToPerfection<Sus, FondOfWords>(4, perfect),
        .analyse = deepeningAnalyser<Sus, PointsLead>(),
        .bestPlay = bestPlayDraws(),
        .traits = {.countsPoints = true, .mostSteps = 9},
        .start = startOf<Sus>,
        .showcase = "a3 b3 c3 b2 a1",
    };
}

} // namespace gameverse::sus
