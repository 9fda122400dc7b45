#include "games/chess/Opponents.h"

#include "games/chess/Evaluation.h"
#include "games/chess/Exchange.h"

namespace gameverse::chess {
namespace {

constexpr int clearLead = 350;

/// A board as the selective search sees it.
struct Node {
    using Move = chess::Move;

    static constexpr int futilityMargin = 85;

    Board board;

    MoveList moves() const { return legalMovesOf(board); }
    MoveList noisyMoves() const { return noisyMovesOf(board); }
    std::uint64_t hash() const { return board.hash(); }
    int evaluate() const { return chess::evaluate(board); }
    bool isInCheck() const { return board.isInCheck(); }
    bool isForced() const { return isInCheck(); }
    bool losesWithoutMoves() const { return isInCheck(); }
    int reversiblePlies() const { return board.quietPlies(); }
    int pliesToDraw() const
    {
        return board.isDead() ? 0 : Board::mostQuietPlies - board.quietPlies();
    }
    static MoveKey keyOf(Move move) { return moveKeyOf(move.from(), move.to()); }
    MoveGist gistOf(Move move) const
    {
        return static_cast<MoveGist>((static_cast<int>(board.kindAt(move.from())) - 1) * 64
                                     + move.to());
    }

    /// The pawns, and each side's other pieces.
    Structures structures() const
    {
        const auto mixed = [](Squares one, Squares other) {
            return Random(one * 0x9E3779B97F4A7C15 + other).next();
        };
        const auto piecesOf = [&](Side side) {
            const Squares pieces = board.of(side) & ~board.of(Kind::Pawn);
            return mixed(pieces, pieces & board.straightSliders());
        };
        return {mixed(board.of(white, Kind::Pawn), board.of(black, Kind::Pawn)), piecesOf(white),
                piecesOf(black)};
    }

    int gainOf(Move move) const { return materialGainOf(board, move); }
    bool losesMoreThan(Move move, int amount) const
    {
        return !exchangeYields(board, move, -amount);
    }

    /// The most valuable victim first, by the least valuable attacker.
    int promiseOf(Move move) const
    {
        const int gain = gainOf(move);
        if (gain == 0)
            return 0;
        const int promise = gain - static_cast<int>(board.kindAt(move.from()));
        const bool underpromotes = move.promotes() && move.promotion() != Kind::Queen;
        return underpromotes || losesMoreThan(move, 0) ? promise - 10'000 : promise;
    }

    Node after(Move move) const
    {
        Node next = *this;
        next.board.play(move);
        return next;
    }

    /// With only pawns, being bound to move is too often what loses.
    bool mayPass() const { return board.officersOf(board.mover()) != 0; }

    Node afterPassing() const
    {
        Node next = *this;
        next.board.pass();
        return next;
    }
};

static_assert(SearchNode<Node> && HasChecks<Node> && AllowsNullMoves<Node> && WeighsExchanges<Node>
              && HasGists<Node> && HasStructures<Node>);

SearchResult<Move> searchAtLevel(const Chess &game, const Strength &strength,
                                 SearchContext &thinking)
{
    return findMove(game, strength, thinking);
}

} // namespace

SearchResult<Move> findMove(const Chess &game, Strength strength, SearchContext &thinking,
                            const SearchListener<Move> &listener)
{
    const Board &board = game.board();
    // Against a bare king, the weak levels' errors would only drag out a game that is decided.
    const bool errs = strength.oversightsInHundred > 0;
    if (errs && !hasSeveral(board.of(opposite(board.mover()))))
        strength = {.depth = strength.depth + 3, .positions = strength.positions, .noise = 3};
    return SelectiveSearch(Node{board}, game.past(), strength, thinking).run(listener);
}

std::vector<LevelPlan> levelPlans()
{
    return {
        {Level::Beginner,
         phrase("Chess",
                "Develops its pieces and takes what it can, but more often than not "
                "forgets that you can take back."),
         {.depth = 1, .positions = 4'000, .noise = 35, .oversightsInHundred = 65}},
        {Level::Easy,
         phrase("Chess", "Looks at its move and your reply, but now and then overlooks a threat."),
         {.depth = 2, .positions = 8'000, .noise = 35, .oversightsInHundred = 15}},
        {Level::Medium,
         phrase("Chess",
                "Looks about two moves ahead for each side, and follows exchanges to "
                "their end."),
         {.depth = 4, .positions = 20'000, .noise = 20}},
        {Level::Hard,
         phrase("Chess", "Examines up to 400,000 positions a move, and misses few tactics."),
         {.positions = 400'000, .noise = 6}},
        {Level::Master,
         phrase("Chess",
                "Examines up to three million positions a move, which takes about two seconds."),
         {.positions = 3'000'000, .noise = 3}},
    };
}

std::vector<Opponent> opponents()
{
    return opponentsFrom<Chess>(levelPlans(), searchAtLevel, clearLead);
}

} // namespace gameverse::chess
