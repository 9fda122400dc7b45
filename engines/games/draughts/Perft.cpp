#include "games/draughts/Perft.h"

#include "games/draughts/MoveList.h"
#include "search/Processor.h"

namespace gameverse::draughts {
namespace {

template <const Rules &Law, Side Mover>
std::uint64_t moveCount(const Board &board)
{
    const Generator<Law, Mover> generator(board);
    if (generator.victims() != 0) {
        MoveList<Law> captures;
        generator.addCaptures(captures);
        return captures.size();
    }
    QuietMoveCount moves;
    generator.addQuietMoves(moves);
    return static_cast<std::uint64_t>(moves.count);
}

/// For a depth of two or more.
template <const Rules &Law, Side Mover, class Build>
std::uint64_t countSequences(Board board, int depth)
{
    board.mover = Mover; // As it was, but now the compiler knows.
    MoveList<Law> moves;
    Generator<Law, Mover>(board).addMoves(moves);
    std::uint64_t count = 0;
    if (depth == 2) {
        for (const Footprint move : moves)
            count += moveCount<Law, opposite(Mover)>(board.after(Law, move));
    } else {
        for (const Footprint move : moves)
            count += Build::template count<Law, opposite(Mover)>(board.after(Law, move), depth - 1);
    }
    return count;
}

struct Portable {
    template <const Rules &Law, Side Mover>
    static std::uint64_t count(const Board &board, int depth)
    {
        return countSequences<Law, Mover, Portable>(board, depth);
    }
};

struct WithBitInstructions {
    template <const Rules &Law, Side Mover>
    GAMEVERSE_WITH_BIT_INSTRUCTIONS static std::uint64_t count(const Board &board, int depth)
    {
        return countSequences<Law, Mover, WithBitInstructions>(board, depth);
    }
};

template <const Rules &Law, Side Mover>
std::uint64_t countFor(const Board &board, int depth)
{
    if (depth <= 1)
        return depth == 1 ? moveCount<Law, Mover>(board) : 1;
    return hasBitInstructions() ? WithBitInstructions::count<Law, Mover>(board, depth)
                                : Portable::count<Law, Mover>(board, depth);
}

} // namespace

std::uint64_t perft(const Rules &rules, const Board &board, int depth)
{
    return compiledFor(rules, [&]<const Rules & Law>() {
        return board.mover == Side::First ? countFor<Law, Side::First>(board, depth)
                                          : countFor<Law, Side::Second>(board, depth);
    });
}

} // namespace gameverse::draughts
