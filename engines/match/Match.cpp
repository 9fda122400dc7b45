#include "match/Match.h"

#include "catalogue/Catalogue.h"
#include "core/Text.h"
#include "match/GameClock.h"

#include <algorithm>

namespace gameverse {
namespace {

std::optional<Message> faultInSetup(const MatchRecord &record)
{
    const GameEntry *game = findGame(record.gameKey);
    if (game == nullptr || !game->isBoardGame())
        return phrase("Match", "There is no board game called \"%1\".")
            .with(excerptOf(record.gameKey));
    if (record.variant != game->defaultVariant() && game->findVariant(record.variant) == nullptr)
        return phrase("Match", "%1 has no variant called \"%2\".")
            .with(game->name)
            .with(excerptOf(record.variant));
    if (std::ranges::find(game->formats, record.format) == game->formats.end())
        return phrase("Match", "%1 is not played as %2.")
            .with(game->name)
            .with(nameOf(record.format));
    const auto clock = record.options.find(option::clock);
    if (clock != record.options.end()
        && ((game->clocks.empty() && !record.isRefereed) || !TimeControl::read(clock->second)))
        return phrase("Match", "%1 has no clock called \"%2\".")
            .with(game->name)
            .with(excerptOf(clock->second));
    return std::nullopt;
}

Outcome outcomeOf(RoundEnding ending, Side by, const Match &match)
{
    const PerSide<SideEntry> &sides = match.sides();
    const auto loss = [&](const Message &reason) {
        return Outcome{winFor(opposite(by)), reason.with(sides[by].name)};
    };
    if (ending == RoundEnding::DrawAgreed)
        return {Result::Draw, phrase("Match", "The players agreed to a draw.")};
    if (ending == RoundEnding::Resigned)
        return loss(match.record().isRefereed ? phrase("Match", "%1 conceded.")
                                              : phrase("Match", "%1 resigned."));
    if (ending == RoundEnding::Abandoned)
        return loss(phrase("Match", "%1 lost the connection and did not come back in time."));
    if (ending == RoundEnding::Stalled)
        return loss(phrase("Match", "%1 was warned, and still did not move."));
    if (match.position().canStillWin(opposite(by)))
        return loss(phrase("Match", "%1 ran out of time."));
    return {Result::Draw,
            phrase("Match", "%1 ran out of time, but %2 has too little left to win.")
                .with(sides[by].name)
                .with(sides[opposite(by)].name)};
}

} // namespace

Match::Match(const GameEntry &game, std::string_view variant, MatchFormat format,
             std::uint64_t seed)
    : Match(game,
            {.gameKey = std::string(game.key),
             .variant = std::string(variant),
             .format = format,
             .seed = seed},
            game.start(variant))
{}

Match::Match(const GameEntry &game, MatchRecord setup, const Position &first)
    : m_game(&game)
    , m_record(std::move(setup))
    , m_first(first)
    , m_position(first)
{
    m_record.rounds.assign(1, {});
    m_record.ending = RoundEnding::None;
    m_record.quitter.reset();
}

std::variant<Match, Refusal> Match::fromRecord(const MatchRecord &record)
{
    if (const auto fault = faultInSetup(record))
        return Refusal{*fault};

    const GameEntry &game = *findGame(record.gameKey);
    GameSetup setup{record.variant, record.startPosition, record.options};
    setup.options.erase(option::clock);
    const std::variant<Position, Refusal> first = game.startAt(setup);
    if (const auto *refusal = std::get_if<Refusal>(&first))
        return *refusal;

    Match match(game, record, std::get<Position>(first));
    int roundNumber = 0;
    for (const std::vector<std::string> &round : record.rounds) {
        match.startNextRound();
        if (match.roundNumber() != ++roundNumber)
            return Refusal{
                phrase("Match", "Round %1 cannot follow the one before it.").with(roundNumber)};
        for (const std::string &step : round) {
            if (const auto refusal = match.playStep(step)) {
                const int stepNumber = static_cast<int>(match.m_steps.size()) + 1;
                return Refusal{phrase("Match", "Round %1, step %2: %3")
                                   .with(roundNumber)
                                   .with(stepNumber)
                                   .with(refusal->reason)};
            }
        }
    }
    match.drawChanceSteps();
    if (record.quitter)
        match.endBy(*record.quitter, record.ending);
    else
        match.end(record.ending);
    return match;
}

void Match::end(RoundEnding ending)
{
    if (const auto mover = moverOf(m_position.turn()))
        endBy(*mover, ending);
}

void Match::endBy(Side side, RoundEnding ending)
{
    if (isRoundOver() || ending == RoundEnding::None)
        return;
    if (m_position.turn() != turnOf(side))
        m_record.quitter = side;
    m_position = m_position.endedBy(outcomeOf(ending, side, *this));
    m_record.ending = ending;
    m_undone.clear();
    m_endedBy = side;
}

std::optional<Side> Match::endedBy() const
{
    const bool isOneSided =
        m_record.ending != RoundEnding::None && m_record.ending != RoundEnding::DrawAgreed;
    return isOneSided ? std::optional(m_endedBy) : std::nullopt;
}

void Match::noteEarlierTimes(const std::vector<PerSide<std::chrono::milliseconds>> &times)
{
    m_record.earlierTimes = times;
    if (isRoundOver())
        m_record.earlierTimes.clear();
}

std::optional<Refusal> Match::play(std::string_view move)
{
    if (auto refusal = playStep(move))
        return refusal;
    drawChanceSteps();
    m_undone.clear();
    return std::nullopt;
}

bool Match::undo()
{
    if (isRoundOver() || ownSteps().empty())
        return false;
    m_undone.push_back(lastTurn().front().notation);
    keepFirstSteps(m_steps.size() - lastTurn().size());
    return true;
}

bool Match::redo()
{
    if (!canRedo())
        return false;
    playStep(m_undone.back());
    drawChanceSteps();
    m_undone.pop_back();
    return true;
}

std::optional<Refusal> Match::playStep(std::string_view step)
{
    if (auto refusal = m_position.play(step))
        return refusal;
    m_steps.push_back(m_position.lastStep());
    m_record.rounds.back().push_back(m_position.lastStep().notation);
    return std::nullopt;
}

// Each thing that may happen draws a lot of its own, and the lowest wins. So another move before
// it changes nothing, unless that move rules the winner out.
void Match::drawChanceSteps()
{
    while (m_position.turn() == Turn::Chance) {
        const auto lotOf = [this](const LegalMove &step) {
            Random lot = randomFor(Stream::Chance);
            for (const char letter : step.notation)
                lot = lot.branch(static_cast<unsigned char>(letter));
            return lot.next();
        };
        playStep(std::ranges::min(m_position.legalMoves(), {}, lotOf).notation);
    }
}

std::span<const Step> Match::ownSteps() const
{
    const auto given =
        static_cast<std::size_t>(GameSetup{.options = m_record.options}.givenMoves());
    return std::span(m_steps).subspan(std::min(given, m_steps.size()));
}

std::span<const Step> Match::lastTurn() const
{
    auto first = m_steps.end();
    while (first != m_steps.begin() && (first == m_steps.end() || first->by == Turn::Chance))
        --first;
    return {first, m_steps.end()};
}

SearchContext Match::thinking(std::stop_token stop) const
{
    return {randomFor(Stream::Opponent), std::move(stop)};
}

// Drawn from the step's number, so that taking a move back and playing it again changes nothing.
Random Match::randomFor(Stream stream) const
{
    return Random(m_record.seed)
        .branch(static_cast<std::uint64_t>(stream))
        .branch(m_record.rounds.size())
        .branch(m_steps.size());
}

SeriesScore Match::series() const
{
    SeriesScore score = m_earlierRounds;
    const Result round = m_position.outcome().result;
    if (const auto winner = winnerOf(round))
        ++score.wins[*winner];
    else if (round == Result::Draw)
        ++score.draws;
    return score;
}

Result Match::result() const
{
    if (m_record.format == MatchFormat::Single || m_record.ending == RoundEnding::Resigned)
        return m_position.outcome().result;
    const SeriesScore score = series();
    for (const Side side : bothSides) {
        if (score.wins[side] >= winsNeeded(m_record.format))
            return winFor(side);
    }
    return Result::Ongoing;
}

void Match::startNextRound()
{
    if (!isRoundOver() || result() != Result::Ongoing)
        return;
    m_earlierRounds = series();
    m_record.rounds.emplace_back();
    keepFirstSteps(0);
}

void Match::restartRound(std::uint64_t seed)
{
    m_record.seed = seed;
    m_undone.clear();
    m_record.timeLeft.reset();
    m_record.earlierTimes.clear();
    keepFirstSteps(m_steps.size() - ownSteps().size());
}

void Match::keepFirstSteps(std::size_t count)
{
    std::vector<std::string> kept = std::exchange(m_record.rounds.back(), {});
    kept.resize(count);
    m_record.ending = RoundEnding::None;
    m_record.quitter.reset();
    m_position = m_first;
    m_steps.clear();
    for (const std::string &step : kept)
        playStep(step);
}

} // namespace gameverse
