#include "games/word_tic_tac_toe/Learner.h"

namespace gameverse::word_tic_tac_toe {
namespace {

constexpr Skill seesEveryWin = 600;
constexpr Skill firstCaution = 400;

/// The moves that would finish a word.
std::vector<TokenPlacement> winsIn(const WordGame &game)
{
    std::vector<TokenPlacement> wins;
    for (const CellSet line : three_by_three::lines) {
        const CellSet gaps = line & game.emptyCells();
        if (gaps.size() != 1)
            continue;
        for (const char letter : alphabet) {
            if (winnerOf(after(game, {gaps.first(), letter}).result()))
                wins.push_back({gaps.first(), letter});
        }
    }
    return wins;
}

} // namespace

TokenPlacement learnersMove(const WordGame &game, Skill skill, Random &random)
{
    const std::vector<TokenPlacement> wins = winsIn(game);
    if (!wins.empty() && random.below(seesEveryWin * seesEveryWin) < skill * skill)
        return random.among(wins);

    const bool isWary = skill > firstCaution + random.below(fullSkill - firstCaution);
    WordGame::MoveList moves = game.legalMoves();
    random.shuffle(moves);
    const auto *const wanted = std::ranges::find_if(moves, [&](TokenPlacement move) {
        const WordGame next = after(game, move);
        return !winnerOf(next.result()) && winsIn(next).empty() == isWary;
    });
    return wanted != moves.end() ? *wanted : *moves.begin();
}

} // namespace gameverse::word_tic_tac_toe
