#include "tools/puzzles/Slips.h"

#include "tools/puzzles/BoundedSearch.h"

namespace gameverse::puzzles {
namespace {

AnalysedLine glance(const GameEntry &game, const Position &position)
{
    return searchLines(game, position, 1, 1'500).front();
}

/// The line takes a piece, and nothing is taken in return.
bool isPlainGift(const Position &position, const AnalysedLine &line)
{
    const Position taken = after(position, line.moves.front());
    return !taken.lastStep().captures.empty()
        && (line.moves.size() < 2 || after(taken, line.moves[1]).lastStep().captures.empty());
}

} // namespace

std::vector<std::string> slipsIn(const GameEntry &game, const Position &position, Random &random)
{
    if (std::abs(glance(game, position).chances - 50) > 22)
        return {};
    std::vector<std::string> slips;
    for (const LegalMove &move : position.legalMoves()) {
        const Position next = after(position, move.notation);
        if (next.turn() == Turn::None)
            continue;
        const AnalysedLine answer = glance(game, next);
        // A few plain gifts make puzzles for beginners.
        if (answer.chances >= 80 && (!isPlainGift(next, answer) || random.chanceInHundred(4)))
            slips.push_back(move.notation);
    }
    random.shuffle(slips);
    slips.resize(std::min<std::size_t>(slips.size(), 4));
    return slips;
}

} // namespace gameverse::puzzles
