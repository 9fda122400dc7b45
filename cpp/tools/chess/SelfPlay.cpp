#include "tools/chess/SelfPlay.h"

#include "games/chess/Exchange.h"

namespace gameverse::chess {
namespace {

/// Most of an opening's moves keep their material, or few games would be close.
void playOpening(Chess &game, PlayedGame &record, Random &random)
{
    const int length = 6 + random.below(7);
    while (record.randomPlies < length && game.turn() != Turn::None) {
        const Move move = random.among(game.legalMoves());
        if (!exchangeYields(game.board(), move, -100) && random.chanceInHundred(80))
            continue;
        record.plies.push_back({move});
        ++record.randomPlies;
        game.play(move);
    }
}

/// Ends a game whose scores have long agreed on its result.
class Adjudicator {
public:
    /// White's half points, once they are clear.
    std::optional<int> hear(int whitesScore, std::size_t ply)
    {
        constexpr int hopeless = 700;
        constexpr int level = 8;
        m_winning = whitesScore >= hopeless ? m_winning + 1 : 0;
        m_losing = whitesScore <= -hopeless ? m_losing + 1 : 0;
        m_level = std::abs(whitesScore) <= level ? m_level + 1 : 0;
        if (std::max(m_winning, m_losing) >= 4)
            return m_winning > 0 ? 2 : 0;
        return m_level >= 12 && ply >= 60 ? std::optional(1) : std::nullopt;
    }

private:
    int m_winning = 0;
    int m_losing = 0;
    int m_level = 0;
};

} // namespace

PlayedGame playGame(PerSide<Engine *> engines, std::uint64_t positions, Random random)
{
    Chess game;
    PlayedGame record;
    playOpening(game, record, random);
    // Some games go on to the end, to teach what is won and how.
    const bool isPlayedOut = random.chanceInHundred(10);
    Adjudicator adjudicator;
    const SearchListener<Move> wantsMore = [positions](const SearchResult<Move> &soFar) {
        return soFar.positions < positions;
    };
    while (game.turn() != Turn::None) {
        const Side mover = game.board().mover();
        const auto found = engines[mover]->search(game, {{.positions = 20 * positions}},
                                                  {random.branch(record.plies.size())}, wantsMore);
        record.plies.push_back({found.move(), static_cast<std::int16_t>(found.score())});
        game.play(found.move());
        const auto verdict =
            adjudicator.hear(mover == white ? found.score() : -found.score(), record.plies.size());
        if (verdict && !isPlayedOut) {
            record.whitesHalfPoints = *verdict;
            return record;
        }
    }
    if (const auto winner = winnerOf(game.result()))
        record.whitesHalfPoints = *winner == white ? 2 : 0;
    return record;
}

} // namespace gameverse::chess
