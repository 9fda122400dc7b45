#include "console/Uci.h"

#include "catalogue/Catalogue.h"
#include "console/JobQueue.h"
#include "console/PositionRequest.h"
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

/// An option that is a whole number.
struct Spin {
    std::string_view name;
    std::uint64_t usual;
    std::uint64_t least;
    std::uint64_t most;

    std::string declaration() const
    {
        return "option name " + std::string(name) + " type spin default " + std::to_string(usual)
            + " min " + std::to_string(least) + " max " + std::to_string(most);
    }
};

constexpr Spin seedOption{"Seed", 0, 0, 2'147'483'647};
constexpr Spin threadsOption{"Threads", 1, 1, 256};
constexpr Spin hashOption{"Hash", 32, 1, 32'768}; // In megabytes.
constexpr Spin linesOption{"MultiPV", 1, 1, 256};

class Session {
public:
    explicit Session(std::ostream &output) : m_output(output) {}

    /// A script that is piped in ends while its searches run, and still wants their answers.
    void endOfInput()
    {
        m_endless.request_stop();
        m_jobs.finishWithin(grace);
    }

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
    static constexpr std::chrono::seconds grace{3};

    /// False for a word that is no command.
    bool obey(const std::string &command, Words arguments)
    {
        if (command == "uci")
            introduce();
        else if (command == "isready")
            confirmReady();
        else if (command == "ucinewgame")
            beginGame();
        else if (command == "setoption")
            setOption(arguments);
        else if (command == "position")
            setPosition(arguments);
        else if (command == "go")
            go(arguments);
        else if (command == "stop")
            m_jobs.finishWithin({});
        else if (command == "quit")
            m_jobs.finishWithin(m_isCounting ? grace : std::chrono::seconds());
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
        for (const std::string &key : opponentKeys(*findGame("chess"), {}))
            levels += " var " + key;
        say(levels);
        for (const Spin &option : {seedOption, threadsOption, hashOption, linesOption})
            say(option.declaration());
        say("uciok");
    }

    /// A search does not delay the answer. A count does, since scripts wait for its end that way.
    void confirmReady()
    {
        if (m_isCounting)
            m_jobs.add([this](const std::stop_source &) { say("readyok"); });
        else
            say("readyok");
    }

    void beginGame()
    {
        m_game = chess::Chess();
        m_jobs.add([this](const std::stop_source &) { m_engine->forget(); });
    }

    void setOption(Words words)
    {
        const auto [name, valueWords] = splitAt(words, "value");
        const std::string value = lowerCased(joined({valueWords.begin(), valueWords.end()}, " "));
        const auto names = [given = lowerCased(name)](std::string_view option) {
            return given == "name " + lowerCased(std::string(option));
        };
        if (names("Level")) {
            setLevel(value);
        } else if (names(seedOption.name)) {
            if (const auto seed = wholeNumber<std::uint64_t>(value))
                m_settings.seed = seed;
            else
                complain("a seed is a whole number, not \"" + excerptOf(value) + '"');
        } else if (names(threadsOption.name)) {
            m_settings.threads = read(threadsOption, value).value_or(m_settings.threads);
        } else if (names(linesOption.name)) {
            m_settings.lines = read(linesOption, value).value_or(m_settings.lines);
        } else if (names(hashOption.name)) {
            if (const auto megabytes = read(hashOption, value))
                m_jobs.add([this, megabytes](const std::stop_source &) { resize(*megabytes); });
        } else {
            complain("setoption takes name Level, Seed, Threads, Hash or MultiPV, not \""
                     + excerptOf(name) + '"');
        }
    }

    std::optional<int> read(const Spin &option, const std::string &value)
    {
        const auto number = wholeNumber<std::uint64_t>(value);
        if (number && *number >= option.least && *number <= option.most)
            return static_cast<int>(*number);
        complain(std::string(option.name) + " is a whole number from "
                 + std::to_string(option.least) + " to " + std::to_string(option.most) + ", not \""
                 + excerptOf(value) + '"');
        return std::nullopt;
    }

    void setLevel(const std::string &key)
    {
        const Opponent *rung = findGame("chess")->findOpponent(key);
        if (rung == nullptr)
            return complain("there is no level called \"" + excerptOf(key) + '"');
        m_settings.skill = rung->skill.value();
    }

    void resize(int megabytes)
    {
        try {
            m_engine = std::make_unique<chess::Engine>(static_cast<std::size_t>(megabytes) << 20U);
        } catch (const std::bad_alloc &) {
            complain("there is not enough memory for a Hash of " + std::to_string(megabytes));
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

    /// It waits for earlier searches, but not for one that would never end.
    void go(Words words)
    {
        const UciLimits limits = UciLimits::read(words, m_game.board().mover());
        for (const std::string &complaint : limits.complaints)
            complain(complaint);
        if (limits.perftDepth && (*limits.perftDepth < 1 || *limits.perftDepth > deepestPerft))
            return complain("go perft needs a depth from 1 to " + std::to_string(deepestPerft));
        m_endless.request_stop();
        m_isCounting = limits.perftDepth.has_value();
        UciSearch search(m_game, m_settings, limits,
                         [this](const std::string &line) { say(line); });
        const std::stop_source stop =
            m_jobs.add([this, search = std::move(search)](const std::stop_source &source) mutable {
                search.run(*m_engine, source);
            });
        if (limits.isInfinite)
            m_endless = stop;
    }

    std::ostream &m_output;
    std::mutex m_outputMutex;
    UciSettings m_settings;
    chess::Chess m_game;
    /// Only jobs use it.
    std::unique_ptr<chess::Engine> m_engine =
        std::make_unique<chess::Engine>(hashOption.usual << 20U);
    std::stop_source m_endless; ///< Of the last "go infinite".
    bool m_isCounting = false;  ///< The last "go" was a perft.
    JobQueue m_jobs;            // Last, since its jobs use the rest until it is destroyed.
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
    session.endOfInput();
}

} // namespace gameverse::console
