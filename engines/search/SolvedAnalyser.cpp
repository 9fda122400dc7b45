#include "search/SolvedAnalyser.h"

#include "search/ShareOut.h"

namespace gameverse {
namespace {

/// A draw by repetition may be put off for very long.
constexpr std::size_t longestDraw = 42;

class SolvedAnalysis {
public:
    SolvedAnalysis(const Position &position, const AnalysisRequest &request,
                   const std::function<Oracle(const std::stop_token &)> &makeOracle)
        : m_position(position)
        , m_mover(*moverOf(position.turn()))
        , m_wanted(static_cast<std::size_t>(std::max(request.lines, 1)))
        , m_threads(std::clamp(request.threads, 1, static_cast<int>(position.legalMoves().size())))
    {
        for (int worker = 0; worker < m_threads; ++worker)
            m_oracles.push_back(makeOracle(request.stop));
    }

    void run(const AnalysisListener &listener)
    {
        rankMoves();
        listener(report());
        shareOut(m_lines.size(), m_threads, [this](std::size_t line, std::size_t worker) {
            playOut(m_lines[line], m_oracles[worker]);
        });
        if (const AnalysisReport whole = report(); whole.depth > 1)
            listener(whole);
    }

private:
    void rankMoves()
    {
        const Advice best = m_oracles.front().advise(m_position);
        m_lines.push_back(lineOf(best.move, best.forecast));
        if (m_wanted == 1)
            return;
        for (const LegalMove &move : m_position.legalMoves()) {
            if (move.notation != best.move)
                m_lines.push_back({{move.notation}});
        }
        shareOut(m_lines.size() - 1, m_threads, [this](std::size_t other, std::size_t worker) {
            const std::string move = m_lines[other + 1].moves.front();
            m_lines[other + 1] = lineOf(move, forecastAfter(move, m_oracles[worker]));
        });
        // A move that a stop has left unsolved is still no better than the best.
        for (AnalysedLine &line : m_lines) {
            if (best.forecast && !line.forecast)
                line.chances = std::min(line.chances, m_lines.front().chances);
        }
        std::ranges::stable_sort(m_lines, std::greater(), rankOf);
        m_lines.resize(std::min(m_wanted, m_lines.size()));
    }

    std::optional<Forecast> forecastAfter(const std::string &move, const Oracle &oracle) const
    {
        const Position next = after(m_position, move);
        std::optional<Forecast> forecast;
        if (next.turn() != Turn::None)
            forecast = oracle.advise(next).forecast;
        else if (const Result result = next.outcome().result; result == Result::Draw)
            forecast = Forecast{result};
        else
            forecast = Forecast{result, 0};
        if (forecast && forecast->movesToWin && forecast->result == winFor(m_mover))
            ++*forecast->movesToWin;
        return forecast;
    }

    AnalysedLine lineOf(const std::string &move, std::optional<Forecast> forecast) const
    {
        AnalysedLine line{{move}, forecast};
        if (const auto winner = forecast ? winnerOf(forecast->result) : std::nullopt)
            line.chances = winner == m_mover ? 100 : 0;
        return line;
    }

    /// Higher for quicker wins and slower losses.
    static std::pair<int, int> rankOf(const AnalysedLine &line)
    {
        const int moves = line.forecast ? line.forecast->movesToWin.value_or(0) : 0;
        return {line.chances, line.chances == 0 ? moves : -moves};
    }

    void playOut(AnalysedLine &line, const Oracle &oracle) const
    {
        Position position = after(m_position, line.moves.front());
        while (line.forecast && position.turn() != Turn::None
               && (line.forecast->result != Result::Draw || line.moves.size() < longestDraw)) {
            const Advice advice = oracle.advise(position);
            if (!advice.forecast)
                return;
            line.moves.push_back(advice.move);
            position = after(position, advice.move);
        }
    }

    AnalysisReport report() const
    {
        AnalysisReport report{.lines = m_lines};
        for (const AnalysedLine &line : m_lines)
            report.depth = std::max(report.depth, static_cast<int>(line.moves.size()));
        for (const Oracle &oracle : m_oracles)
            report.positions += oracle.positionsSearched();
        return report;
    }

    const Position &m_position;
    Side m_mover;
    std::size_t m_wanted;
    int m_threads;
    std::vector<Oracle> m_oracles;
    std::vector<AnalysedLine> m_lines;
};

} // namespace

Analyser solvedAnalyser(std::function<Oracle(const std::stop_token &)> makeOracle)
{
    return [makeOracle = std::move(makeOracle)](const Position &position,
                                                const AnalysisRequest &request,
                                                const AnalysisListener &listener) {
        SolvedAnalysis(position, request, makeOracle).run(listener);
    };
}

Analyser solvedAnalyser(const Adviser &perfect)
{
    return solvedAnalyser([perfect](const std::stop_token &stop) {
        const auto asked = std::make_shared<std::uint64_t>(0);
        return Oracle{[=](const Position &position) {
                          ++*asked;
                          return perfect(position, {Random(0), stop});
                      },
                      [asked] { return *asked; }};
    });
}

} // namespace gameverse
