// How the referee writes, says and reads moves.
#include "core/Text.h"
#include "games/draughts/Draughts.h"
#include "games/draughts/Fen.h"

#include <algorithm>

namespace gameverse::draughts {
namespace {

using Route = std::vector<Cell>;

/// The squares of "11-15" or "22x15x8". Which sign joins them never decides between two moves,
/// since no step is legal when a capture is.
std::variant<Route, Refusal> squaresIn(const Rules &rules, std::string_view text)
{
    Route squares;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t sign = std::min(text.find_first_of("-xX:", from), text.size());
        const std::string_view digits = trimmed(text.substr(from, sign - from));
        const std::optional<int> number = wholeNumber<int>(digits);
        if (!number || digits.size() == text.size())
            return Refusal{};
        const std::optional<Cell> cell = rules.cellNumbered(*number);
        if (!cell)
            return noSuchSquare(rules, digits);
        squares.push_back(*cell);
        from = sign + 1;
    }
    return squares;
}

/// Whether the squares are the route's two ends, with some of its landings in between.
bool abridges(const Route &squares, const Move &move)
{
    if (squares.front() != move.start() || squares.back() != move.end())
        return false;
    auto wanted = squares.begin() + 1;
    for (int stop = 1; stop < move.route.size() - 1 && wanted != squares.end() - 1; ++stop) {
        if (move.route[stop] == *wanted)
            ++wanted;
    }
    return wanted == squares.end() - 1;
}

Refusal ambiguous(const Draughts &game, std::string_view text, const std::vector<Move> &moves)
{
    std::vector<std::string> routes(moves.size());
    std::ranges::transform(moves, routes.begin(),
                           [&](const Move &move) { return game.notationOf(move); });
    return {phrase("Draughts", "More than one capture fits %1. Give every landing square: %2.")
                .with(excerptOf(text))
                .with(joined(routes, ", "))};
}

} // namespace

std::string Draughts::notationOf(const Move &move) const
{
    std::string text;
    for (const Cell stop : move.route) {
        if (!text.empty())
            text += move.taken == 0 ? '-' : 'x';
        text += std::to_string(rules().numberOf(stop));
    }
    return text;
}

MoveWords Draughts::wordsFor(const Move &move) const
{
    const auto numberAt = [&](int stop) {
        return std::to_string(rules().numberOf(move.route[stop]));
    };
    Message said =
        move.taken == 0 ? phrase("Draughts", "%1 to %2") : phrase("Draughts", "%1 takes to %2");
    said = said.with(numberAt(0)).with(numberAt(1));
    for (int stop = 2; stop < move.route.size(); ++stop)
        said = phrase("Draughts", "%1, to %2").with(said).with(numberAt(stop));
    return {Message::verbatim(notationOf(move)).saidAs(said)};
}

std::variant<Move, Refusal> Draughts::read(std::string_view text) const
{
    const std::variant<Route, Refusal> reading = squaresIn(rules(), text);
    if (const auto *unread = std::get_if<Refusal>(&reading))
        return *unread;
    const auto &squares = std::get<Route>(reading);

    const std::vector<Move> routes = legalRoutes(rules(), m_board);
    std::vector<Move> fitting;
    for (const Move &move : routes) {
        if (std::ranges::equal(squares, move.route)) {
            fitting = {move};
            break;
        }
        if (abridges(squares, move))
            fitting.push_back(move);
    }
    fitting = distinctMoves(rules(), std::move(fitting));
    if (fitting.empty())
        return Refusal{*refusal({.cells = squares})};
    if (fitting.size() > 1)
        return ambiguous(*this, text, fitting);
    if (!rules().mostMustBeTaken)
        return fitting.front();
    return *std::ranges::find(routes, fitting.front().footprint, &Move::footprint);
}

} // namespace gameverse::draughts
