#include "console/UciSearch.h"

#include "console/Alarm.h"

namespace gameverse::console {
namespace {

std::string writtenScore(int score)
{
    if (!scores::isDecided(score))
        return "cp " + std::to_string(score);
    const int moves = (scores::pliesToEnd(score) + 1) / 2;
    return "mate " + std::to_string(score > 0 ? moves : -moves);
}

} // namespace

UciSearch::UciSearch(chess::Chess game, const LevelPlan &level, UciLimits limits, Random random,
                     Speaker say)
    : m_game(std::move(game))
    , m_limits(std::move(limits))
    , m_say(std::move(say))
    , m_thread(&UciSearch::run, this, m_limits.appliedTo(level.level, level.strength), random)
{}

UciSearch::~UciSearch()
{
    if (m_limits.isInfinite)
        stop();
    m_thread.join();
}

void UciSearch::run(const Strength &strength, Random random)
{
    const bool isTimed = m_limits.deadline && !m_limits.isInfinite;
    const std::jthread alarm =
        isTimed ? alarmAt(m_start + *m_limits.deadline, m_stop) : std::jthread();
    const std::string move = bestMove(strength, random);
    if (m_limits.isInfinite)
        sleepUntilStopped(m_stop.get_token());
    m_say("bestmove " + move);
}

std::string UciSearch::bestMove(const Strength &strength, Random random)
{
    const int choices = chess::countMoves(m_game.board());
    if (choices == 0) {
        m_say(m_game.board().isInCheck() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
        return "0000";
    }
    SearchContext thinking{random, m_stop.get_token()};
    std::optional<std::uint64_t> reported;
    const auto finding = chess::findMove(m_game, strength, thinking, [&](const auto &soFar) {
        report(soFar);
        reported = soFar.positions;
        return !m_limits.lastDeepening || (choices > 1 && elapsed() < *m_limits.lastDeepening);
    });
    if (reported != finding.positions)
        report(finding);
    return finding.line.front().notation();
}

void UciSearch::report(const SearchResult<chess::Move> &finding) const
{
    const auto milliseconds = static_cast<std::uint64_t>(elapsed().count());
    std::string line = "info depth " + std::to_string(finding.depth) + " score "
        + writtenScore(finding.score) + " nodes " + std::to_string(finding.positions) + " nps "
        + std::to_string(finding.positions * 1000 / std::max<std::uint64_t>(milliseconds, 1))
        + " time " + std::to_string(milliseconds) + " pv";
    for (const chess::Move move : finding.line)
        line += ' ' + move.notation();
    m_say(line);
}

UciLimits::Time UciSearch::elapsed() const
{
    return std::chrono::duration_cast<UciLimits::Time>(Clock::now() - m_start);
}

} // namespace gameverse::console
