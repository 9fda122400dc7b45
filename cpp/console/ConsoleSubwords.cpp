#include "console/ConsoleSubwords.h"

#include "console/PlayTime.h"
#include "games/subwords/Commentary.h"
#include "games/subwords/Computer.h"

namespace gameverse::console {
namespace {

using namespace subwords;

constexpr std::string_view quitCommand = "/quit";

/// False if the player leaves. A line cannot be interrupted, so the time is checked as each
/// arrives.
bool takePersonsTurn(const Terminal &terminal, SubwordsMatch &match, const Names &names)
{
    const Side side = match.mover().value();
    if (normalised(terminal.ask(names[side] + ", press Enter to start your turn")) == quitCommand)
        return false;
    const auto turnTime = match.terms().turnTime;
    const PlayTime time;
    const WakingClock::Time deadline = turnTime ? time.now() + *turnTime : WakingClock::Time::max();
    if (side != match.round().opener)
        terminal.say(describeWords(match.round(), opposite(side), names).text());
    terminal.say("Type one word a line. /done ends your turn, and /quit leaves the match.");
    while (true) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(deadline - time.now());
        const std::string clock = turnTime ? ", " + std::to_string(left.count()) + " s left" : "";
        const std::string word = normalised(terminal.ask("Root " + match.round().root + clock));
        if (word == quitCommand || word == "/done")
            return word != quitCommand;
        if (time.now() >= deadline) {
            terminal.say(word.empty() ? "Time is up." : "Time is up: that word came too late.");
            return true;
        }
        if (word.empty())
            continue;
        const auto fault = match.claim(word);
        terminal.say(
            (fault ? reasonFor(*fault, word, match, names) : describeClaim(word, match)).text());
    }
}

} // namespace

Result playSubwords(const Terminal &terminal, Terms terms, const Seats &seats, std::uint64_t seed)
{
    SubwordsMatch match = SubwordsMatch::seeded(terms, seed);
    const Names names{seats.first.name, seats.second.name};
    while (const auto mover = match.mover()) {
        terminal.say();
        if (terms.rounds > 1 && *mover == match.round().opener)
            terminal.say("Round " + std::to_string(match.roundNumber()) + '.');
        if (seats[*mover].isComputer()) {
            for (const std::string &word :
                 computersWords(match, seats[*mover].computer->level, seed))
                match.claim(word);
        } else if (!takePersonsTurn(terminal, match, names)) {
            return Result::Ongoing;
        }
        terminal.say(
            std::vector{describeWords(match.round(), *mover, names), describePoints(match, names)});
        match.endTurn();
    }
    terminal.say();
    terminal.say(resultHeadline(match, names).text() + '.');
    terminal.say(describeMissed(match));
    return match.result();
}

} // namespace gameverse::console
