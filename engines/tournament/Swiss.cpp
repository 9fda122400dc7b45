#include "tournament/Swiss.h"

#include "tournament/Knockout.h"
#include "tournament/Matching.h"
#include "tournament/SideHistory.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <tuple>

namespace gameverse::swiss {
namespace {

/// Whoever is paired with this has the bye.
constexpr int nobody = -1;

struct Card {
    SideHistory sides;
    double points = 0;
    std::set<int> met;
    bool hadFreePoint = false;
};

class Pairer {
public:
    Pairer(const Pairings &earlier, std::vector<int> players)
        : m_earlier(earlier)
        , m_waiting(std::move(players))
    {
        for (const int player : m_waiting)
            m_cards.emplace(player, cardOf(player));
        std::ranges::sort(m_waiting, {},
                          [&](int player) { return std::pair(-pointsOf(player), player); });
        if (m_waiting.size() % 2 == 1)
            m_waiting.push_back(nobody);
    }

    Pairings pairings()
    {
        m_isStrict = canPair(m_waiting);
        if (!canPair(m_waiting))
            return {};
        std::optional<int> bye;
        if (m_waiting.back() == nobody)
            bye = takePartnerFor(nobody, {m_waiting.rbegin() + 1, m_waiting.rend()});

        const int round = m_earlier.empty() ? 0 : m_earlier.back().round + 1;
        Pairings games;
        const auto board = [&] { return static_cast<int>(games.size()); };
        while (!m_waiting.empty()) {
            const int top = m_waiting.front();
            games.push_back(
                seated(m_earlier, round, board(), top, takePartnerFor(top, candidatesForTop())));
        }
        if (bye)
            games.push_back(Pairing::bye(round, board(), *bye));
        return games;
    }

private:
    Card cardOf(int player) const
    {
        Card card{SideHistory(m_earlier, player)};
        for (const Pairing &game : m_earlier) {
            if (!game.has(player))
                continue;
            card.points += game.pointsOf(player);
            card.met.insert(game.rivalOf(player).value_or(nobody));
            card.hadFreePoint = card.hadFreePoint || !game.wasPlayed();
        }
        return card;
    }

    double pointsOf(int player) const { return m_cards.at(player).points; }

    bool mayMeet(int one, int other) const
    {
        const auto [low, high] = std::minmax(one, other);
        const Card &card = m_cards.at(high);
        if (card.met.contains(low))
            return false;
        return !m_isStrict
            || !(low == nobody ? card.hadFreePoint : card.sides.clashesWith(m_cards.at(low).sides));
    }

    bool canPair(const std::vector<int> &players) const
    {
        return canPairOff(players, std::bind_front(&Pairer::mayMeet, this));
    }

    /// The nearest score first, then whoever wants the other side. In a group of equal scores the
    /// top half meets the bottom half.
    std::vector<int> candidatesForTop() const
    {
        const Card &top = m_cards.at(m_waiting.front());
        const auto group = std::ranges::count_if(
            m_waiting, [&](int player) { return pointsOf(player) == top.points; });
        std::vector<int> candidates(m_waiting.begin() + 1, m_waiting.end());
        std::ranges::stable_sort(candidates, {}, [&](int player) {
            const Card &card = m_cards.at(player);
            const auto place = std::ranges::find(m_waiting, player) - m_waiting.begin();
            return std::tuple(top.points - card.points, top.sides.claim() * card.sides.claim() > 0,
                              std::abs(place - group / 2));
        });
        return candidates;
    }

    /// The first of the candidates that leaves all the others an opponent.
    int takePartnerFor(int player, const std::vector<int> &candidates)
    {
        std::erase(m_waiting, player);
        const auto found = std::ranges::find_if(candidates, [&](int candidate) {
            std::vector<int> others = m_waiting;
            std::erase(others, candidate);
            return mayMeet(player, candidate) && canPair(others);
        });
        const int partner = found != candidates.end() ? *found : candidates.front();
        std::erase(m_waiting, partner);
        return partner;
    }

    const Pairings &m_earlier;
    std::vector<int> m_waiting; // By points, and then by seed.
    std::map<int, Card> m_cards;
    /// Nobody gets a side that they must not, or a bye after a win by forfeit.
    bool m_isStrict = true;
};

} // namespace

int fewestRounds(int entrants)
{
    return knockout::roundsFor(entrants);
}

int mostRounds(int entrants)
{
    return std::min((entrants + 1) / 2, 9);
}

Pairings next(const Pairings &earlier, std::vector<int> players)
{
    return players.size() < 2 ? Pairings() : Pairer(earlier, std::move(players)).pairings();
}

} // namespace gameverse::swiss
