#include "tools/go/Bout.h"

#include "core/Text.h"
#include "games/go/Dial.h"
#include "games/go/Player.h"
#include "tools/go/Journal.h"
#include "tools/go/WeightsFile.h"

#include <set>
#include <sstream>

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
    {"replyChance", &SearchSettings::replyChance},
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

class Contestant {
public:
    explicit Contestant(const std::string &description) : m_isRandom(description == "random")
    {
        std::istringstream items(m_isRandom ? "" : description);
        for (std::string item; std::getline(items, item, ',');) {
            const std::size_t sign = std::min(item.find('='), item.size());
            set(item.substr(0, sign), item.substr(std::min(sign + 1, item.size())));
        }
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
            m_settings.*settingsByName.at(name) = numberIn(value, name);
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

} // namespace

int winsIn(const Bout &bout)
{
    const Contestant challenger(bout.challenger);
    const Contestant defender(bout.defender);
    const std::vector<std::string> lines = Journal::linesIn(bout.journal);
    const std::set<std::string> known(lines.begin(), lines.end());
    Journal journal(bout.journal);
    std::atomic<int> wins = 0;
    inParallel(bout.games, bout.threads, [&](int number) {
        const std::string game = joined(
            {std::to_string(bout.size), bout.challenger, bout.defender, std::to_string(number)},
            "\t");
        bool hasWon = known.contains(game + "\twin");
        if (!hasWon && !known.contains(game + "\tloss")) {
            const Side side = number % 2 == 0 ? Side::First : Side::Second;
            PerSide<const Contestant *> contestants{&defender, &defender};
            contestants[side] = &challenger;
            hasWon = winnerBetween(contestants, bout.size,
                                   Random(0).branch(static_cast<std::uint64_t>(number)))
                == side;
            journal.add(game + (hasWon ? "\twin" : "\tloss"));
        }
        wins += static_cast<int>(hasWon);
    });
    return wins;
}

} // namespace gameverse::go::training
