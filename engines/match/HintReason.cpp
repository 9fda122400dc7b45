#include "match/HintReason.h"

#include <algorithm>

namespace gameverse {
namespace {

bool moverCanWinAtOnce(const Position &position)
{
    return std::ranges::any_of(position.legalMoves(), [&](const LegalMove &move) {
        return after(position, move.notation).outcome().result
            == winFor(moverOf(position.turn()).value());
    });
}

/// There is such a threat if most moves would leave it standing.
bool stopsTheEnd(const Position &position, const Position &next)
{
    const std::vector<LegalMove> moves = position.legalMoves();
    const auto losing = std::ranges::count_if(moves, [&](const LegalMove &move) {
        return moverCanWinAtOnce(after(position, move.notation));
    });
    return 2 * losing > std::ssize(moves) && !moverCanWinAtOnce(next);
}

/// By the computer's own play, until nothing more is being taken.
Message materialWon(const GameEntry &game, const Position &position, Position now,
                    const std::stop_token &stop)
{
    constexpr int fewestPlies = 3;
    constexpr int mostPlies = 9;
    constexpr int man = 100;
    std::vector<Message> taken;
    Position before = position;
    for (int ply = 1; ply <= mostPlies; ++ply) {
        if (ply > fewestPlies && now.lastStep().captures.empty())
            break;
        const BoardView board = before.view();
        for (const Cell cell : now.lastStep().captures)
            taken.push_back(board.find(cell)->pieceName);
        before = now;
        if (now.turn() == Turn::None)
            break;
        now =
            after(now, game.adviser()(now, {.random = Random(0), .stop = stop, .haste = 16}).move);
    }
    const int gain = (position.turn() == Turn::First ? 1 : -1)
        * (game.insight.material(before) - game.insight.material(position));
    if (gain < man)
        return {};
    return taken.size() == 1 ? phrase("Hint", "It wins a piece: %1.").with(taken.front())
                             : phrase("Hint", "It wins material.");
}

} // namespace

Message reasonFor(const GameEntry &game, const Position &position, const std::string &move,
                  const std::stop_token &stop)
{
    const Insight &insight = game.insight;
    const Side mover = moverOf(position.turn()).value();
    const Position next = after(position, move);
    if (insight.endangered == nullptr || position.isBeingCounted() || next.isBeingCounted())
        return {};
    const std::vector<Cell> endangered = insight.endangered(position, mover);
    const std::vector<Cell> stillSo = insight.endangered(next, mover);
    if (insight.material == nullptr) {
        const auto taken = static_cast<int>(next.lastStep().captures.size());
        const auto saved = static_cast<int>(std::ranges::count_if(
            endangered, [&](Cell stone) { return std::ranges::count(stillSo, stone) == 0; }));
        if (saved > taken)
            return pluralPhrase("Hint", "It saves %n stone(s) from atari.").counting(saved);
        return taken > 0 ? pluralPhrase("Hint", "It captures %n stone(s).").counting(taken)
                         : Message();
    }
    if (stopsTheEnd(position, next))
        return phrase("Hint", "It stops the other side from winning at once.");
    if (Message won = materialWon(game, position, next, stop); !won.isEmpty())
        return won;
    if (endangered.size() != 1 || !stillSo.empty())
        return {};
    return phrase("Hint", "It keeps a piece safe: %1.")
        .with(position.view().find(endangered.front())->pieceName);
}

} // namespace gameverse
