#include "games/chess/Opponents.h"

#include "games/chess/Engine.h"
#include "search/TranspositionTable.h"

namespace gameverse::chess {
namespace {

constexpr std::array<DialMark, 9> dial{{{0, 1, 60, 1000},
                                        {80, 1, 60, 880},
                                        {180, 10, 55, 680},
                                        {300, 60, 45, 420},
                                        {420, 200, 30, 180},
                                        {540, 800, 16, 30},
                                        {640, 3'500, 10, 0},
                                        {820, 70'000, 4, 0},
                                        {fullSkill, 5'000'000, 0, 0}}};

Strength strengthIn(const Chess &game, Skill skill)
{
    Strength strength = strengthAt(skill, dial);
    const Board &board = game.board();
    if (!hasSeveral(board.of(opposite(board.mover()))))
        return finishingOff(strength, 6'000);
    // Openings vary.
    constexpr int piecesAtHome = 12;
    const Squares home = rankFor(board.mover(), 0) | rankFor(board.mover(), 1);
    if (countOf(board.of(board.mover()) & home) > piecesAtHome)
        strength.noise = std::max(strength.noise, 15);
    return strength;
}

SearchResult<Move> search(const Chess &game, const SearchOrder &order,
                          const SearchContext &thinking, const SearchListener<Move> &listener)
{
    return Engine(TranspositionTable::bytesFor(order.positionsFor(thinking)))
        .search(game, order, thinking, listener);
}

} // namespace

std::vector<LevelPlan> levelPlans()
{
    return {
        {Level::Beginner,
         phrase("Chess", "Sees only some of the moves, and often forgets that you can take back."),
         120},
        {Level::Easy,
         phrase("Chess", "Looks at its move and your reply, but now and then overlooks a threat."),
         320},
        {Level::Medium,
         phrase("Chess",
                "Looks about two moves ahead for each side, and follows exchanges to "
                "their end."),
         560},
        {Level::Hard, phrase("Chess", "Looks many moves ahead, and misses few tactics."), 820},
        {Level::Master,
         phrase("Chess",
                "Examines up to five million positions a move, which takes about two seconds."),
         fullSkill},
    };
}

SelectivePlayer<Chess> player()
{
    return {search, strengthIn, 350, 400'000};
}

} // namespace gameverse::chess
