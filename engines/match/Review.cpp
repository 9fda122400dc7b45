#include "match/Review.h"

namespace gameverse {
namespace {

using Kind = MoveVerdict::Kind;

std::optional<Result> resultOf(const Advice &advice)
{
    return advice.forecast ? std::optional(advice.forecast->result) : std::nullopt;
}

MoveVerdict unsettled(const Advice &before, const Step &move, std::optional<Result> reached)
{
    const Side mover = *moverOf(move.by);
    if (reached == winFor(mover))
        return {Kind::Kept, phrase("Review", "Leads to a win")};
    const Message guess = before.move == move.notation
        ? phrase("Review", "The computer's guess is the same move.")
        : phrase("Review", "The computer's guess is %1.").with(before.move);
    if (!reached)
        return {Kind::Unsettled, phrase("Review", "Not known"), guess};
    return {Kind::Unsettled,
            reached == Result::Draw ? phrase("Review", "Leads to a draw")
                                    : phrase("Review", "Leads to a loss"),
            guess};
}

MoveVerdict judge(const Advice &before, const Step &move, std::optional<Result> reached)
{
    if (!before.forecast)
        return unsettled(before, move, reached);
    const Side mover = *moverOf(move.by);
    const auto [result, movesToWin] = *before.forecast;
    if (result == winFor(opposite(mover)))
        return {Kind::Lost, phrase("Review", "Already lost")};

    const bool wasWon = result == winFor(mover);
    if (reached == result || before.move == move.notation)
        return {Kind::Kept,
                wasWon ? phrase("Review", "Keeps the win") : phrase("Review", "Keeps the draw")};
    Message better = phrase("Review", "Playing %1 keeps the draw.").with(before.move);
    if (wasWon) {
        better = movesToWin
            ? phrase("Review", "Playing %1 wins in %2.").with(before.move).with(*movesToWin)
            : phrase("Review", "Playing %1 wins.").with(before.move);
    }
    if (!reached)
        return {Kind::Unsettled, phrase("Review", "Not known"), better};
    return {Kind::ThrownAway,
            wasWon ? phrase("Review", "Throws away the win")
                   : phrase("Review", "Throws away the draw"),
            better};
}

/// The expected result if every way that chance can go leaves it so, and otherwise the first other
/// result that is found, which may be none.
std::optional<Result> resultWhateverFalls(const GameEntry &game, const Position &position,
                                          Result expected, const std::stop_token &stop)
{
    if (position.turn() == Turn::None)
        return position.outcome().result;
    if (position.turn() != Turn::Chance)
        return resultOf(game.adviser()(position, {Random(0), stop}));
    for (const LegalMove &step : position.legalMoves()) {
        const auto result =
            resultWhateverFalls(game, after(position, step.notation), expected, stop);
        if (result != expected || stop.stop_requested())
            return result;
    }
    return expected;
}

} // namespace

void review(const GameEntry &game, const std::vector<Frame> &frames, const std::stop_token &stop,
            const std::function<void(std::size_t, MoveVerdict)> &deliver)
{
    std::optional<Result> next; // Of the frame after this one.
    for (std::size_t index = frames.size(); index-- > 0;) {
        const Position &position = frames[index].position;
        if (position.turn() == Turn::None) {
            next = position.outcome().result;
            continue;
        }
        const Advice advice = game.adviser()(position, {Random(index), stop});
        std::optional<Result> reached = std::exchange(next, resultOf(advice));
        if (index + 1 == frames.size())
            continue;
        const std::vector<Step> &steps = frames[index + 1].steps;
        // A move gets no credit for the luck that followed it.
        if (steps.size() > 1 && !next)
            reached.reset();
        else if (steps.size() > 1 && reached == next)
            reached =
                resultWhateverFalls(game, after(position, steps.front().notation), *next, stop);
        if (stop.stop_requested())
            return;
        deliver(index + 1, judge(advice, steps.front(), reached));
    }
}

} // namespace gameverse
