#include "games/draughts/Opponents.h"

#include "games/draughts/Evaluation.h"
#include "games/draughts/MoveList.h"

namespace gameverse::draughts {
namespace {

constexpr int clearLead = 170;

std::uint64_t hashOf(const Board &board)
{
    const auto mixed = [](std::uint64_t bits) { return Random(bits).next(); };
    return mixed(mixed(mixed(board.own * 2 + static_cast<Bits>(board.mover)) ^ board.other)
                 ^ board.kings);
}

/// A board as the selective search sees it. It never passes, since in draughts being bound to move
/// is so often what loses.
template <const Rules &Law>
struct Node {
    using Move = Footprint;

    static constexpr int futilityMargin = 90;

    Board board;
    DrawCounts counts;
    std::uint64_t key = hashOf(board);
    bool hasCapture = mustCapture<Law>(board);

    MoveList<Law> moves() const { return MoveList<Law>(board); }
    std::uint64_t hash() const { return key; }
    int evaluate() const { return draughts::evaluate(Law, board); }
    bool isForced() const { return hasCapture; }
    static bool losesWithoutMoves() { return true; }
    int reversiblePlies() const { return counts.kingPlies; }
    int pliesToDraw() const { return counts.pliesLeft(Law, board); }

    /// The steps that crown a man.
    MoveList<Law> noisyMoves() const
    {
        const Bits crowns = Law.crowningRow[board.mover] & ~board.occupied();
        MoveList<Law> steps;
        inEachDirection([&]<Direction Towards>() {
            steps.template addSteps<Towards>(shifted(board.own & ~board.kings, Towards) & crowns);
        });
        return steps;
    }

    int promiseOf(Move move) const
    {
        const int crown = board.crowns(Law, move) ? 1 : 0;
        const Bits taken = board.takenBy(move);
        return hasCapture ? 2 * countOf(taken) + countOf(taken & board.kings) + crown : crown;
    }

    MoveKey keyOf(Move move) const
    {
        return moveKeyOf(std::countr_zero(board.startOf(move)),
                         std::countr_zero(board.endOf(move)));
    }

    Node after(Move move) const
    {
        const Board next = board.after(Law, move);
        return {next, counts.after(Law, board, move, next)};
    }
};

static_assert(SearchNode<Node<english>> && HasFutility<Node<english>>);

/// With few pieces left, a level needs to see further if it is to finish a game that it has won.
SearchResult<Move> searchAtLevel(const Draughts &game, const Strength &strength,
                                 SearchContext &thinking)
{
    constexpr int fewPieces = 2;
    constexpr std::uint64_t enoughPositions = 100'000;
    Strength adjusted = strength;
    const Board &board = game.board();
    if (countOf(board.other) <= fewPieces && countOf(board.own) > countOf(board.other))
        adjusted = {.depth = 4 * strength.depth,
                    .positions = std::max(strength.positions, enoughPositions),
                    .noise = 2};
    return findMove(game, adjusted, thinking);
}

std::vector<LevelPlan> levelPlans()
{
    return {
        {Level::Beginner,
         phrase("Draughts",
                "Brings its men forward, but more often than not forgets to check "
                "whether you can jump them."),
         {.depth = 1, .positions = 2'000, .noise = 20, .oversightsInHundred = 60}},
        {Level::Easy,
         phrase("Draughts",
                "Looks at its move and your reply, but now and then gives a piece away."),
         {.depth = 2, .positions = 4'000, .noise = 25, .oversightsInHundred = 10}},
        {Level::Medium,
         phrase("Draughts",
                "Looks about two moves ahead for each side, and follows captures to their end."),
         {.depth = 4, .positions = 12'000, .noise = 18}},
        {Level::Hard,
         phrase("Draughts",
                "Looks about six moves ahead for each side, and sees most "
                "combinations coming."),
         {.depth = 12, .positions = 200'000, .noise = 6}},
        {Level::Master,
         phrase("Draughts",
                "Examines up to five million positions a move, which takes a second or two."),
         {.positions = 5'000'000, .noise = 2}},
    };
}

} // namespace

SearchResult<Move> findMove(const Draughts &game, const Strength &strength, SearchContext &thinking)
{
    std::vector<std::uint64_t> past(game.past().size());
    std::ranges::transform(game.past(), past.begin(), hashOf);
    const SearchResult<Footprint> found = compiledFor(game.rules(), [&]<const Rules & Law>() {
        return SelectiveSearch(Node<Law>{game.board(), game.counts()}, past, strength, thinking)
            .run();
    });
    const std::vector<Move> moves = game.legalMoves();
    const Move &move = *std::ranges::find(moves, found.line.front(), &Move::footprint);
    return {{move}, found.score, found.depth, found.positions};
}

std::vector<Opponent> opponents()
{
    return opponentsFrom<Draughts>(levelPlans(), searchAtLevel, clearLead);
}

} // namespace gameverse::draughts
