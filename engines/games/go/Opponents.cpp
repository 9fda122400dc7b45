#include "Opponents.h"

#include "Go.h"
#include "Playout.h"

namespace gameverse::go {
namespace {

Move byReflex(const Go &game, Thinking &thinking)
{
    if (game.isMarking())
        return game.agreement();
    Board board = game.board();
    std::vector<Point> moves;
    Playout(thinking.random).finish(board, moves);
    return Move::at(game.allows(moves.front()) ? moves.front() : noPoint);
}

} // namespace

std::vector<Opponent> opponents()
{
    const Message description = phrase("Go", "Answers the last move by reflex.");
    const Adviser adviser = adviserFor<Go>([](const Go &game, Thinking &thinking) {
        return Analysis<Move>{byReflex(game, thinking), std::nullopt, 50};
    });
    return {{Level::Beginner, description, chooserFor(byReflex)},
            {Level::Easy, description, chooserFor(byReflex)},
            {Level::Medium, description, chooserFor(byReflex)},
            hardOpponent(description, adviser),
            {Level::Master, description, chooserFor(byReflex)}};
}

} // namespace gameverse::go
