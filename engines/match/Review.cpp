#include "match/Review.h"

namespace gameverse {
namespace {

using Kind = MoveVerdict::Kind;

MoveVerdict unsettled(const Advice &before, const Step &move, std::optional<Result> after)
{
    const Side mover = *moverOf(move.by);
    if (after == winFor(mover))
        return {Kind::Kept, phrase("Review", "Leads to a win")};
    const Message guess = before.move == move.notation
        ? phrase("Review", "The computer's guess is the same move.")
        : phrase("Review", "The computer's guess is %1.").with(before.move);
    if (!after)
        return {Kind::Unsettled, phrase("Review", "Not known"), guess};
    return {Kind::Unsettled,
            after == Result::Draw ? phrase("Review", "Leads to a draw")
                                  : phrase("Review", "Leads to a loss"),
            guess};
}

MoveVerdict judge(const Advice &before, const Step &move, std::optional<Result> after)
{
    if (!before.forecast)
        return unsettled(before, move, after);
    const Side mover = *moverOf(move.by);
    const auto [result, movesToWin] = *before.forecast;
    if (result == winFor(opposite(mover)))
        return {Kind::Lost, phrase("Review", "Already lost")};

    const bool wasWon = result == winFor(mover);
    if (after == result || before.move == move.notation)
        return {Kind::Kept,
                wasWon ? phrase("Review", "Keeps the win") : phrase("Review", "Keeps the draw")};
    Message better = phrase("Review", "Playing %1 keeps the draw.").with(before.move);
    if (wasWon) {
        better = movesToWin
            ? phrase("Review", "Playing %1 wins in %2.").with(before.move).with(*movesToWin)
            : phrase("Review", "Playing %1 wins.").with(before.move);
    }
    if (!after)
        return {Kind::Unsettled, phrase("Review", "Not known"), better};
    return {Kind::ThrownAway,
            wasWon ? phrase("Review", "Throws away the win")
                   : phrase("Review", "Throws away the draw"),
            better};
}

} // namespace

void review(const GameEntry &game, const std::vector<Frame> &frames, const std::stop_token &stop,
            const std::function<void(std::size_t, MoveVerdict)> &deliver)
{
    std::optional<Result> after;
    for (std::size_t index = frames.size(); index-- > 0;) {
        const Position &position = frames[index].position;
        if (position.turn() == Turn::None) {
            after = position.outcome().result;
            continue;
        }
        const Advice advice = game.adviser()(position, {Random(index), stop});
        if (stop.stop_requested())
            return;
        if (index + 1 < frames.size())
            deliver(index + 1, judge(advice, frames[index + 1].steps.front(), after));
        after = advice.forecast ? std::optional(advice.forecast->result) : std::nullopt;
    }
}

} // namespace gameverse
