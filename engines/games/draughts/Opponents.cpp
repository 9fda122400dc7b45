#include "games/draughts/Opponents.h"

#include "games/draughts/Node.h"
#include "search/SelectiveSearch.h"

namespace gameverse::draughts {
namespace {

constexpr std::array<DialMark, 8> dial{{{0, 1, 30, 1000},
                                        {100, 1, 30, 800},
                                        {220, 6, 30, 550},
                                        {380, 60, 22, 250},
                                        {520, 400, 14, 60},
                                        {640, 3'000, 8, 0},
                                        {820, 100'000, 4, 0},
                                        {fullSkill, 10'000'000, 1, 0}}};

Strength strengthIn(const Draughts &game, Skill skill)
{
    Strength strength = strengthAt(skill, dial);
    const Board &board = game.board();
    // With few pieces left, it needs to see further if it is to finish a game that it has won.
    if (countOf(board.other) <= 2 && countOf(board.own) > countOf(board.other))
        return finishingOff(strength, 30'000);
    // Openings vary.
    if (countOf(board.occupied()) == countOf(Board::start(game.rules()).occupied()))
        strength.noise = std::max(strength.noise, 4);
    return strength;
}

/// Gives each move its route. A line stops where the referee ends the game.
SearchResult<Move> withRoutes(const Draughts &game, const SearchResult<Footprint> &found)
{
    SearchResult<Move> result{{}, found.depth, found.positions};
    for (const auto &[footprints, score] : found.lines) {
        result.lines.push_back({{}, score});
        Draughts played = game;
        for (const Footprint footprint : footprints) {
            const std::vector<Move> moves = played.legalMoves();
            if (moves.empty())
                break;
            const Move &move = *std::ranges::find(moves, footprint, &Move::footprint);
            result.lines.back().moves.push_back(move);
            played.play(move);
        }
    }
    return result;
}

SearchResult<Move> search(const Draughts &game, const SearchOrder &order,
                          const SearchContext &thinking, const SearchListener<Move> &listener)
{
    std::vector<std::uint64_t> past(game.past().size());
    std::ranges::transform(game.past(), past.begin(), hashOf);
    const auto relay = [&](const SearchResult<Footprint> &soFar) {
        return !listener || listener(withRoutes(game, soFar));
    };
    // An analysis lists every move, and a learner may let a win slip.
    const bool keepsToWin = order.lines == 1 && order.strength.missesInThousand == 0;
    // Quiescence keeps out of the table, so a smaller and quicker one will do.
    const std::size_t tableBytes = TranspositionTable::bytesFor(order.positionsFor(thinking) / 4);
    const auto run = [&]<const Rules & Law>() {
        const Node<Law> root(game.board(), game.counts());
        return SelectiveSearch<Node<Law>>(tableBytes)
            .run(keepsToWin ? root.keepingToWin() : root, past, order, thinking, relay);
    };
    return withRoutes(game, compiledFor(game.rules(), run));
}

} // namespace

std::vector<LevelPlan> levelPlans()
{
    return {
        {Level::Beginner,
         phrase("Draughts", "Often forgets to check whether you can jump its men."), 140},
        {Level::Easy,
         phrase("Draughts",
                "Looks at its move and your reply, but now and then gives a piece away."),
         330},
        {Level::Medium,
         phrase("Draughts",
                "Looks about two moves ahead for each side, and follows captures to their end."),
         520},
        {Level::Hard,
         phrase("Draughts",
                "Looks about six moves ahead for each side, and sees most "
                "combinations coming."),
         800},
        {Level::Master,
         phrase("Draughts",
                "Examines up to ten million positions a move, which takes a second or two."),
         fullSkill},
    };
}

SelectivePlayer<Draughts> player()
{
    return {search, strengthIn, 170, 300'000};
}

} // namespace gameverse::draughts
