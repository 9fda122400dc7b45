#include "match/Hint.h"

#include "match/HintReason.h"

#include <algorithm>

namespace gameverse {
namespace {

bool endsOn(const LegalMove &move, Cell cell)
{
    return move.picks.cells.back() == cell;
}

/// Whether that side wins by moving to the cell next, if chance leaves the cell alone.
bool canWinOn(Position position, Side side, Cell cell)
{
    while (position.turn() == Turn::Chance) {
        const std::vector<LegalMove> steps = position.legalMoves();
        position =
            after(position, (endsOn(steps.front(), cell) ? steps.back() : steps.front()).notation);
    }
    return std::ranges::any_of(position.legalMoves(), [&](const LegalMove &move) {
        return endsOn(move, cell)
            && after(position, move.notation).outcome().result == winFor(side);
    });
}

/// A move blocks if the other side would win on its cell after any move elsewhere.
bool blocks(const Position &position, const LegalMove &move)
{
    const Side rival = opposite(*moverOf(position.turn()));
    const Cell cell = move.picks.cells.back();
    std::vector<LegalMove> elsewhere = position.legalMoves();
    std::erase_if(elsewhere, [&](const LegalMove &other) { return endsOn(other, cell); });
    return !elsewhere.empty() && std::ranges::all_of(elsewhere, [&](const LegalMove &other) {
        return canWinOn(after(position, other.notation), rival, cell);
    });
}

Message outlook(const Advice &advice, Side mover)
{
    const std::optional<Forecast> &forecast = advice.forecast;
    if (!forecast && advice.chances)
        return phrase("Hint", "The computer guesses that your chances are then %1 in 100.")
            .with(*advice.chances);
    if (!forecast)
        return phrase("Hint", "This is a guess: the result cannot be worked out from here.");
    if (forecast->result == Result::Draw)
        return phrase("Hint", "It keeps the draw.");
    if (forecast->result != winFor(mover)) {
        return forecast->movesToWin
            ? phrase("Hint",
                     "Against best play every move loses. None holds out longer than this one.")
            : phrase("Hint", "Against best play every move loses.");
    }
    return forecast->movesToWin ? phrase("Hint", "It wins in %1.").with(*forecast->movesToWin)
                                : phrase("Hint", "It wins with best play.");
}

} // namespace

std::optional<Refusal> refusalOfHint(const Match &match)
{
    if (match.game().traits.hidesPieces)
        return Refusal{phrase("Hint", "%1 has no hints, since they would give the marks away.")
                           .with(match.game().name)};
    if (match.isRoundOver())
        return Refusal{phrase("Moves", "The game is over.")};
    return std::nullopt;
}

Hint hintFor(const GameEntry &game, const Position &position, SearchContext thinking)
{
    const std::stop_token stop = thinking.stop;
    const Advice advice = game.adviser()(position, std::move(thinking));
    const std::vector<LegalMove> moves = position.legalMoves();
    const LegalMove &move = *std::ranges::find(moves, advice.move, &LegalMove::notation);
    const Side mover = *moverOf(position.turn());

    const MoveWords words = position.wordsFor(move.notation);
    Hint hint{move,
              {move.picks.cells.empty() ? phrase("Hint", "Hint: choose %1.").with(words.label)
                                        : phrase("Hint", "Hint: play %1.").with(words.name)}};
    if (after(position, move.notation).outcome().result == winFor(mover)) {
        hint.sentences.push_back(phrase("Hint", "It wins at once."));
        return hint;
    }
    // A game that is judged by chances is not won by reaching one cell.
    if (!advice.chances && blocks(position, move)) {
        hint.sentences.push_back(phrase("Hint", "It blocks %1, where the other side would win.")
                                     .with(position.view().find(move.picks.cells.back())->name));
    }
    if (Message reason = reasonFor(game, position, move.notation, stop); !reason.isEmpty())
        hint.sentences.push_back(std::move(reason));
    hint.sentences.push_back(outlook(advice, mover));
    return hint;
}

} // namespace gameverse
