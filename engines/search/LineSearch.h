// One thread's part in analysing a small game without chance: an alpha-beta search that keeps the
// best several lines, and shares a table with the other threads.
#pragma once

#include "search/Budget.h"
#include "search/Outcomes.h"
#include "search/SharedTable.h"

#include <algorithm>
#include <span>

namespace gameverse {

/// A heuristic that can tell, without search, that best play draws.
template <class Heuristic, class Game>
concept KnowsDraws = requires(const Game &game) {
    {
        Heuristic::isDrawn(game)
    } -> std::same_as<bool>;
};

template <class Move>
struct RootLine {
    std::vector<Move> moves;
    int score = 0;          ///< As in Outcomes.h, or the heuristic's.
    bool isSettled = false; ///< No deeper search would change it.
};

template <BoardGame Game, class Heuristic>
class LineSearch {
public:
    using Move = typename Game::Move;
    using Lines = std::vector<RootLine<Move>>;

    static constexpr int deepest = 200;

    explicit LineSearch(SharedTable &table) : m_table(table) {}

    Budget &budget() { return m_budget; }

    /// Takes a line for each move, the best first, and gives them back as they stand at that depth.
    /// The scores of all but the first `wanted` are upper bounds, and such a line is settled if it
    /// can never overtake those. Call it inside Budget::attempt().
    Lines rank(const Game &game, const Lines &earlier, std::size_t wanted, int depth)
    {
        Lines lines;
        for (const RootLine<Move> &old : earlier) {
            const bool isFull = lines.size() >= wanted;
            const int bar = isFull ? lines[wanted - 1].score : -outcomes::infinity;
            const Move move = old.moves.front();
            const std::uint64_t guessesBefore = m_guesses;
            RootLine<Move> line;
            line.score =
                scoreOf(game, move, {depth, 0, bar, outcomes::infinity}, isFull, line.moves);
            line.moves.insert(line.moves.begin(), move);
            // Every sooner end than one within the depth has been seen.
            line.isSettled = m_guesses == guessesBefore
                || (!CountsPoints<Game>
                    && outcomes::win - std::abs(std::max(line.score, bar)) <= depth);
            const auto place =
                std::ranges::upper_bound(lines, line.score, std::greater(), &RootLine<Move>::score);
            lines.insert(place, std::move(line));
        }
        return lines;
    }

private:
    static constexpr bool remembers = HashesPositions<Heuristic, Game>;
    static constexpr std::uint8_t toTheEnd = deepest + 1;
    /// A smaller search is not worth telling the other threads of.
    static constexpr int depthToShare = 4;
    static constexpr std::size_t mostMoves = 256;

    struct Task {
        int depth; ///< Still to go.
        int ply;   ///< Gone, from the root.
        int alpha;
        int beta;

        bool needsLine() const { return beta > alpha + 1; }
    };

    /// For its mover. A later move is most often no better, and `scouts` tries to show that first.
    int scoreOf(const Game &game, Move move, Task task, bool scouts, std::vector<Move> &line)
    {
        const Side side = *moverOf(game.turn());
        const Game next = after(game, move);
        const auto within = [&](int alpha, int beta) {
            line.clear();
            m_budget.spend();
            if (next.result() != Result::Ongoing)
                return outcomes::scoreOf(side, next, task.ply + 1);
            if constexpr (KnowsDraws<Heuristic, Game>) {
                if (Heuristic::isDrawn(next))
                    return 0;
            }
            if (task.depth == 1) {
                ++m_guesses;
                return Heuristic::score(next, side);
            }
            return -search(next, {task.depth - 1, task.ply + 1, -beta, -alpha}, line);
        };
        if (scouts && task.needsLine() && task.depth > 1) {
            const int score = within(task.alpha, task.alpha + 1);
            if (score <= task.alpha || score >= task.beta)
                return score;
        }
        return within(task.alpha, task.beta);
    }

