// A game between engines, which ends as soon as its result is plain.
#pragma once

#include "core/Random.h"
#include "games/draughts/Node.h"
#include "tools/draughts/GameLog.h"

namespace gameverse::draughts {

template <const Rules &Law>
class QuickGame {
public:
    /// Some games must go on past a large lead, if the weights are to learn what it is worth.
    explicit QuickGame(bool trustsLeads) : m_trustsLeads(trustsLeads) {}

    bool isOver() const { return m_isOver; }
    Side mover() const { return m_node.mover(); }
    const PlayedGame &record() const { return m_record; }

    /// With noise, the move is one for variety, and has no score.
    template <class Player>
    void advance(Player &player, std::uint64_t positions, int noise, Random &random)
    {
        const MoveList<Law> moves = m_node.moves();
        Ply ply{.score = Ply::forced};
        if (moves.size() > 1) {
            const auto found =
                player.search(m_node, m_past, positions, noise, Random(random.next()));
            ply = {
                static_cast<std::uint16_t>(std::ranges::find(moves, found.move()) - moves.begin()),
                noise > 0 ? Ply::strayed : static_cast<std::int16_t>(found.score())};
        }
        if (ply.hasScore())
            noteScore(ply.score);
        m_record.plies.push_back(ply);
        m_past.push_back(m_node.hash());
        m_node = m_node.after(moves.begin()[ply.choice]);
        if (m_node.reversiblePlies() == 0)
            m_past.clear();
        if (const std::optional<int> result = judge()) {
            m_record.result = *result;
            m_isOver = true;
        }
    }

private:
    int forFirst(int score) const { return mover() == Side::First ? score : -score; }

    /// Takes the mover's score. A quick search can neither catch a flying king nor keep one safe,
    /// so the count of pieces decides those endings: a lead of three wins, and less needs numbers.
    void noteScore(int score)
    {
        constexpr int decisiveLead = 330;
        constexpr int slightLead = 20;
        const auto [own, other, kings, mover] = m_node.board();
        const Bits leader = score > 0 ? own : other;
        const Bits defender = score > 0 ? other : own;
        const int lead = std::abs(score);
        bool isWon = lead >= decisiveLead;
        bool isLevel = lead <= slightLead && (leader & kings) != 0 && (defender & kings) != 0
            && countOf(own | other) <= Law.size;
        if (Law.kingsFly && (defender & kings) != 0 && lead < largestLead) {
            const bool isFarAhead = countOf(leader) >= countOf(defender) + 3;
            isWon = isFarAhead && (leader & kings) != 0 && lead >= decisiveLead / 3;
            isLevel = isLevel || (!isFarAhead && countOf(leader) <= 4);
        }
        const int sign = forFirst(score > 0 ? 1 : -1);
        m_leadingPlies = isWon ? sign * (std::max(0, sign * m_leadingPlies) + 1) : 0;
        m_levelPlies = isLevel ? m_levelPlies + 1 : 0;
    }

    std::optional<int> judge() const
    {
        if (!canMove<Law>(m_node.board()))
            return forFirst(-1);
        if (m_node.pliesToDraw() <= 0 || std::ranges::count(m_past, m_node.hash()) >= 2
            || m_levelPlies >= 8)
            return 0;
        if (const auto tabled = m_node.tabledResult())
            return forFirst(tabled->sign);
        if (m_trustsLeads && std::abs(m_leadingPlies) >= 4)
            return m_leadingPlies > 0 ? 1 : -1;
        return std::nullopt;
    }

    Node<Law> m_node{Board::start(Law), {}};
    std::vector<std::uint64_t> m_past;
    PlayedGame m_record;
    int m_leadingPlies = 0; ///< Negative for the second side.
    int m_levelPlies = 0;
    bool m_trustsLeads;
    bool m_isOver = false;
};

} // namespace gameverse::draughts
