#include "ConsoleSubwords.h"

#include "PlayTime.h"
#include "games/subwords/Commentary.h"
#include "games/subwords/Computer.h"

namespace gameverse::console {
namespace {

using namespace subwords;

constexpr std::string_view quitCommand = "/quit";

/// False if the player leaves. A line cannot be interrupted, so the time is checked as each
/// arrives.
bool takePersonsTurn(const Terminal &terminal, Contest &contest, const Names &names)
{
    const Side side = contest.mover().value();
    if (normalised(terminal.ask(names[side] + ", press Enter to start your turn")) == quitCommand)
        return false;
    const auto turnTime = contest.terms().turnTime;
    const PlayTime time;
    const WakingClock::Time deadline = turnTime ? time.now() + *turnTime : WakingClock::Time::max();
    if (side != contest.round().opener)
        terminal.say(describeWords(contest.round(), opposite(side), names).text());
    terminal.say("Type one word a line. /done ends your turn, and /quit leaves the match.");
    while (true) {
        const auto left = std::chrono::ceil<std::chrono::seconds>(deadline - time.now());
        const std::string clock = turnTime ? ", " + std::to_string(left.count()) + " s left" : "";
        const std::string word = normalised(terminal.ask("Root " + contest.round().root + clock));
        if (word == quitCommand || word == "/done")
            return word != quitCommand;
        if (time.now() >= deadline) {
            terminal.say(word.empty() ? "Time is up." : "Time is up: that word came too late.");
            return true;
        }
        if (word.empty())
            continue;
        const auto fault = contest.claim(word);
        terminal.say(
            (fault ? reasonFor(*fault, word, contest, names) : describeClaim(word, contest))
                .text());
    }
}

} // namespace

Result playSubwords(const Terminal &terminal, Terms terms, const Seats &seats, std::uint64_t seed)
{
    Contest contest = Contest::seeded(terms, seed);
    const Names names{seats.first.name, seats.second.name};
    while (const auto mover = contest.mover()) {
        terminal.say();
        if (terms.rounds > 1 && *mover == contest.round().opener)
            terminal.say("Round " + std::to_string(contest.roundNumber()) + '.');
        if (seats[*mover].isComputer()) {
            for (const std::string &word :
                 computersWords(contest, seats[*mover].computer->level, seed))
                contest.claim(word);
        } else if (!takePersonsTurn(terminal, contest, names)) {
            return Result::Ongoing;
        }
        terminal.say(std::vector{describeWords(contest.round(), *mover, names),
                                 describePoints(contest, names)});
        contest.endTurn();
    }
    terminal.say();
    terminal.say(resultHeadline(contest, names).text() + '.');
    terminal.say(describeMissed(contest));
    return contest.result();
}

} // namespace gameverse::console
