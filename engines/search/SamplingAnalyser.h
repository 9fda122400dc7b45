// The analyser of a game of chance. It samples each move's future in rounds that double in size,
// and works it out exactly once the end is near. A report's depth is the number of its round.
#pragma once

#include "core/Analyser.h"
#include "search/Expectimax.h"
#include "search/MonteCarlo.h"
#include "search/ShareOut.h"

#include <deque>
#include <span>

namespace gameverse {

/// `Playout` is a heuristic for MonteCarlo, and `Ending` one for Expectimax.
template <BoardGame Game, class Playout, class Ending>
class SamplingAnalysis {
public:
    SamplingAnalysis(const Game &game, const AnalysisRequest &request, bool isNearTheEnd)
        : m_game(game)
        , m_mover(*moverOf(game.turn()))
        , m_request(request)
        , m_isNearTheEnd(isNearTheEnd)
    {
        for (const Move move : game.legalMoves()) {
            m_ranked.push_back(&m_choices.emplace_back(move, Random(m_choices.size())));
            settleAtOnce(m_choices.back());
        }
        m_wanted = std::min(m_ranked.size(), static_cast<std::size_t>(std::max(request.lines, 1)));
        m_threads = std::clamp(request.threads, 1, static_cast<int>(m_ranked.size()));
        for (int worker = 0; isNearTheEnd && worker < m_threads; ++worker)
            m_endings.emplace_back(Budget(request.stop));
    }

    void run(const AnalysisListener &listener)
    {
        for (int round = 1; round <= lastRound; ++round) {
            shareOut(m_ranked.size(), m_threads, [&](std::size_t place, std::size_t worker) {
                // The moves that may be shown get most of the work.
                const std::size_t leaders =
                    std::max(m_wanted + 3, 2 * static_cast<std::size_t>(m_threads));
                const std::uint64_t positions = (place < leaders ? 8 : 1) * (firstSlice << round);
                if (m_isNearTheEnd)
                    solve(*m_ranked[place], m_endings[worker], positions);
                // There must be something to report, so the first round cannot be stopped.
                sample(*m_ranked[place],
                       Budget(round == 1 ? std::stop_token() : m_request.stop, positions));
            });
            std::ranges::stable_sort(m_ranked, std::greater(), &Choice::rank);
            const bool wasCutShort = round > 1 && m_request.stop.stop_requested();
            listener(reportAt(wasCutShort ? round - 1 : round));
            if (m_request.stop.stop_requested() || isSettled())
                return;
        }
    }

private:
    using Move = typename Game::Move;
    using Exact = Expectimax<Game, Ending>;

    static constexpr std::uint64_t firstSlice = 128;
    /// By then the samples have nothing left to tell, and their counts would soon overflow.
    static constexpr int lastRound = 20;
    static constexpr std::size_t nodesOfTree = 160'000; // 2 MB.

    /// Apart, so that no two threads write to one cache line.
    struct alignas(128) Choice {
        Choice(Move first, Random random) : move(first), tree(Budget(), random, nodesOfTree) {}

        Move move;
        MonteCarlo<Game, Playout> tree;
        std::optional<Move> reply;
        float share = 0.5F; ///< The mover's, of the result.
        bool isExact = false;
        std::optional<Forecast> forecast;
        std::uint64_t positions = 0;

        /// Of equal moves, one that needs no luck or ends sooner is the better win and worse loss.
        std::pair<float, int> rank() const
        {
            const int sureness = static_cast<int>(forecast.has_value())
                + static_cast<int>(forecast && forecast->movesToWin);
            if (share == 0)
                return {share, -sureness};
            return {share, sureness};
        }
    };

    /// Sees a move that ends the game, or lets the next one win it.
    void settleAtOnce(Choice &choice) const
    {
        Game last = after(m_game, choice.move);
        int plies = 1;
        if (last.turn() == turnOf(opposite(m_mover))) {
            for (const Move reply : last.legalMoves()) {
                if (!choice.reply && after(last, reply).result() == winFor(opposite(m_mover)))
                    choice.reply = reply;
            }
        }
        if (choice.reply) {
            last.play(*choice.reply);
            ++plies;
        }
        choice.isExact = last.turn() == Turn::None;
        if (const auto winner = winnerOf(last.result())) {
            choice.forecast = Forecast::decidedIn(plies, m_mover, *winner);
            choice.share = winner == m_mover ? 1 : 0;
        } else if (choice.isExact) {
            choice.forecast = Forecast{Result::Draw};
        }
    }

    void solve(Choice &choice, Exact &ending, std::uint64_t positions) const
    {
        if (choice.isExact)
            return;
        const std::uint64_t before = ending.budget().spent();
        ending.budget().setLimit(before + positions);
        Budget::attempt([&] {
            const Game next = after(m_game, choice.move);
            const auto prospects = ending.prospectsOf(next).seenBy(m_mover);
            choice.reply = moverOf(next.turn())
                ? std::optional(ending.bestMove(next, next.legalMoves()))
                : std::nullopt;
            choice.share = (prospects.average + 1) / 2;
            choice.isExact = true;
            if (prospects.lucky == prospects.unlucky)
                choice.forecast = Forecast{Exact::resultOf(prospects.lucky, m_mover)};
        });
        choice.positions += ending.budget().spent() - before;
    }

    void sample(Choice &choice, Budget budget) const
    {
        if (choice.isExact)
            return;
        const Game next = after(m_game, choice.move);
        choice.tree.budget() = std::move(budget);
        choice.tree.grow(next, m_mover);
        choice.positions += choice.tree.budget().spent();
        // Only a proof may claim a certain result.
        choice.share = std::clamp(choice.tree.share(), 0.001F, 0.999F);
        if (moverOf(next.turn()))
            choice.reply = choice.tree.mostTried(next);
    }

    bool isSettled() const
    {
        const auto isExact = [](const Choice *choice) { return choice->isExact; };
        const Choice &last = *m_ranked[m_wanted - 1];
        return std::ranges::all_of(m_ranked, isExact)
            || (last.forecast && last.forecast->result == winFor(m_mover));
    }

    AnalysisReport reportAt(int depth) const
    {
        AnalysisReport report{depth};
        for (const Choice &choice : m_choices)
            report.positions += choice.positions;
        for (const Choice *choice : std::span(m_ranked).first(m_wanted)) {
            const int chances = static_cast<int>(std::lround(100 * choice->share));
            AnalysedLine line{{notationOf(m_game, choice->move)},
                              choice->forecast,
                              choice->forecast ? chances : std::clamp(chances, 1, 99)};
            if (choice->reply)
                line.moves.push_back(notationOf(after(m_game, choice->move), *choice->reply));
            report.lines.push_back(std::move(line));
        }
        return report;
    }

    const Game &m_game;
    Side m_mover;
    const AnalysisRequest &m_request;
    bool m_isNearTheEnd;
    std::size_t m_wanted = 1;
    int m_threads = 1;
    std::deque<Choice> m_choices;
    std::vector<Choice *> m_ranked; ///< The best first.
    std::deque<Exact> m_endings;    ///< One for each thread.
};

/// It tries for exact results where there are no more than `movesOfEnding`.
template <BoardGame Game, class Playout, class Ending>
Analyser samplingAnalyser(int movesOfEnding)
{
    return [movesOfEnding](const Position &position, const AnalysisRequest &request,
                           const AnalysisListener &listener) {
        const Game &game = position.as<Game>();
        SamplingAnalysis<Game, Playout, Ending>(game, request,
                                                std::ssize(game.legalMoves()) <= movesOfEnding)
            .run(listener);
    };
}

} // namespace gameverse
