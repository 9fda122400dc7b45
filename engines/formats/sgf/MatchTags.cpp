// The root properties of a match that was played here.
#include "core/PositionState.h"
#include "formats/Formats.h"
#include "formats/sgf/Values.h"
#include "games/go/Go.h"
#include "match/GameClock.h"

#include <cmath>

namespace gameverse::formats {
namespace {

std::string decimalFor(double points)
{
    return decimalOf(static_cast<int>(std::lround(100 * points)));
}

std::string resultOf(const FiledGame &game, const Outcome &outcome)
{
    const std::optional<Side> winner = winnerOf(game.result);
    if (!winner)
        return game.result == Result::Draw ? "0" : "";
    const std::string result = winner == Side::First ? "B+" : "W+";
    if (game.record.ending == RoundEnding::OutOfTime)
        return result + 'T';
    if (game.record.ending == RoundEnding::Abandoned || game.record.ending == RoundEnding::Stalled)
        return result + 'F';
    const auto &count = outcome.finalCount;
    if (game.record.ending == RoundEnding::Resigned || outcome.result != game.result || !count)
        return result + 'R';
    return result + decimalFor(std::abs(count->first - count->second));
}

Properties setupOf(const go::Board &board)
{
    Properties marks;
    for (const Side side : bothSides) {
        Property stones{side == Side::First ? "AB" : "AW"};
        for (const go::Point point : board.points()) {
            if (board.at(point) == go::colourOf(side))
                stones.values.push_back(sgfPointOf(go::cellAt(point), board.size()));
        }
        if (!stones.values.empty())
            marks.push_back(std::move(stones));
    }
    const bool whiteOpens = board.mover() == go::Colour::White;
    if (!marks.empty() || whiteOpens)
        setValue(marks, "PL", whiteOpens ? "W" : "B");
    return marks;
}

} // namespace

void addSgfTags(FiledGame &game, const Match &match)
{
    const auto &first = match.firstPosition().as<go::Go>();
    const auto set = [&game](std::string_view name, std::string value) {
        if (!value.empty())
            setValue(game.tags, name, std::move(value));
    };
    game.tags = {{"FF", {"4"}}, {"GM", {"1"}}, {"CA", {"UTF-8"}}};
    set("SZ", std::to_string(first.board().size()));
    set("RU", "Chinese");
    // A file without KM means no komi, so the game's usual one is spelt out.
    set("KM", decimalFor(first.terms().komi));
    set("HA", first.terms().handicap == 0 ? "" : std::to_string(first.terms().handicap));
    set("PB", game.players.first);
    set("PW", game.players.second);
    set("DT", game.date);
    // SGF has one time for both players.
    if (const auto clock = GameClock::of(game.record); clock && clock->control().isEven()) {
        const TimeControl &control = clock->control();
        const auto seconds = [](std::chrono::milliseconds time) {
            return std::to_string(time / std::chrono::seconds(1));
        };
        set("TM", seconds(control.base.first));
        set("OT",
            control.periods == 0
                ? seconds(control.increment) + " fischer"
                : std::to_string(control.periods) + 'x' + seconds(control.period) + " byo-yomi");
    }
    set("RE", resultOf(game, match.position().outcome()));
    game.tree[GameTree::root] = {.text = first.fen(), .notes = {.marks = setupOf(first.board())}};
    game.record.variant = std::to_string(first.board().size());
}

} // namespace gameverse::formats
