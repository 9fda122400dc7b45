#include "core/GameEntry.h"
#include "games/ultimate_xo/Prospects.h"
#include "games/ultimate_xo/Ultimate.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"
#include "search/OpenLines.h"

namespace gameverse::ultimate_xo {
namespace {

constexpr std::uint64_t hardsPositions = 2'000'000;

struct BigLinesFirst : NoHeuristic {
    static int score(const Ultimate &game, Side side)
    {
        return worthTo(game, side) - worthTo(game, opposite(side));
    }

    static int worthTo(const Ultimate &game, Side side)
    {
        static constexpr std::array onBigBoard{0, 30, 200, 0};
        static constexpr std::array onSmallBoard{0, 1, 5, 0};
        int worth = openLinesWorth(game.boardsWonBy(side), game.openBoards(), onBigBoard);
        for (const Cell board : game.openBoards())
            worth +=
                openLinesWorth(game.marksOn(board)[side], game.emptyPlaces(board), onSmallBoard);
        return worth;
    }
};

} // namespace

GameEntry entry()
{
    return {
        .key = "ultimate_xo",
        .name = phrase("Ultimate", "Ultimate XO"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("Ultimate", "ultimate tic-tac-toe, super tic-tac-toe"),
        .summary = phrase("Ultimate", "Win three boards in a line."),
        .boardLabel = boardOfSize(9, 9),
        .rules = {phrase("Ultimate", "Nine small boards make up one big board. X starts anywhere."),
                  phrase("Ultimate",
                         "Three in a line on a small board closes it and makes it yours. A small "
                         "board that fills up without a line closes for nobody."),
                  phrase("Ultimate",
                         "Own three small boards in a line to win. If all of them close first, it "
                         "is a draw.")},
        .variants = {{"send", phrase("Ultimate", "Send"),
                      phrase("Ultimate",
                             "Where you play within a small board chooses your opponent's board: "
                             "its top left cell sends them to the top left board. If that one is "
                             "closed, they may use any open board.")},
                     {"stay", phrase("Ultimate", "Stay"),
                      phrase("Ultimate",
                             "Your opponent must answer in the small board that you used. Once it "
                             "is closed, they may use any open board.")}},
        .opponents = {easyAt(80),
                      mediumAt(360),
                      hardOpponent(searchesDeeply(),
                                   deepAdviser<Ultimate, HashedProspects>(hardsPositions)),
                      {Level::Standard,
                       phrase("Ultimate",
                              "Looks four moves ahead, and values lines on the big board above "
                              "lines on the small ones."),
                       chooserFor(bestMoveAtDepth<Ultimate, 4, BigLinesFirst>)}},
        .chooseAtSkill = deepeningDial<Ultimate, HashedProspects>(hardsPositions),
        .analyse = deepeningAnalyser<Ultimate, HashedProspects>(40'000),
        .traits = {.mostSteps = 81},
        .start =
            [](std::string_view variant) {
                return Position(Ultimate(variant == "stay" ? Ultimate::NextBoard::Stay
                                                           : Ultimate::NextBoard::Send));
            },
        .showcase = "e5 e6 e8 d4 b2 f4 h2 e4 e2 a9 b8 a8 a4 c2 i6 i9 i7 g1 c3 h9 d8 c6 h7 d2",
    };
}

} // namespace gameverse::ultimate_xo
