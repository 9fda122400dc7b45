#include "core/MoveForm.h"

namespace gameverse {
namespace {

Message cellIsTaken(const Picks &picks)
{
    return phrase("Moves", "%1 is already taken.").with(picks.cells.back().name());
}

std::optional<Picks> readPlacement(std::string_view text)
{
    const auto cell = Cell::fromName(text);
    return cell ? std::optional(picksOf(*cell)) : std::nullopt;
}

std::optional<Picks> readTokenPlacement(std::string_view text)
{
    const auto equals = text.find('=');
    const auto cell = Cell::fromName(text.substr(0, equals));
    if (!cell || equals == std::string_view::npos || equals + 2 != text.size())
        return std::nullopt;
    const char token = text.back();
    if (token >= 'a' && token <= 'z')
        return picksOf(TokenPlacement{*cell, static_cast<char>(token - 'a' + 'A')});
    if (token >= '0' && token <= '9')
        return picksOf(TokenPlacement{*cell, token});
    return std::nullopt;
}

std::optional<Picks> readDrop(std::string_view text)
{
    if (text.size() != 1 || text[0] < '1' || text[0] > '9')
        return std::nullopt;
    return picksOf(Drop{{text[0] - '1', 0}});
}

std::optional<Picks> readSlide(std::string_view text)
{
    const auto dash = text.find('-');
    if (dash == std::string_view::npos)
        return std::nullopt;
    const auto from = Cell::fromName(text.substr(0, dash));
    const auto to = Cell::fromName(text.substr(dash + 1));
    return from && to ? std::optional(picksOf(Slide{*from, *to})) : std::nullopt;
}

std::string columnNumber(const Picks &picks)
{
    return std::to_string(picks.cells.front().column() + 1);
}

} // namespace

Picks picksOf(Cell move)
{
    return {.cells = {move}};
}

Picks picksOf(TokenPlacement move)
{
    return {move.token, {move.cell}};
}

Picks picksOf(Drop move)
{
    return {.cells = {move.landing}};
}

Picks picksOf(Slide move)
{
    return {.cells = {move.from, move.to}};
}

const MoveForm &formOf(Cell /*move*/)
{
    static constexpr MoveForm form{
        .write = [](const Picks &picks) { return picks.cells.front().name(); },
        .read = readPlacement,
        .howToWrite = [] { return phrase("Moves", "Type a cell, such as b2."); },
        .prompt = [](const Picks &) { return phrase("Moves", "Choose a cell."); },
        .refusal = cellIsTaken,
    };
    return form;
}

const MoveForm &formOf(TokenPlacement /*move*/)
{
    static constexpr MoveForm form{
        .write =
            [](const Picks &picks) {
                return picks.cells.front().name() + '=' + picks.token.value_or('?');
            },
        .read = readTokenPlacement,
        .howToWrite =
            [] {
                return phrase("Moves",
                              "Type a cell, = and what to write there, such as b2=5 or b2=C.");
            },
        .prompt =
            [](const Picks &soFar) {
                return soFar.token
                    ? phrase("Moves", "Choose a cell for %1.").with(*soFar.token)
                    : phrase("Moves", "Type or pick what to write, then choose a cell.");
            },
        .refusal = cellIsTaken,
    };
    return form;
}

const MoveForm &formOf(Drop /*move*/)
{
    static constexpr MoveForm form{
        .write = columnNumber,
        .read = readDrop,
        .howToWrite = [] { return phrase("Moves", "Type a column's number, such as 4."); },
        .prompt = [](const Picks &) { return phrase("Moves", "Choose a column."); },
        .refusal =
            [](const Picks &picks) {
                return phrase("Moves", "Column %1 is full.").with(columnNumber(picks));
            },
        .runsTogether = true,
    };
    return form;
}

const MoveForm &formOf(Slide /*move*/)
{
    static constexpr MoveForm form{
        .write =
            [](const Picks &picks) {
                return picks.cells.front().name() + '-' + picks.cells.back().name();
            },
        .read = readSlide,
        .howToWrite =
            [] { return phrase("Moves", "Type two cells with a dash between, such as a1-a2."); },
        .prompt =
            [](const Picks &soFar) {
                return soFar.cells.empty() ? phrase("Moves", "Pick one of your tokens.")
                                           : phrase("Moves", "Choose where %1 slides to.")
                                                 .with(soFar.cells.front().name());
            },
        .refusal = cellIsTaken,
    };
    return form;
}

} // namespace gameverse
