#include "match/Review.h"

namespace gameverse {
namespace {

using Kind = MoveAssessment::Kind;

std::optional<Result> resultOf(const Advice &advice)
{
    return advice.forecast ? std::optional(advice.forecast->result) : std::nullopt;
}

/// A move, and what is known of the positions on either side of it.
struct Evidence {
    const Step &move;
    Advice before;
    Message advised; ///< The name of the advice's move.
    std::optional<Result> reached;
    std::optional<int> chancesReached; ///< The mover's.

    Side mover() const { return *moverOf(move.by); }
    bool followedAdvice() const { return before.move == move.notation; }
};

int chancesIn(Result result, Side side)
{
    if (result == Result::Draw)
        return 50;
    return result == winFor(side) ? 100 : 0;
}

MoveAssessment estimated(const Evidence &evidence)
{
    constexpr int mistake = 15;
    constexpr int blunder = 30;
    if (evidence.followedAdvice())
        return {Kind::Sound, phrase("Review", "The computer's choice")};
    const int lost = *evidence.before.chances - *evidence.chancesReached;
    if (lost < mistake)
        return {Kind::Sound, phrase("Review", "Looks sound")};
    return {Kind::Mistake,
            lost < blunder ? phrase("Review", "Looks like a mistake")
                           : phrase("Review", "Looks like a blunder"),
            phrase("Review", "The chances fell from %1 to %2 in 100. The computer prefers %3.")
                .with(*evidence.before.chances)
                .with(*evidence.chancesReached)
                .with(evidence.advised)};
}

MoveAssessment unsettled(const Evidence &evidence)
{
    if (evidence.reached == winFor(evidence.mover()))
        return {Kind::Kept, phrase("Review", "Leads to a win")};
    const Message guess = evidence.followedAdvice()
        ? phrase("Review", "The computer's guess is the same move.")
        : phrase("Review", "The computer's guess is %1.").with(evidence.advised);
    if (!evidence.reached)
        return {Kind::Unsettled, phrase("Review", "Not known"), guess};
    return {Kind::Unsettled,
            evidence.reached == Result::Draw ? phrase("Review", "Leads to a draw")
                                             : phrase("Review", "Leads to a loss"),
            guess};
}

MoveAssessment judge(const Evidence &evidence)
{
    const auto &[move, before, advised, reached, chancesReached] = evidence;
    if (before.chances && chancesReached && !(before.forecast && reached))
        return estimated(evidence);
    if (!before.forecast)
        return unsettled(evidence);
    const auto [result, movesToWin] = *before.forecast;
    if (result == winFor(opposite(evidence.mover())))
        return {Kind::Lost, phrase("Review", "Already lost")};

    const bool wasWon = result == winFor(evidence.mover());
    if (reached == result || evidence.followedAdvice())
        return {Kind::Kept,
                wasWon ? phrase("Review", "Keeps the win") : phrase("Review", "Keeps the draw")};
    Message better = phrase("Review", "Playing %1 keeps the draw.").with(advised);
    if (wasWon) {
        better = movesToWin
            ? phrase("Review", "Playing %1 wins in %2.").with(advised).with(*movesToWin)
            : phrase("Review", "Playing %1 wins.").with(advised);
    }
    if (!reached)
        return {Kind::Unsettled, phrase("Review", "Not known"), better};
    return {Kind::ThrownAway,
            wasWon ? phrase("Review", "Throws away the win")
                   : phrase("Review", "Throws away the draw"),
            better};
}

/// The first side's chances as the other's, and the other way about.
std::optional<int> seenBy(Side side, std::optional<int> chances)
{
    return chances && side == Side::Second ? 100 - *chances : chances;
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
            const std::function<void(std::size_t, MoveAssessment)> &deliver)
{
    std::optional<Result> next;     // Of the frame after this one.
    std::optional<int> nextChances; // The first side's, there.
    for (std::size_t index = frames.size(); index-- > 0;) {
        const Position &position = frames[index].position;
        if (position.turn() == Turn::None) {
            next = position.outcome().result;
            nextChances = chancesIn(*next, Side::First);
            continue;
        }
        const Advice advice = game.adviser()(position, {Random(index), stop});
        std::optional<Result> reached = std::exchange(next, resultOf(advice));
        const Side mover = *moverOf(position.turn());
        const std::optional<int> chances =
            std::exchange(nextChances, seenBy(mover, advice.chances));
        if (index + 1 == frames.size() || frames[index + 1].steps.empty())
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
        deliver(index + 1,
                judge({steps.front(), advice, position.wordsFor(advice.move).name, reached,
                       seenBy(mover, chances)}));
    }
}

} // namespace gameverse
