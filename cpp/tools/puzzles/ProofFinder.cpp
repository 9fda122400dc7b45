#include "study/Review.h"
#include "tools/puzzles/Finders.h"

namespace gameverse::puzzles {
namespace {

constexpr int longestWin = 5;
constexpr std::size_t longestSolution = 7;

/// The winning move, if it is proven to be the only one.
std::optional<std::string> onlyWin(const GameEntry &game, const Position &position)
{
    const Result win = winFor(moverOf(position.turn()).value());
    const Evaluation best = evaluate(game, position, {});
    if (best.result() != win || best.forecast->movesToWin > longestWin)
        return std::nullopt;
    for (const LegalMove &move : position.legalMoves()) {
        if (move.notation == best.line.front())
            continue;
        const auto result = examine(game, position, best, move.notation, {}).after.result();
        if (!result || result == win)
            return std::nullopt;
    }
    return best.line.front();
}

} // namespace

std::optional<Find> findProof(const GameEntry &game, const Position &position)
{
    const Turn solver = position.turn();
    const auto first = position.legalMoves().size() > 1 ? onlyWin(game, position) : std::nullopt;
    if (!first)
        return std::nullopt;
    Find found{.solution = {*first}};
    // The solution stops where chance acts, or the solver has a choice that matters no more.
    for (Position now = after(position, *first);
         moverOf(now.turn()) && found.solution.size() < longestSolution;) {
        const std::string reply = evaluate(game, now, {}).line.front();
        now = after(now, reply);
        if (now.turn() != solver)
            break;
        const std::string best = evaluate(game, now, {}).line.front();
        const Position next = after(now, best);
        if (next.turn() != Turn::None && onlyWin(game, now) != best)
            break;
        found.solution.insert(found.solution.end(), {reply, best});
        now = next;
    }
    return found;
}

} // namespace gameverse::puzzles
