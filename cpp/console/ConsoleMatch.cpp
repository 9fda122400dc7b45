#include "ConsoleMatch.h"

#include "TextBoard.h"
#include "core/Text.h"
#include "match/Commentary.h"
#include "match/Hint.h"
#include "match/TakeBack.h"

#include <stdexcept>

namespace gameverse::console {
namespace {

void sayRules(const Terminal &terminal, const Match &match)
{
    for (const Message &rule : rulesOf(match.game(), match.record().variant))
        terminal.say(rule.text());
    terminal.say(match.position().form().howToWrite().text()
                 + " Or type hint, undo, redo, rules, board or quit.");
}

void showBoard(const Terminal &terminal, const BoardView &view)
{
    terminal.say();
    terminal.say(drawBoard(view));
}

void showBoardAgain(const Terminal &terminal, const Match &match)
{
    BoardView view = match.position().view();
    view.hideFleetingPieces();
    showBoard(terminal, view);
}

void giveHint(const Terminal &terminal, const Match &match)
{
    if (const auto refusal = refusalOfHint(match))
        terminal.say(refusal->reason.text());
    else
        terminal.say(hintFor(match.game(), match.position(), match.thinking()).sentences);
}

void report(const Terminal &terminal, const Match &match, const TakeBack &takeBack)
{
    if (const auto *refusal = std::get_if<Refusal>(&takeBack)) {
        terminal.say(refusal->reason.text());
        return;
    }
    terminal.say(std::get<std::vector<Message>>(takeBack));
    showBoardAgain(terminal, match);
}

/// Asks until a move is played. False if the player leaves instead. The computer answers at once
/// here, so undo and redo always stop at a person's turn.
bool takePersonsMove(const Terminal &terminal, Match &match, const Seats &seats)
{
    while (true) {
        const Side mover = *moverOf(match.position().turn());
        const std::string answer = terminal.ask(
            seats[mover].name + " (" + match.game().sides[mover].name.text() + ") to move");
        const std::string word = lowerCased(answer);
        if (word == "quit")
            return false;
        if (word == "rules" || word == "help" || word == "?") {
            sayRules(terminal, match);
        } else if (word == "board" || word.empty()) {
            showBoardAgain(terminal, match);
        } else if (word == "hint") {
            giveHint(terminal, match);
        } else if (word == "undo" || word == "redo") {
            report(terminal, match,
                   word == "undo" ? undoTurn(match, seats) : redoTurn(match, seats));
        } else if (const auto refusal = match.play(answer)) {
            terminal.say(refusal->reason.text());
        } else {
            return true;
        }
    }
}

bool playRound(const Terminal &terminal, Match &match, const Seats &seats)
{
    while (const auto mover = moverOf(match.position().turn())) {
        showBoard(terminal, match.position().view());
        terminal.say(describeScores(match, seats));
        const Seat &seat = seats[*mover];
        if (seat.isComputer()) {
            if (const auto refusal =
                    match.play(seat.computer->chooseMove(match.position(), match.thinking())))
                throw std::logic_error("the computer chose an illegal move: "
                                       + refusal->reason.text());
        } else if (!takePersonsMove(terminal, match, seats)) {
            return false;
        }
        terminal.say(describeLastTurn(match, seats));
    }
    showBoard(terminal, match.position().view());
    terminal.say(resultHeadline(match, seats).text() + '.');
    terminal.say(resultDetails(match, seats));
    return true;
}

} // namespace

Result playMatch(const Terminal &terminal, Match match, const Seats &seats)
{
    sayRules(terminal, match);
    while (playRound(terminal, match, seats) && match.result() == Result::Ongoing)
        match.startNextRound();
    return match.result();
}

} // namespace gameverse::console
