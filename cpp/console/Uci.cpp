#include "console/Uci.h"

#include "console/UciSearch.h"
#include "core/Text.h"

#include <istream>
#include <mutex>
#include <ostream>

namespace gameverse::console {
namespace {

using Words = std::span<const std::string>;

/// The words before the first such word, and those after it.
std::pair<std::string, Words> splitAt(Words words, std::string_view keyword)
{
    const auto place = std::ranges::find(words, keyword);
    return {joined({words.begin(), place}, " "),
            Words(place == words.end() ? place : place + 1, words.end())};
}

std::variant<chess::Chess, std::string> gameFrom(Words words)
{
    const auto [start, moves] = splitAt(words, "moves");
    if (start != "startpos" && (words.empty() || words.front() != "fen"))
        return "position needs startpos or fen, and then perhaps moves";
    const auto diagram =
        chess::readFen(start == "startpos" ? chess::usualStart : std::string_view(start).substr(3));
    if (const auto *refusal = std::get_if<Refusal>(&diagram))
        return refusal->reason.text();
    chess::Chess game(std::get<chess::Diagram>(diagram), static_cast<int>(moves.size()));
    for (const std::string &text : moves) {
        const auto move = game.read(text);
        if (const auto *refusal = std::get_if<Refusal>(&move))
            return "move \"" + excerptOf(text) + "\": "
                + (refusal->reason.isEmpty() ? "That is not a move." : refusal->reason.text());
        game.play(std::get<chess::Move>(move));
    }
    return game;
}

class Session {
public:
    explicit Session(std::ostream &output) : m_output(output) {}

    /// False at quit. As UCI asks, unknown words before a command are passed over.
    bool hear(Words words)
    {
        for (std::size_t index = 0; index < words.size(); ++index) {
            if (obey(words[index], words.subspan(index + 1)))
                return words[index] != "quit";
        }
        if (!words.empty())
            complain("unknown command \"" + excerptOf(words.front()) + '"');
        return true;
    }

private:
    static constexpr int deepestPerft = 12;

    /// False for a word that is no command.
    bool obey(const std::string &command, Words arguments)
    {
        if (command == "uci")
            introduce();
        else if (command == "isready")
            say("readyok");
        else if (command == "ucinewgame")
            m_game = chess::Chess();
        else if (command == "setoption")
            setOption(arguments);
        else if (command == "position")
            setPosition(arguments);
        else if (command == "go")
            go(arguments);
        else if (command == "stop" || command == "quit")
            stop();
        else
            return command == "debug" || command == "register" || command == "ponderhit";
        return true;
    }

    void say(const std::string &line)
    {
        const std::scoped_lock lock(m_outputMutex);
        m_output << line + '\n' << std::flush;
    }

    void complain(const std::string &cause) { say("info string error: " + cause); }

    void introduce()
    {
        say("id name GameVerse Arena " GAMEVERSE_VERSION);
        say("id author The GameVerse Arena project");
        std::string levels = "option name Level type combo default master";
        for (const LevelPlan &plan : m_plans)
            levels += " var " + std::string(keyOf(plan.level));
        say(levels);
        say("option name Seed type spin default 0 min 0 max 2147483647");
        say("uciok");
    }

    void setOption(Words words)
    {
        const auto [name, valueWords] = splitAt(words, "value");
        const std::string value = lowerCased(joined({valueWords.begin(), valueWords.end()}, " "));
        if (lowerCased(name) == "name level") {
            const auto plan = std::ranges::find(
                m_plans, value, [](const LevelPlan &each) { return keyOf(each.level); });
            if (plan == m_plans.end())
                return complain("there is no level called \"" + excerptOf(value) + '"');
            m_plan = *plan;
        } else if (lowerCased(name) == "name seed") {
            const auto seed = wholeNumber<std::uint64_t>(value);
            if (!seed)
                return complain("a seed is a whole number, not \"" + excerptOf(value) + '"');
            m_random = Random(*seed);
        } else {
            complain("setoption takes name Level or name Seed, not \"" + excerptOf(name) + '"');
        }
    }

    /// A refused position leaves the last one in place.
    void setPosition(Words words)
    {
        auto game = gameFrom(words);
        if (const auto *cause = std::get_if<std::string>(&game))
            return complain(*cause);
        m_game = std::get<chess::Chess>(std::move(game));
    }

    void go(Words words)
    {
        m_search.reset();
        const UciLimits limits = UciLimits::read(words, m_game.board().mover());
        for (const std::string &complaint : limits.complaints)
            complain(complaint);
        if (limits.perftDepth)
            return divide(*limits.perftDepth);
        m_search.emplace(m_game, m_plan, limits, m_random.branch(m_game.board().hash()),
                         [this](const std::string &line) { say(line); });
    }

    void stop()
    {
        if (m_search)
            m_search->stop();
        m_search.reset();
    }

    /// Perft move by move, in the form that tools for comparing generators read.
    void divide(int depth)
    {
        if (depth < 1 || depth > deepestPerft)
            return complain("go perft needs a depth from 1 to " + std::to_string(deepestPerft));
        std::uint64_t total = 0;
        for (const chess::Move move : chess::legalMovesOf(m_game.board())) {
            const std::uint64_t count =
                chess::countSequences(m_game.board().after(move), depth - 1);
            say(move.notation() + ": " + std::to_string(count));
            total += count;
        }
        say("\nNodes searched: " + std::to_string(total));
    }

    std::ostream &m_output;
    std::mutex m_outputMutex;
    std::vector<LevelPlan> m_plans = chess::levelPlans();
    LevelPlan m_plan = m_plans.back();
    Random m_random{0};
    chess::Chess m_game;
    std::optional<UciSearch> m_search; // Last, since it speaks until it is destroyed.
};

} // namespace

void speakUci(std::istream &input, std::ostream &output)
{
    // A tied stream would flush the output while the search's thread is writing to it.
    input.tie(nullptr);
    Session session(output);
    for (std::string line; std::getline(input, line);) {
        if (!session.hear(splitIntoWords(line)))
            return;
    }
}

} // namespace gameverse::console
