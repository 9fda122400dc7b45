#include "console/ConsoleMatch.h"

#include "console/Alarm.h"
#include "console/PlayTime.h"
#include "console/TextBoard.h"
#include "core/Text.h"
#include "match/Commentary.h"
#include "match/ComputerMove.h"
#include "match/DrawOffer.h"
#include "match/Hint.h"
#include "match/TakeBack.h"

namespace gameverse::console {
namespace {

class ConsoleSession {
public:
    ConsoleSession(const Terminal &terminal, Match match, const Seats &seats,
                   std::function<GameClock::Time()> now)
        : m_terminal(terminal)
        , m_match(std::move(match))
        , m_seats(seats)
        , m_clock(GameClock::of(m_match.record()))
        , m_now(std::move(now))
    {}

    Result play()
    {
        sayRules();
        while (playRound() && m_match.result() == Result::Ongoing)
            m_match.startNextRound();
        return m_match.result();
    }

private:
    GameClock::Time now() const { return m_now(); }
    Side mover() const { return *moverOf(m_match.position().turn()); }

    bool playRound()
    {
        while (!m_match.isRoundOver()) {
            showBoard(m_match.position().view());
            m_terminal.say(describeScores(m_match, m_seats));
            if (const Opponent *computer = m_seats[mover()].computer)
                takeComputersTurn(*computer);
            else if (!takePersonsTurn())
                return false;
        }
        showBoard(m_match.position().view());
        m_terminal.say(resultHeadline(m_match, m_seats).text() + '.');
        m_terminal.say(resultDetails(m_match, m_seats));
        return true;
    }

    void takeComputersTurn(const Opponent &computer)
    {
        const std::stop_source enough;
        const auto allowance = m_clock ? m_clock->allowComputer(m_match) : std::nullopt;
        const std::jthread alarm =
            allowance ? alarmAt(Instant::clock::now() + *allowance, enough) : std::jthread();
        const SearchContext thinking = computersThinking(m_match, enough.get_token());
        const std::string answer = computer.chooseMove(m_match.position(), thinking);
        playComputersAnswer(m_match, answer);
        if (answer != resignation)
            followMove();
    }

    /// A terminal cannot be interrupted, so the time is found to be up when the move comes.
    std::optional<Refusal> move(const std::string &text)
    {
        if (m_clock && m_clock->hasRunOut(now())) {
            m_match.end(RoundEnding::OutOfTime);
            return std::nullopt;
        }
        if (auto refusal = m_match.play(text))
            return refusal;
        followMove();
        return std::nullopt;
    }

    void followMove()
    {
        if (m_clock)
            m_clock->press(m_match, now());
        m_terminal.say(describeLastTurn(m_match, m_seats));
    }

    /// Asks until a move is played or the round ends. False if the player leaves instead. The
    /// computer answers at once here, so undo and redo always stop at a person's turn.
    bool takePersonsTurn()
    {
        while (!m_match.isRoundOver()) {
            const std::string answer = m_terminal.ask(question());
            const std::string word = lowerCased(answer);
            if (word == "quit")
                return false;
            if (obey(word))
                continue;
            const auto refusal = move(answer);
            if (!refusal)
                break;
            m_terminal.say(refusal->reason.text());
        }
        return true;
    }

    std::string question() const
    {
        const std::string side = m_match.sides()[mover()].name.text();
        const std::string time =
            m_clock ? ", " + clockFace(m_clock->left(now())[mover()]) + " left" : "";
        return m_seats[mover()].name + " (" + side + time + ") to move";
    }

    /// False if the word is no command.
    bool obey(const std::string &word)
    {
        if (word == "rules" || word == "help" || word == "?")
            sayRules();
        else if (word == "board" || word.empty())
            showBoardAgain();
        else if (word == "hint")
            giveHint();
        else if (word == "undo" || word == "redo")
            takeBack(word == "undo" ? undoTurn : redoTurn);
        else if (word == "draw" && m_match.game().traits.allowsDrawOffers)
            offerDraw();
        else
            return false;
        return true;
    }

    void sayRules() const
    {
        for (const Message &rule : rulesOf(m_match.game(), m_match.record().variant))
            m_terminal.say(rule.text());
        m_terminal.say(
            m_match.position().form().howToWrite().text()
            + " Or type hint, undo, redo, rules, board or quit."
            + (m_match.game().traits.allowsDrawOffers ? " Type draw to offer one." : ""));
    }

    void showBoard(const BoardView &view) const
    {
        m_terminal.say();
        m_terminal.say(drawBoard(view));
    }

    void showBoardAgain() const
    {
        BoardView view = m_match.position().view();
        view.hideFleetingPieces();
        showBoard(view);
    }

    void giveHint() const
    {
        if (const auto refusal = refusalOfHint(m_match))
            m_terminal.say(refusal->reason.text());
        else
            m_terminal.say(
                hintFor(m_match.game(), m_match.position(), m_match.thinking()).sentences);
    }

    void takeBack(TakeBack (*retrace)(Match &, const Seats &))
    {
        const std::size_t stepsBefore = m_match.steps().size();
        const TakeBack done = retrace(m_match, m_seats);
        if (const auto *refusal = std::get_if<Refusal>(&done)) {
            m_terminal.say(refusal->reason.text());
            return;
        }
        if (m_clock)
            m_clock->retrace(m_match, stepsBefore, now());
        m_terminal.say(std::get<std::vector<Message>>(done));
        showBoardAgain();
    }

    void offerDraw()
    {
        const Seat &rival = m_seats[opposite(mover())];
        const bool isAccepted = rival.isComputer()
            ? computerAcceptsDraw(m_match)
            : m_terminal.choose(rival.name + ", do you accept a draw?", {"No", "Yes"}) == 1;
        if (isAccepted)
            m_match.end(RoundEnding::DrawAgreed);
        else
            m_terminal.say(drawDeclinedBy(rival).text());
    }

    const Terminal &m_terminal;
    Match m_match;
    const Seats &m_seats;
    std::optional<GameClock> m_clock;
    std::function<GameClock::Time()> m_now;
};

} // namespace

Result playMatch(const Terminal &terminal, Match match, const Seats &seats)
{
    const PlayTime time;
    return playMatch(terminal, std::move(match), seats, [&time] { return time.now(); });
}

Result playMatch(const Terminal &terminal, Match match, const Seats &seats,
                 std::function<GameClock::Time()> now)
{
    return ConsoleSession(terminal, std::move(match), seats, std::move(now)).play();
}

} // namespace gameverse::console
