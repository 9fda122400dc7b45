#include "console/GtpEngine.h"

#include "catalogue/Catalogue.h"
#include "console/Alarm.h"
#include "console/TextBoard.h"
#include "games/go/Dial.h"
#include "games/go/Setup.h"
#include "games/go/Survey.h"

#include <cmath>

namespace gameverse::console {
namespace {

using Words = GtpEngine::Words;

const GameEntry &goEntry()
{
    return *findGame("go");
}

template <class Value>
Value wellFormed(const std::optional<Value> &reading)
{
    if (!reading)
        throw GtpFailure("syntax error");
    return *reading;
}

int countIn(const std::string &word)
{
    const auto number = wholeNumber<int>(word);
    return wellFormed(number >= 0 ? number : std::nullopt);
}

GtpClock::Seconds secondsIn(const std::string &word)
{
    return GtpClock::Seconds(countIn(word));
}

Side sideIn(const std::string &word)
{
    const std::string name = lowerCased(word);
    if (name == "b" || name == "black")
        return Side::First;
    return wellFormed(name == "w" || name == "white" ? std::optional(Side::Second) : std::nullopt);
}

std::string vertexOf(go::Point point)
{
    if (point == go::noPoint)
        return "pass";
    std::string name = go::nameOf(point);
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name;
}

std::string verticesOf(const std::vector<go::Point> &points)
{
    Words names;
    std::ranges::transform(points, std::back_inserter(names), vertexOf);
    return joined(names, " ");
}

/// As many playouts as fit into that time from now, at the rate of those done so far.
go::Effort effortWithin(GtpClock::Seconds time, const go::Board &board)
{
    const auto asCount = [](double playouts) {
        return static_cast<int>(std::clamp(playouts, 0.0, 1e9));
    };
    constexpr GtpClock::Seconds timeOfFullSkill(2);
    return {asCount(go::playoutsAt(fullSkill, board) * (time / timeOfFullSkill)),
            [=, start = Instant::clock::now()](int done) {
                const GtpClock::Seconds spent =
                    Instant::clock::now() - start + Instant::duration(1);
                return asCount(std::min(done * (time / spent), 1e9) - done);
            }};
}

auto always(const char *answer)
{
    return [answer](GtpEngine &, const Words &) { return std::string(answer); };
}

} // namespace

GtpEngine::GtpEngine()
{
    startFrom(go::Board(go::largestSize));
}

std::string GtpEngine::answer(const std::string &command, const Words &arguments)
{
    const auto found = commands().find(command);
    if (found == commands().end())
        throw GtpFailure("unknown command");
    if (arguments.size() < found->second.leastArguments)
        throw GtpFailure("syntax error");
    return found->second.run(*this, arguments);
}

const std::map<std::string, GtpEngine::Command> &GtpEngine::commands()
{
    const auto isKnown = [](GtpEngine &, const Words &arguments) {
        return commands().contains(arguments.front()) ? "true" : "false";
    };
    const auto list = [](GtpEngine &, const Words &) {
        Words names;
        for (const auto &[name, command] : commands())
            names.push_back(name);
        return joined(names, "\n");
    };
    static const std::map<std::string, Command> all{
        {"protocol_version", {0, always("2")}},
        {"name", {0, always("GameVerse Arena")}},
        {"version", {0, always(GAMEVERSE_VERSION)}},
        {"known_command", {1, isKnown}},
        {"list_commands", {0, list}},
        {"quit", {0, &GtpEngine::quit}},
        {"level", {1, &GtpEngine::setLevel}},
        {"boardsize", {1, &GtpEngine::setBoardSize}},
        {"clear_board", {0, &GtpEngine::clearBoard}},
        {"komi", {1, &GtpEngine::setKomi}},
        {"fixed_handicap", {1, &GtpEngine::placeFixedHandicap}},
        {"place_free_handicap", {1, &GtpEngine::placeFreeHandicap}},
        {"set_free_handicap", {0, &GtpEngine::setFreeHandicap}},
        {"play", {2, &GtpEngine::play}},
        {"genmove", {1, &GtpEngine::generateMove}},
        {"reg_genmove", {1, &GtpEngine::suggestMove}},
        {"undo", {0, &GtpEngine::undo}},
        {"time_settings", {3, &GtpEngine::setTime}},
        {"time_left", {3, &GtpEngine::setTimeLeft}},
        {"final_score", {0, &GtpEngine::finalScore}},
        {"final_status_list", {1, &GtpEngine::finalStatusList}},
        {"showboard", {0, &GtpEngine::showBoard}},
    };
    return all;
}

std::string GtpEngine::quit(const Words & /*arguments*/)
{
    m_hasQuit = true;
    return {};
}

std::string GtpEngine::setLevel(const Words &arguments)
{
    // The size may be set afterwards, so the rung may be one of any board's.
    const std::string key = lowerCased(arguments[0]);
    if (std::ranges::none_of(goEntry().variants, [&](const Variant &size) {
            return goEntry().findOpponent(key, size.key) != nullptr;
        }))
        throw GtpFailure("unknown level; choose beginner, easy, medium, hard, master or a rung");
    m_level = key;
    return {};
}

std::string GtpEngine::setBoardSize(const Words &arguments)
{
    const int size = countIn(arguments[0]);
    if (goEntry().findVariant(std::to_string(size)) == nullptr)
        throw GtpFailure("unacceptable size");
    startFrom(go::Board(size));
    return {};
}

std::string GtpEngine::clearBoard(const Words & /*arguments*/)
{
    startFrom(go::Board(board().size()));
    return {};
}

std::string GtpEngine::setKomi(const Words &arguments)
{
    m_komi = wellFormed(go::readKomi(arguments[0]));
    return {};
}

std::string GtpEngine::placeFixedHandicap(const Words &arguments)
{
    if (countIn(arguments[0]) > go::mostFixedHandicap(board().size()))
        throw GtpFailure("invalid number of stones");
    return placeFreeHandicap(arguments);
}

// The protocol lets an engine place fewer stones than a very large handicap asks for.
std::string GtpEngine::placeFreeHandicap(const Words &arguments)
{
    const int stones = countIn(arguments[0]);
    if (stones < go::leastHandicap || stones >= board().pointCount())
        throw GtpFailure("invalid number of stones");
    const int size = board().size();
    if (go::mostFixedHandicap(size) == 0)
        return startWithHandicap({go::pointAt({1, 1}), go::pointAt({size - 2, size - 2})});
    return startWithHandicap(
        go::handicapPoints(size, std::min(stones, go::mostFixedHandicap(size))));
}

std::string GtpEngine::setFreeHandicap(const Words &arguments)
{
    std::vector<go::Point> points;
    for (const std::string &word : arguments) {
        const auto cell = go::cellNamed(lowerCased(word));
        if (!cell || !board().has(*cell) || std::ranges::count(points, go::pointAt(*cell)) > 0)
            throw GtpFailure("bad vertex list");
        points.push_back(go::pointAt(*cell));
    }
    if (std::ssize(points) < go::leastHandicap || std::ssize(points) >= board().pointCount())
        throw GtpFailure("bad vertex list");
    startWithHandicap(points);
    return {};
}

std::string GtpEngine::play(const Words &arguments)
{
    const go::Go game = gameWithTurnOf(sideIn(arguments[0]));
    const std::string vertex = lowerCased(arguments[1]);
    if (vertex != "pass")
        wellFormed(go::cellNamed(vertex));
    const auto move = game.read(vertex);
    if (std::holds_alternative<Refusal>(move))
        throw GtpFailure("illegal move");
    m_games.push_back(after(game, std::get<go::Move>(move)));
    return {};
}

std::string GtpEngine::generateMove(const Words &arguments)
{
    const auto start = std::chrono::steady_clock::now();
    std::string vertex = suggestMove(arguments);
    if (vertex != resignation)
        play({arguments[0], vertex});
    m_seeds.next();
    m_clocks[sideIn(arguments[0])].spend(std::chrono::steady_clock::now() - start);
    return vertex;
}

std::string GtpEngine::suggestMove(const Words &arguments)
{
    const Side side = sideIn(arguments[0]);
    const go::Go game = gameWithTurnOf(side);
    const int movesToCome = 10 + static_cast<int>(board().emptyPoints().size()) / 3;
    const std::stop_source stop;
    const auto allowance = m_clocks[side].allowance(movesToCome);
    const std::jthread alarm = allowance
        ? alarmAt(Instant::clock::now() + std::chrono::ceil<Instant::duration>(*allowance), stop)
        : std::jthread();
    const SearchContext thinking{
        .random = m_seeds.branch(0), .stop = stop.get_token(), .mayResign = true};
    const Opponent *rung = goEntry().nearestOpponent(m_level, std::to_string(board().size()));
    if (allowance && rung->level == Level::Master) {
        const auto move = m_clockedPlayer.choose(game, effortWithin(*allowance, board()), thinking);
        return move ? vertexOf(move->point) : std::string(resignation);
    }
    const std::string move = rung->chooseMove(Position(game), thinking);
    return move == resignation ? move : vertexOf(std::get<go::Move>(game.read(move)).point);
}

std::string GtpEngine::undo(const Words & /*arguments*/)
{
    if (m_games.size() == 1)
        throw GtpFailure("cannot undo");
    m_games.pop_back();
    return {};
}

std::string GtpEngine::setTime(const Words &arguments)
{
    m_fullClock = {secondsIn(arguments[0]), secondsIn(arguments[1]), countIn(arguments[2])};
    m_clocks = {m_fullClock, m_fullClock};
    return {};
}

std::string GtpEngine::setTimeLeft(const Words &arguments)
{
    m_clocks[sideIn(arguments[0])].setLeft(secondsIn(arguments[1]), countIn(arguments[2]));
    return {};
}

std::string GtpEngine::finalScore(const Words & /*arguments*/) const
{
    const auto [black, white] =
        gameWithTurnOf(Side::First).countWithout(go::proposeDeadStones(board()));
    if (black == white)
        return "0";
    return (black > white ? "B+" : "W+") + go::countText(std::abs(black - white));
}

std::string GtpEngine::finalStatusList(const Words &arguments) const
{
    static const std::map<std::string, go::Fate> fates{
        {"alive", go::Fate::Alive}, {"seki", go::Fate::Seki}, {"dead", go::Fate::Dead}};
    const auto wanted = fates.find(lowerCased(arguments[0]));
    if (wanted == fates.end())
        throw GtpFailure("syntax error");
    Words lines;
    std::ranges::transform(go::chainsWithFate(board(), wanted->second), std::back_inserter(lines),
                           verticesOf);
    return joined(lines, "\n");
}

std::string GtpEngine::showBoard(const Words & /*arguments*/) const
{
    return '\n' + drawBoard(gameWithTurnOf(Side::First).view());
}

go::Go GtpEngine::gameWithTurnOf(Side side) const
{
    go::Go game = m_games.back();
    game.setKomi(m_komi);
    game.playOnWith(side);
    return game;
}

void GtpEngine::startFrom(const go::Board &board)
{
    m_games = {go::Go(board, {.handicap = board.stoneCount()})};
    m_clocks = {m_fullClock, m_fullClock};
    m_clockedPlayer = go::Player();
}

std::string GtpEngine::startWithHandicap(const std::vector<go::Point> &points)
{
    if (board().stoneCount() > 0)
        throw GtpFailure("board not empty");
    startFrom(go::handicapBoard(board().size(), points));
    return verticesOf(points);
}

} // namespace gameverse::console
