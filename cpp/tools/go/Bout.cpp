#include "tools/go/Bout.h"

#include "core/Text.h"
#include "games/go/Dial.h"
#include "games/go/Player.h"
#include "search/ShareOut.h"
#include "tools/go/Journal.h"
#include "tools/go/WeightsFile.h"

#include <set>
#include <sstream>
#include <utility>

namespace gameverse::go::training {
namespace {

const std::map<std::string, float SearchSettings::*> settingsByName{
    {"priorPlayouts", &SearchSettings::priorPlayouts},
    {"headStart", &SearchSettings::headStart},
    {"hunch", &SearchSettings::hunch},
    {"hunchVisits", &SearchSettings::hunchVisits},
    {"widening", &SearchSettings::widening},
    {"rapidHorizon", &SearchSettings::rapidHorizon},
    {"visitsBeforeExpanding", &SearchSettings::visitsBeforeExpanding},
    {"marginShare", &SearchSettings::marginShare},
    {"marginScale", &SearchSettings::marginScale},
};

float numberIn(const std::string &text, const std::string &name)
{
    std::istringstream digits(text);
    float number = 0;
    if (!(digits >> number) || !digits.eof() || number < 0 || number > 1e8F)
        throw std::runtime_error(name + " needs a number from 0 to 100000000, not "
                                 + excerptOf(text));
    return number;
}

/// NAME=FIRST or NAME=FIRST:SECOND.
struct Item {
    std::string name;
    std::string first;
    std::optional<std::string> second;
};

std::vector<Item> itemsIn(const std::string &description)
{
    std::vector<Item> items;
    std::istringstream list(description);
    for (std::string text; std::getline(list, text, ',');) {
        Item &item = items.emplace_back();
        std::istringstream parts(text);
        std::getline(parts, item.name, '=');
        // A path may have a colon of its own.
        std::getline(parts, item.first, item.name == "weights" ? '\n' : ':');
        if (std::string second; std::getline(parts, second))
            item.second = second;
    }
    return items;
}

class Contestant {
public:
    /// Where the description has two values for a setting, a bit of the choices picks one.
    Contestant(const std::string &description, std::uint64_t choices)
        : m_isRandom(description == "random")
    {
        if (m_isRandom)
            return;
        for (const Item &item : itemsIn(description))
            set(item.name,
                item.second && (std::exchange(choices, choices / 2) % 2 == 1) ? *item.second
                                                                              : item.first);
    }

    Player newPlayer() const { return Player(m_settings); }

    Analysis<Move> answer(const Go &game, Player &player, Random random) const
    {
        SearchContext thinking{random};
        if (m_isRandom)
            return {random.among(game.legalMoves())};
        if (m_skill)
            return {*moveAtSkill(game, *m_skill, thinking)};
        if (!m_keepsTree)
            player = newPlayer();
        return player.analyse(game, {m_playouts}, thinking);
    }

private:
    void set(const std::string &name, const std::string &value)
    {
        if (name == "weights") {
            m_weights = std::make_shared<const Weights>(readWeights(value));
            m_settings.priors = Priors(*m_weights);
        } else if (name == "skill") {
            m_skill = static_cast<Skill>(numberIn(value, name));
        } else if (name == "playouts") {
            m_playouts = static_cast<int>(numberIn(value, name));
        } else if (name == "keepsTree") {
            m_keepsTree = numberIn(value, name) > 0;
        } else if (settingsByName.contains(name)) {
            // Some are divisors, so 0 stands for next to nothing.
            m_settings.*settingsByName.at(name) = std::max(numberIn(value, name), 1e-4F);
        } else {
            throw std::runtime_error("there is no setting called " + excerptOf(name));
        }
    }

    bool m_isRandom;
    bool m_keepsTree = false;
    int m_playouts = 500;
    std::optional<Skill> m_skill;
    std::shared_ptr<const Weights> m_weights;
    SearchSettings m_settings;
};

/// A game is cut short once both searches agree that it is decided.
Side winnerBetween(const PerSide<const Contestant *> &contestants, int size, Random seeds)
{
    constexpr int decided = 88;
    Go game(Board(size), {});
    PerSide<Player> players{contestants.first->newPlayer(), contestants.second->newPlayer()};
    PerSide<int> chances{50, 50};
    while (const auto mover = moverOf(game.turn())) {
        const Analysis<Move> answer =
            contestants[*mover]->answer(game, players[*mover], Random(seeds.next()));
        chances[*mover] = answer.chances.value_or(50);
        if (chances[*mover] < 100 - decided && chances[opposite(*mover)] > decided)
            return opposite(*mover);
        game.play(answer.move);
    }
    return *winnerOf(game.result());
}

std::uint64_t choicesIn(int game)
{
    return Random(1).branch(static_cast<std::uint64_t>(game / 2)).next();
}

bool challengerWins(const Bout &bout, int game)
{
    const Contestant challenger(bout.challenger, choicesIn(game));
    const Contestant defender(bout.defender, ~choicesIn(game));
    const Side side = game % 2 == 0 ? Side::First : Side::Second;
    PerSide<const Contestant *> contestants{&defender, &defender};
    contestants[side] = &challenger;
    return winnerBetween(contestants, bout.size, Random(0).branch(static_cast<std::uint64_t>(game)))
        == side;
}

} // namespace

std::vector<Standing> standingsAfter(const Bout &bout)
{
    std::vector<Standing> standings;
    for (const Item &item : itemsIn(bout.challenger)) {
        if (item.second)
            standings.push_back({item.name + ' ' + *item.second + " against " + item.first});
    }
    const bool isScreening = !standings.empty();
    if (isScreening != (bout.challenger == bout.defender))
        throw std::runtime_error("give either two different players, or one with pairs of values");
    if (!isScreening)
        standings.push_back({bout.challenger + " against " + bout.defender});

    const std::vector<std::string> lines = Journal::linesIn(bout.journal);
    const std::set<std::string> known(lines.begin(), lines.end());
    Journal journal(bout.journal);
    std::mutex counting;
    shareOut(static_cast<std::size_t>(bout.games), bout.threads, [&](std::size_t job, std::size_t) {
        const int number = static_cast<int>(job);
        const std::string game = joined(
            {std::to_string(bout.size), bout.challenger, bout.defender, std::to_string(number)},
            "\t");
        bool hasWon = known.contains(game + "\twin");
        if (!hasWon && !known.contains(game + "\tloss")) {
            hasWon = challengerWins(bout, number);
            journal.add(game + (hasWon ? "\twin" : "\tloss"));
        }
        const std::scoped_lock lock(counting);
        std::uint64_t choices = isScreening ? choicesIn(number) : 1;
        for (Standing &standing : standings)
            standing.wins +=
                static_cast<int>(hasWon == (std::exchange(choices, choices / 2) % 2 == 1));
    });
    return standings;
}

} // namespace gameverse::go::training
