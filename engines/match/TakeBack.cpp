#include "match/TakeBack.h"

#include "match/Commentary.h"

#include <algorithm>

namespace gameverse {
namespace {

bool isPersons(Turn turn, const Seats &seats)
{
    const auto side = moverOf(turn);
    return side && !seats[*side].isComputer();
}

} // namespace

bool canUndo(const Match &match, const Seats &seats)
{
    return !match.isRoundOver() && std::ranges::any_of(match.ownSteps(), [&](const Step &step) {
        return isPersons(step.by, seats);
    });
}

TakeBack undoTurn(Match &match, const Seats &seats)
{
    if (!canUndo(match, seats)) {
        return Refusal{match.isRoundOver() ? phrase("Match", "A result cannot be undone.")
                                           : phrase("Match", "There is no move to undo.")};
    }
    std::vector<Message> sentences;
    do {
        // Naming hidden moves would let undo and redo read out the whole board.
        sentences.push_back(
            match.game().traits.hidesPieces
                ? phrase("Match", "Took back a move.")
                : phrase("Match", "Took back %1.").with(match.lastTurn().front().words.name));
        match.undo();
    } while (!isPersons(match.position().turn(), seats));
    return sentences;
}

TakeBack redoTurn(Match &match, const Seats &seats)
{
    if (!match.canRedo())
        return Refusal{phrase("Match", "There is no move to redo.")};
    std::vector<Message> sentences;
    do {
        match.redo();
        if (match.game().traits.hidesPieces)
            sentences.push_back(phrase("Match", "Played a move again."));
        else
            std::ranges::copy(describeLastTurn(match, seats), std::back_inserter(sentences));
    } while (match.canRedo() && !isPersons(match.position().turn(), seats));
    return sentences;
}

} // namespace gameverse
