#include "console/UciSearch.h"

#include "console/Alarm.h"
#include "games/chess/Opponents.h"

namespace gameverse::console {
namespace {

std::string writtenScore(int score)
{
    if (!scores::isDecided(score))
        return "cp " + std::to_string(score);
    const int moves = (scores::pliesToEnd(score) + 1) / 2;
    return "mate " + std::to_string(score > 0 ? moves : -moves);
}

/// What it gives once stopped means nothing.
std::uint64_t countUntilStopped(const chess::Board &board, int depth, const std::stop_token &stop)
{
    constexpr int quickDepth = 4;
    if (depth <= quickDepth)
        return chess::countSequences(board, depth);
    std::uint64_t count = 0;
    for (const chess::Move move : chess::legalMovesOf(board))
        count += stop.stop_requested() ? 0 : countUntilStopped(board.after(move), depth - 1, stop);
    return count;
}

} // namespace

UciSearch::UciSearch(chess::Chess game, UciSettings settings, UciLimits limits, Speaker say)
    : m_game(std::move(game))
    , m_settings(settings)
    , m_limits(std::move(limits))
    , m_say(std::move(say))
{}

void UciSearch::run(chess::Engine &engine, const std::stop_source &stop)
{
    m_start = Clock::now();
    if (m_limits.perftDepth)
        return divide(*m_limits.perftDepth, stop.get_token());
    const bool isTimed = m_limits.deadline && !m_limits.isInfinite;
    const std::jthread alarm =
        isTimed ? alarmAt(m_start + *m_limits.deadline, stop) : std::jthread();
    const std::string move = bestMove(engine, stop.get_token());
    if (m_limits.isInfinite)
        sleepUntilStopped(stop.get_token());
    m_say("bestmove " + move);
}

SearchOrder UciSearch::order() const
{
    const bool isStrongest = m_settings.skill == fullSkill;
    Strength strength = chess::player().strengthIn(m_game, m_settings.skill);
    if (isStrongest && (!m_settings.seed || m_limits.isInfinite || m_settings.lines > 1))
        strength.noise = 0;
    return {m_limits.appliedTo(strength, isStrongest), m_settings.lines,
            isStrongest ? m_settings.threads : 1};
}

std::string UciSearch::bestMove(chess::Engine &engine, const std::stop_token &stop) const
{
    const int choices = chess::countMoves(m_game.board());
    if (choices == 0) {
        m_say(m_game.board().isInCheck() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
        return "0000";
    }
    // A weaker level is as strong as its rating only if it begins each move afresh, and its
    // oversights must not stay in the table for a later search at full strength.
    const bool startsAfresh = m_settings.skill < fullSkill;
    if (startsAfresh)
        engine.forget();
    const Random random = Random(m_settings.seed.value_or(0)).branch(m_game.board().hash());
    std::optional<std::uint64_t> reported;
    const auto found = engine.search(m_game, order(), {random, stop}, [&](const auto &soFar) {
        report(soFar);
        reported = soFar.positions;
        return !m_limits.lastDeepening || (choices > 1 && elapsed() < *m_limits.lastDeepening);
    });
    if (reported != found.positions)
        report(found);
    if (startsAfresh)
        engine.forget();
    return found.move().notation();
}

void UciSearch::report(const SearchResult<chess::Move> &found) const
{
    const auto milliseconds = static_cast<std::uint64_t>(elapsed().count());
    int place = 0;
    for (const auto &[moves, score] : found.lines) {
        std::string line = "info depth " + std::to_string(found.depth);
        if (m_settings.lines > 1)
            line += " multipv " + std::to_string(++place);
        line += " score " + writtenScore(score) + " nodes " + std::to_string(found.positions)
            + " nps "
            + std::to_string(found.positions * 1000 / std::max<std::uint64_t>(milliseconds, 1))
            + " time " + std::to_string(milliseconds) + " pv";
        for (const chess::Move move : moves)
            line += ' ' + move.notation();
        m_say(line);
    }
}

/// Perft move by move, in the form that tools for comparing generators read.
void UciSearch::divide(int depth, const std::stop_token &stop) const
{
    std::uint64_t total = 0;
    for (const chess::Move move : chess::legalMovesOf(m_game.board())) {
        const std::uint64_t count = countUntilStopped(m_game.board().after(move), depth - 1, stop);
        if (stop.stop_requested())
            return m_say("info string go perft was stopped before its count was whole");
        m_say(move.notation() + ": " + std::to_string(count));
        total += count;
    }
    m_say("\nNodes searched: " + std::to_string(total));
}

UciLimits::Time UciSearch::elapsed() const
{
    return std::chrono::duration_cast<UciLimits::Time>(Clock::now() - m_start);
}

} // namespace gameverse::console