    int search(const Game &game, Task task, std::vector<Move> &line)
    {
        if constexpr (remembers) {
            const std::uint64_t hash = Heuristic::hash(game);
            const auto known = m_table.find(hash);
            if (known && known->depth >= task.depth && !task.needsLine()) {
                const int score = movedAway(known->score, task.ply);
                if (score >= task.beta ? known->isLowerBound : known->isUpperBound) {
                    m_guesses += known->depth == toTheEnd ? 0U : 1U;
                    return score;
                }
            }
            const std::uint64_t guessesBefore = m_guesses;
            const std::uint64_t spentBefore = m_budget.spent();
            const auto [score, move] =
                bestOf(game, task, known ? known->bestMove : mostMoves, line);
            m_table.store(
                hash,
                {movedAway(score, -task.ply),
                 m_guesses == guessesBefore ? toTheEnd : static_cast<std::uint8_t>(task.depth),
                 score > task.alpha, score < task.beta, static_cast<std::uint8_t>(move)},
                m_budget.spent() - spentBefore);
            return score;
        } else {
            return bestOf(game, task, mostMoves, line).first;
        }
    }

    /// The best score, and the place of its move among the position's.
    std::pair<int, std::size_t> bestOf(const Game &game, Task task, std::size_t likeliest,
                                       std::vector<Move> &line)
    {
        auto &merit = m_merit[*moverOf(game.turn())];
        const auto listed = Heuristic::orderedMoves(game);
        // Left as they are, since filling them would take longer than most searches.
        std::array<Candidate, mostMoves> candidates; // NOLINT(*-member-init)
        std::size_t count = 0;
        for (const Move move : listed) {
            candidates[count] = {count == likeliest ? topMerit : merit[slotOf(move)], count};
            ++count;
        }

        const bool needsLine = task.needsLine();
        std::pair best{-outcomes::infinity, std::size_t{0}};
        std::vector<Move> sequel;
        for (std::size_t tried = 0; tried < count;) {
            Candidate &candidate = bestFirst(std::span(candidates).subspan(tried, count - tried));
            const Move move = *std::next(listed.begin(), static_cast<int>(candidate.place));
            const std::uint64_t shared = tried > 0 ? hashToShare(game, move, task.depth) : 0;
            if (shared != 0 && candidate.merit != putOff && m_table.isBusy(shared)) {
                candidate.merit = putOff;
                continue;
            }
            if (shared != 0)
                m_table.setBusy(shared, true);
            const int score = scoreOf(game, move, task, tried++ > 0, sequel);
            if (shared != 0)
                m_table.setBusy(shared, false);
            if (score <= best.first)
                continue;
            best = {score, candidate.place};
            if (needsLine) {
                line.assign(1, move);
                line.insert(line.end(), sequel.begin(), sequel.end());
            }
            if (score >= task.beta
                || (!CountsPoints<Game> && score == outcomes::win - task.ply - 1)) {
                merit[slotOf(move)] += std::int64_t{task.depth} * task.depth;
                break;
            }
            task.alpha = std::max(task.alpha, score);
        }
        return best;
    }

    struct Candidate {
        std::int64_t merit;
        std::size_t place;
    };

    static constexpr std::int64_t topMerit = std::numeric_limits<std::int64_t>::max();
    static constexpr std::int64_t putOff = -1;

    static Candidate &bestFirst(std::span<Candidate> candidates)
    {
        std::swap(candidates.front(), *std::ranges::max_element(candidates, {}, &Candidate::merit));
        return candidates.front();
    }

    /// Zero if the other threads need not know of the search after that move.
    static std::uint64_t hashToShare([[maybe_unused]] const Game &game, [[maybe_unused]] Move move,
                                     [[maybe_unused]] int depth)
    {
        if constexpr (remembers)
            return depth >= depthToShare ? Heuristic::hash(after(game, move)) : 0;
        else
            return 0;
    }

    /// A win's score as seen from so many plies earlier.
    static int movedAway(int score, int plies)
    {
        if (CountsPoints<Game> || std::abs(score) < outcomes::decisive)
            return score;
        return score > 0 ? score - plies : score + plies;
    }

    SharedTable &m_table;
    Budget m_budget;
    /// Counts the scores that rest on the heuristic. A search that adds none is a proof.
    std::uint64_t m_guesses = 0;
    /// How useful each move has been in cutting searches short.
    PerSide<std::array<std::int64_t, slotCount>> m_merit;
};

} // namespace gameverse
