// Why the referee does not accept a series of squares.
#include "core/Text.h"
#include "games/draughts/Draughts.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace gameverse::draughts {
namespace {

class MoveFault {
public:
    MoveFault(const Draughts &game, const std::vector<Cell> &picked)
        : m_rules(game.rules())
        , m_board(game.board())
        , m_picked(picked)
        , m_routes(legalRoutes(m_rules, m_board))
    {
        for (const Move &move : m_routes)
            m_legalStops = std::max(m_legalStops, stopsInCommon(move));
    }

    Message reason() const
    {
        if (!holds(m_board.occupied(), start()))
            return about(phrase("Draughts", "There is no piece on %1."), start());
        if (!holds(m_board.own, start()))
            return about(phrase("Draughts", "The piece on %1 is not yours."), start());
        if (const Move *whole = moveThatEndsSooner())
            return about(m_board.crowns(m_rules, whole->footprint)
                             ? phrase("Draughts", "The man is crowned on %1, which ends the move.")
                             : phrase("Draughts", "The move ends on %1."),
                         whole->end());
        if (!m_routes.empty() && m_routes.front().taken != 0)
            return whileCapturing();
        if (m_picked.size() == 1)
            return about(phrase("Draughts", "The piece on %1 cannot move."), start());
        return againstStepTo(m_picked[1]);
    }

private:
    static bool holds(Bits squares, Cell cell) { return (squares & bitOf(cell)) != 0; }

    Cell start() const { return m_picked.front(); }
    Message about(const Message &text, Cell cell) const
    {
        return text.with(m_rules.numberOf(cell));
    }

    int stopsInCommon(const Move &move) const
    {
        return static_cast<int>(std::ranges::mismatch(m_picked, move.route).in1 - m_picked.begin());
    }

    const Move *moveThatEndsSooner() const
    {
        const auto found = std::ranges::find_if(
            m_routes, [&](const Move &move) { return stopsInCommon(move) == move.route.size(); });
        return found == m_routes.end() ? nullptr : &*found;
    }

    /// The squares that may be picked after so many of the picks.
    std::string choicesAfter(int stops) const
    {
        std::set<int> numbers;
        for (const Move &move : m_routes) {
            if (stopsInCommon(move) >= stops)
                numbers.insert(m_rules.numberOf(move.route[stops]));
        }
        std::vector<std::string> names(numbers.size());
        std::ranges::transform(numbers, names.begin(),
                               [](int number) { return std::to_string(number); });
        return joined(names, ", ");
    }

    bool takesTooFew() const
    {
        const auto isMeant = [&](const Move &move) {
            const bool hasSameEnds =
                m_picked.size() == 2 && move.start() == start() && move.end() == m_picked.back();
            return hasSameEnds || stopsInCommon(move) == std::ssize(m_picked);
        };
        return m_rules.mostMustBeTaken && m_legalStops < std::ssize(m_picked)
            && std::ranges::any_of(capturesOfAnyLength(m_rules, m_board), isMeant);
    }

    Message whileCapturing() const
    {
        if (takesTooFew())
            return phrase("Draughts",
                          "You must take as many pieces as you can, which is %1. Capture from %2.")
                .with(m_routes.front().taken)
                .with(choicesAfter(0));
        if (m_legalStops == 0)
            return phrase("Draughts", "A capture is compulsory. Capture from %1.")
                .with(choicesAfter(0));
        const Cell reached = m_picked[static_cast<std::size_t>(m_legalStops - 1)];
        return about(m_legalStops == 1
                         ? phrase("Draughts", "A capture is compulsory. From %1, jump to %2.")
                         : phrase("Draughts", "The capture must go on. From %1, jump to %2."),
                     reached)
            .with(choicesAfter(m_legalStops));
    }

    Message againstStepTo(Cell end) const
    {
        const int rise = end.row() - start().row();
        if (holds(m_board.occupied(), end))
            return about(phrase("Draughts", "Square %1 is not empty."), end);
        if (std::abs(rise) != std::abs(end.column() - start().column()))
            return phrase("Draughts", "Pieces move along the diagonals.");
        if (holds(m_board.kings, start()))
            return m_rules.kingsFly
                ? phrase("Draughts", "Another piece is in the way.")
                : phrase("Draughts", "A king moves one square at a time, unless it captures.");
        if ((rise > 0) == (m_board.mover == Side::First))
            return phrase("Draughts", "A man moves one square at a time, unless it captures.");
        const Cell between((start().column() + end.column()) / 2, (start().row() + end.row()) / 2);
        return std::abs(rise) == 2 && holds(m_board.other, between)
            ? phrase("Draughts", "Men do not capture backward in English draughts.")
            : phrase("Draughts", "Men do not move backward.");
    }

    const Rules &m_rules;
    const Board &m_board;
    const std::vector<Cell> &m_picked;
    std::vector<Move> m_routes;
    int m_legalStops = 0; ///< How many of the picks begin a legal move.
};

} // namespace

std::optional<Message> Draughts::refusal(const Picks &picks) const
{
    return MoveFault(*this, picks.cells).reason();
}

} // namespace gameverse::draughts
