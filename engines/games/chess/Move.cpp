#include "games/chess/Move.h"

namespace gameverse::chess {
namespace {

Message promptAfter(const Picks &soFar)
{
    if (soFar.cells.empty())
        return phrase("Chess", "Pick one of your pieces.");
    if (soFar.cells.size() == 1)
        return phrase("Chess", "Choose where the piece on %1 goes.").with(soFar.cells[0].name());
    return phrase("Chess", "Choose what the pawn becomes.");
}

} // namespace

std::string Move::notation() const
{
    std::string text = nameOf(from()) + nameOf(to());
    if (promotes())
        text += letterOf(promotion(), black);
    return text;
}

Picks picksOf(Move move)
{
    Picks picks{.cells = {cellOf(move.from()), cellOf(move.to())}};
    if (move.promotes())
        picks.token = letterOf(move.promotion());
    return picks;
}

const MoveForm &formOf(Move /*move*/)
{
    static constexpr MoveForm form{
        .write = nullptr,
        .read = nullptr,
        .howToWrite =
            [] { return phrase("Chess", "Type a move such as e4, Nf3, O-O, e2e4 or e7e8q."); },
        .prompt = promptAfter,
        .refusal = [](const Picks &) { return phrase("Chess", "That move is not legal."); },
    };
    return form;
}

} // namespace gameverse::chess
