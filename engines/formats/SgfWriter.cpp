#include "formats/Formats.h"
#include "formats/MainLine.h"
#include "formats/SgfValues.h"
#include "formats/Unicode.h"
#include "match/GameClock.h"

#include <cmath>

namespace gameverse::formats {
namespace {

constexpr std::size_t itemsInLine = 12;

/// Nothing for an empty text.
std::string property(std::string_view name, std::string_view value)
{
    const std::string text = plainText(value);
    return text.empty() ? text : std::string(name) + '[' + escaped(text, ']') + "]\n";
}

std::string inLines(const std::vector<std::string> &items)
{
    std::string text;
    for (std::size_t count = 1; count <= items.size(); ++count)
        text += items[count - 1] + (count % itemsInLine == 0 || count == items.size() ? "\n" : "");
    return text;
}

std::string optionOf(const MatchRecord &record, const char *key)
{
    const auto found = record.options.find(key);
    return found == record.options.end() ? std::string() : found->second;
}

// A file without KM means no komi, so the game's usual one is spelt out.
std::string komiAndHandicap(const MatchRecord &record)
{
    const int handicap = wholeNumber<int>(optionOf(record, option::handicap)).value_or(0);
    const int usualKomi = handicap > 1 ? 50 : 650;
    const int komi = hundredthsIn(optionOf(record, option::komi)).value_or(usualKomi);
    return property("KM", decimalOf(komi))
        + (handicap > 1 ? property("HA", std::to_string(handicap)) : "");
}

std::string timeLimits(const MatchRecord &record)
{
    const auto clock = GameClock::of(record);
    if (!clock)
        return {};
    const TimeControl &control = clock->control();
    return property("TM", std::to_string(control.base / std::chrono::seconds(1)))
        + property("OT", std::to_string(control.increment / std::chrono::seconds(1)) + " fischer");
}

std::string resultOf(const FiledGame &game, const Outcome &outcome)
{
    const std::optional<Side> winner = winnerOf(game.result);
    if (!winner)
        return game.result == Result::Draw ? "0" : "";
    std::string result = winner == Side::First ? "B+" : "W+";
    if (outcome.result != game.result)
        return result;
    if (game.record.ending == RoundEnding::OutOfTime)
        return result + 'T';
    if (game.record.ending == RoundEnding::Abandoned)
        return result + 'F';
    if (const auto &count = outcome.finalCount)
        result +=
            decimalOf(static_cast<int>(std::lround(100 * std::abs(count->first - count->second))));
    return result;
}

std::string setupOf(const Position &first, const BoardView &board)
{
    PerSide<std::vector<std::string>> points;
    for (const CellView &cell : board.cells) {
        if (cell.piece)
            points[cell.piece->owner].push_back('[' + sgfPointOf(cell.cell, board.rows()) + ']');
    }
    std::string text;
    for (const Side side : bothSides) {
        if (!points[side].empty())
            text += (side == Side::First ? "AB" : "AW") + inLines(points[side]);
    }
    if (!text.empty() || first.turn() == Turn::Second)
        text += property("PL", first.turn() == Turn::Second ? "W" : "B");
    return text;
}

/// The steps that mark dead stones are no moves, and are left out.
std::string movesOf(const Match &match, int boardSize)
{
    std::vector<std::string> nodes;
    for (const Step &step : match.steps()) {
        const std::optional<Cell> cell = cellOfGoPoint(step.notation);
        if (cell || step.notation == "pass")
            nodes.push_back((step.by == Turn::First ? ";B[" : ";W[")
                            + (cell ? sgfPointOf(*cell, boardSize) : "") + ']');
    }
    return inLines(nodes);
}

} // namespace

std::string writtenAsSgf(const FiledGame &game)
{
    const Match match = replayed(game.record);
    const BoardView board = match.firstPosition().view();
    return "(;FF[4]GM[1]CA[UTF-8]RU[Chinese]" + property("SZ", std::to_string(board.rows()))
        + komiAndHandicap(game.record) + property("PB", game.players.first)
        + property("PW", game.players.second) + property("EV", game.event)
        + property("DT", game.date) + timeLimits(game.record)
        + property("RE", resultOf(game, match.position().outcome()))
        + setupOf(match.firstPosition(), board) + movesOf(match, board.rows()) + ")\n";
}

} // namespace gameverse::formats
