// The analyser of a small game in which the sides take turns and nothing is left to chance.
#pragma once

#include "core/Analyser.h"
#include "search/LineSearch.h"
#include "search/ShareOut.h"

namespace gameverse {

template <BoardGame Game, class Heuristic>
class DeepeningAnalysis {
public:
    DeepeningAnalysis(const Game &game, const AnalysisRequest &request, int clearLead)
        : m_game(game)
        , m_stop(request.stop)
        , m_clearLead(clearLead)
        , m_workers(static_cast<std::size_t>(std::max(request.threads, 1)), {Search(m_table)})
    {
        for (const auto move : Heuristic::orderedMoves(game))
            m_lines.push_back({{move}});
        m_wanted = std::min(m_lines.size(), static_cast<std::size_t>(std::max(request.lines, 1)));
    }

    /// Reports each depth. Once stopped, it reports the last again with the full count.
    void run(const AnalysisListener &listener)
    {
        bool goesOn = true;
        while (goesOn) {
            const std::uint64_t before = m_positions;
            goesOn = deepen();
            if (m_positions > before)
                listener(report());
        }
    }

private:
    using Search = LineSearch<Game, Heuristic>;
    using Line = RootLine<typename Game::Move>;

    /// Apart, so that no two threads write to one cache line.
    struct alignas(128) Worker {
        Search search;
    };

    /// Every thread searches the next depth, and the first to finish stops the others. False if
    /// there is no reason to go on.
    bool deepen()
    {
        constexpr std::uint64_t worthThreads = 50'000;
        const std::size_t threads = m_positions < worthThreads ? 1 : m_workers.size();
        std::stop_source
            finished; // NOLINT(misc-const-correctness): only libstdc++ stops a const one.
        const std::stop_callback relay(m_stop, [&] { finished.request_stop(); });
        std::optional<typename Search::Lines> deeper;
        std::atomic_flag isClaimed;
        shareOut(threads, static_cast<int>(threads), [&](std::size_t job, std::size_t /*worker*/) {
            Search &search = m_workers[job].search;
            // There must be something to report, so the first ply cannot be stopped.
            search.budget() = Budget(m_depth == 0 ? std::stop_token() : finished.get_token());
            Budget::attempt([&] {
                auto lines = search.rank(m_game, m_lines, m_wanted, m_depth + 1);
                if (!isClaimed.test_and_set())
                    deeper = std::move(lines);
                finished.request_stop();
            });
            m_positions += search.budget().spent();
        });
        if (!deeper)
            return false;
        const int earlier = m_lines.front().score;
        m_lines = std::move(*deeper);
        const int later = m_lines.front().score;
        const bool areGuesses = std::max(std::abs(earlier), std::abs(later)) < outcomes::decisive;
        m_swing = m_depth > 0 && areGuesses ? later - earlier : 0;
        return ++m_depth < Search::deepest && !std::ranges::all_of(m_lines, &Line::isSettled);
    }

    AnalysisReport report() const
    {
        AnalysisReport report{m_depth, m_positions};
        for (const Line &line : std::span(m_lines).first(m_wanted)) {
            AnalysedLine &told = report.lines.emplace_back(judged(line));
            Game played = m_game;
            for (const auto move : line.moves) {
                told.moves.push_back(notationOf(played, move));
                played.play(move);
            }
        }
        return report;
    }

    AnalysedLine judged(const Line &line) const
    {
        const bool isDecided = std::abs(line.score) >= outcomes::decisive;
        if (!isDecided && !line.isSettled)
            return {.chances = chancesOf(line.score)};
        AnalysedLine told{.forecast = Forecast{Result::Draw}};
        const Side mover = *moverOf(m_game.turn());
        const Side winner = line.score > 0 ? mover : opposite(mover);
        if (isDecided) {
            told.forecast = line.isSettled && !CountsPoints<Game>
                ? Forecast::decidedIn(outcomes::win - std::abs(line.score), mover, winner)
                : Forecast{winFor(winner)};
            told.chances = winner == mover ? 100 : 0;
        }
        if (CountsPoints<Game> && line.isSettled)
            told.lead = 100 * (line.score - (told.chances - 50) / 50 * outcomes::win);
        return told;
    }

    int chancesOf(int score) const
    {
        // Whoever moved last in a search looks better off, so two depths are averaged. A proven
        // draw is not moved by that, and the lines on either side must not pass it.
        const auto isDraw = [](const Line &line) { return line.isSettled && line.score == 0; };
        const bool showsDraw = std::ranges::any_of(std::span(m_lines).first(m_wanted), isDraw);
        const std::int64_t steady = showsDraw ? score : score - m_swing / 2;
        return static_cast<int>(50 + 50 * steady / (std::abs(steady) + m_clearLead));
    }

    const Game &m_game;
    std::stop_token m_stop;
    int m_clearLead;
    SharedTable m_table;
    std::vector<Worker> m_workers;
    typename Search::Lines m_lines;
    std::size_t m_wanted = 1;
    int m_depth = 0;
    int m_swing = 0; ///< Of the best score, from the depth before.
    std::atomic<std::uint64_t> m_positions = 0;
};

/// All that may be said while pieces are hidden: that the first few moves can be played.
inline AnalysisReport reportOfNothing(const Position &position, int lines)
{
    AnalysisReport report;
    for (const LegalMove &move : position.legalMoves()) {
        if (std::ssize(report.lines) < std::max(lines, 1))
            report.lines.push_back({{move.notation}});
    }
    return report;
}

/// `clearLead` is the heuristic's score at which the chances are 75 in 100. Where pieces are hidden
/// it judges only a Position::revealed().
template <BoardGame Game, class Heuristic = NoHeuristic>
Analyser deepeningAnalyser(int clearLead = 1)
{
    return [clearLead](const Position &position, const AnalysisRequest &request,
                       const AnalysisListener &listener) {
        if (HidesPieces<Game> && std::ranges::any_of(position.view().cells, &CellView::hidden))
            listener(reportOfNothing(position, request.lines));
        else
            DeepeningAnalysis<Game, Heuristic>(position.as<Game>(), request, clearLead)
                .run(listener);
    };
}

} // namespace gameverse
