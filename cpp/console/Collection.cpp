#include "console/Collection.h"

#include "console/ConsoleMatch.h"
#include "console/ConsoleSubwords.h"
#include "console/PositionRequest.h"
#include "console/Scoreboard.h"
#include "core/Text.h"
#include "match/Commentary.h"
#include "match/PlayerName.h"

namespace gameverse::console {
namespace {

template <class Item, class NameOf>
std::vector<std::string> namesOf(const std::vector<Item> &items, NameOf nameOfItem)
{
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const Item &item : items)
        names.push_back(nameOfItem(item).text());
    return names;
}

/// The game to play, or none to quit.
const GameEntry *chooseGame(const Terminal &terminal, const Scoreboard &scoreboard)
{
    const std::vector<const GameEntry *> games = consoleGames();
    const auto names = namesOf(games, [](const GameEntry *game) { return game->name; });
    terminal.say();
    for (std::size_t index = 0; index < games.size(); ++index) {
        terminal.say((index < 9 ? "  " : " ") + std::to_string(index + 1) + "  " + names[index]
                     + ": " + games[index]->summary.text());
    }
    while (true) {
        const std::string answer = terminal.ask("Game number, s for the scoreboard or q to quit");
        const std::string word = lowerCased(answer);
        if (const auto index = optionNamed(answer, names))
            return games[*index];
        if (word == "q" || word == "quit" || word == "0")
            return nullptr;
        if (word == "s" || word == "scoreboard")
            terminal.say(scoreboard.isEmpty() ? "No match has been finished yet."
                                              : scoreboard.table());
        else
            terminal.say('"' + excerptOf(answer) + "\" is not on the menu. Type a number from 1 to "
                         + std::to_string(games.size()) + '.');
    }
}

/// The scoreboard goes by name, so the two sides never share one.
bool isSameName(std::string_view one, std::string_view other)
{
    return lowerCased(one) == lowerCased(other);
}

std::string unusedName(const std::string &wanted, std::string_view taken)
{
    return isSameName(wanted, taken) ? wanted + " (2)" : wanted;
}

std::string askName(const Terminal &terminal, const std::string &suggestion, std::string_view taken)
{
    while (true) {
        std::string name = terminal.ask("Name [" + suggestion + ']');
        if (name.empty())
            return suggestion;
        if (const auto refusal = checkPlayerName(name))
            terminal.say(refusal->reason.text());
        else if (isSameName(name, taken))
            terminal.say("The other player has that name.");
        else
            return name;
    }
}

const Opponent &chooseOpponent(const Terminal &terminal, const GameEntry &game,
                               std::string_view variant)
{
    const auto names =
        namesOf(game.opponents, [](const Opponent &opponent) { return nameOf(opponent.level); });
    const std::vector<std::string> keys = opponentKeys(game, variant);
    if (keys.size() > names.size())
        terminal.say("For a finer choice, type one of " + joined(keys, ", ") + '.');
    const std::size_t chosen = terminal.choose("Level", names, keys);
    return *game.findOpponent(
        chosen < names.size() ? levelKeys(game)[chosen] : keys[chosen - names.size()], variant);
}

Seat chooseSeat(const Terminal &terminal, const GameEntry &game, std::string_view variant,
                Side side, std::string_view takenName)
{
    const bool isFirst = side == Side::First;
    const std::string question = "Who plays " + game.sidesIn(variant)[side].name.text()
        + (isFirst ? ", moving first?" : "?");
    if (terminal.choose(question, {"Human", "Computer"}) == 0)
        return {
            askName(terminal, unusedName(isFirst ? "Player 1" : "Player 2", takenName), takenName)};

    const Opponent &opponent = chooseOpponent(terminal, game, variant);
    const std::string rating = opponent.rating ? ", rated " + std::to_string(*opponent.rating) : "";
    terminal.say(nameOf(opponent.grade()).text() + rating + ": " + opponent.description.text());
    return {unusedName("Computer", takenName), &opponent};
}

std::string_view chooseVariant(const Terminal &terminal, const GameEntry &game)
{
    if (game.variants.empty())
        return {};
    for (const Variant &offered : game.variants)
        terminal.say(offered.name.text() + ": " + offered.rule.text());
    const auto names = namesOf(game.variants, [](const Variant &offered) { return offered.name; });
    return game.variants[terminal.choose("Variant", names)].key;
}

std::string_view chooseClock(const Terminal &terminal, const GameEntry &game)
{
    // An empty answer takes the first option, so the usual one goes there.
    std::vector<Variant> clocks = game.clocks;
    std::ranges::stable_partition(
        clocks, [&](const Variant &clock) { return clock.key == game.usualClock; });
    const auto names = namesOf(clocks, [](const Variant &clock) { return clock.name; });
    return clocks.empty() ? "" : clocks[terminal.choose("Time", names)].key;
}

std::string_view chooseHandicap(const Terminal &terminal, const GameEntry &game,
                                std::string_view variant)
{
    const std::vector<Variant> handicaps = game.handicapsIn(variant);
    if (handicaps.empty())
        return {};
    const auto names = namesOf(handicaps, [](const Variant &stones) { return stones.name; });
    return handicaps[terminal.choose("Handicap", names)].key;
}

Result setUpAndPlay(const Terminal &terminal, const GameEntry &game, Seats &seats,
                    std::uint64_t seed)
{
    const std::string_view variant = chooseVariant(terminal, game);
    const auto formats = namesOf(game.formats, [](MatchFormat format) { return nameOf(format); });
    const MatchFormat format = game.formats[terminal.choose("Match", formats)];
    const std::string_view clock = chooseClock(terminal, game);
    const std::string_view handicap = chooseHandicap(terminal, game, variant);
    seats.first = chooseSeat(terminal, game, variant, Side::First, "");
    seats.second = chooseSeat(terminal, game, variant, Side::Second, seats.first.name);

    terminal.say();
    if (game.isBoardGame()) {
        const MatchRecord setup{std::string(game.key), std::string(variant), format,
                                game.optionsWith(clock, handicap), seed};
        return playMatch(terminal, std::get<Match>(Match::fromRecord(setup)), seats);
    }
    terminal.say(rulesOf(game, variant));
    return playSubwords(terminal, subwords::Terms::of(variant, format, clock), seats, seed);
}

} // namespace

void runCollection(const Terminal &terminal, std::uint64_t seed)
{
    Random seeds(seed);
    Scoreboard scoreboard;
    terminal.say("GameVerse Arena");
    try {
        while (const GameEntry *game = chooseGame(terminal, scoreboard)) {
            terminal.say();
            terminal.say(game->name.text());
            Seats seats;
            const Result result = setUpAndPlay(terminal, *game, seats, seeds.next());
            if (result == Result::Ongoing) {
                terminal.say("The match was left unfinished, and does not count.");
                continue;
            }
            scoreboard.record(seats, result);
            terminal.say();
            terminal.say(scoreboard.table());
        }
    } catch (const EndOfInput &) {
        terminal.say();
    }
    terminal.say("Goodbye.");
}

} // namespace gameverse::console
