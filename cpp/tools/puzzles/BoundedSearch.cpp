#include "tools/puzzles/BoundedSearch.h"

#include "games/chess/Opponents.h"
#include "games/draughts/Opponents.h"

namespace gameverse::puzzles {
namespace {

template <class Game>
std::vector<AnalysedLine> searchWith(const SelectivePlayer<Game> &player, const Position &position,
                                     const SearchOrder &order)
{
    const Game &game = position.as<Game>();
    const auto result = player.search(game, order, {Random(0)}, {});
    std::vector<AnalysedLine> lines;
    for (const auto &[moves, score] : result.lines) {
        AnalysedLine line{.moves = {notationOf(game, moves.front())},
                          .chances = scores::chancesOf(score, player.clearLead)};
        if (const Game next = after(game, moves.front());
            moves.size() > 1 && next.turn() != Turn::None)
            line.moves.push_back(notationOf(next, moves[1]));
        lines.push_back(std::move(line));
    }
    return lines;
}

} // namespace

std::vector<AnalysedLine> searchLines(const GameEntry &game, const Position &position, int lines,
                                      std::uint64_t positions)
{
    const SearchOrder order{{.positions = positions}, lines};
    return game.key == "chess" ? searchWith(chess::player(), position, order)
                               : searchWith(draughts::player(), position, order);
}

} // namespace gameverse::puzzles
