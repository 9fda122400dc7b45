#include "features/tournament/UnwatchedGames.h"

#include "match/ComputersMatch.h"
#include "services/storage/RecordJson.h"
#include "services/storage/Store.h"
#include "services/storage/TournamentRepository.h"
#include "services/time/Clock.h"

namespace gameverse {

void UnwatchedGames::playOneOf(const StoredTournament &tournament, const QList<int> &numbers)
{
    if (m_playing && numbers.contains(*m_playing))
        return;
    stop();
    if (numbers.isEmpty())
        return;
    if (const std::optional<FixturePlan> game = FixturePlan::of(tournament, numbers.first()))
        play(*game);
}

void UnwatchedGames::stop()
{
    m_playing.reset();
    m_work.cancel();
}

void UnwatchedGames::play(const FixturePlan &game)
{
    m_playing = game.fixture.number;
    const auto save = [this, fixture = game.fixture](const FixtureResult &result) {
        m_context.store.run(
            this,
            [fixture, result, now = m_context.clock.wall()](Database &database) {
                TournamentRepository(database).record(fixture, result, now);
                return true;
            },
            [this](bool) { Q_EMIT saved(); },
            [this](const StorageError &error) {
                stop();
                Q_EMIT failed(error.message());
            });
    };
    const MatchPlan &plan = game.plan;
    const ComputersMatch match{plan.game,
                               plan.variant,
                               {plan.seats.first.computer, plan.seats.second.computer},
                               game.seed};
    m_work.start([match, save](const std::stop_token &stop, const BackgroundWork::Post &post) {
        const ComputersMatch::Ending ending = match.play(stop);
        post(std::bind_front(
            save,
            FixtureResult{ending.result, {}, ending.record ? toJson(*ending.record) : QString()}));
    });
}

} // namespace gameverse
