#include "ArcadeHost.h"

#include "ArcadeGames.h"
#include "HistoryEntry.h"
#include "MatchSounds.h"
#include "RecordJson.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"
#include "match/Commentary.h"

#include <QRandomGenerator>

namespace gameverse {

ArcadeHost::ArcadeHost(Audience audience, const Setting &audioGuide, MatchRecorder &recorder,
                       QObject *parent)
    : QObject(parent)
    , m_audience(audience)
    , m_audioGuide(audioGuide)
    , m_recorder(recorder)
    , m_clock([start = std::chrono::steady_clock::now()] {
        return std::chrono::steady_clock::now() - start;
    })
    , m_plan{.game = &*std::ranges::find(catalogue(), Category::Arcade, &GameEntry::category)}
{
    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.setInterval(1000 / stepsPerSecond);
    connect(&m_tick, &QTimer::timeout, this, &ArcadeHost::advance);
}

void ArcadeHost::start(MatchPlan plan)
{
    m_plan = std::move(plan);
    m_record = {.gameKey = std::string(m_plan.game->key),
                .variant = m_plan.variant,
                .format = m_plan.format,
                .seed = QRandomGenerator::global()->generate64(),
                .rounds = {{}}};
    m_game = makeArcadeGame(m_plan, m_record.seed);
    m_steps = 0;
    m_lastStepped = {};
    m_ending = {};
    m_recorder.begin();
    refreshDisplay();
    setState(Running);
}

void ArcadeHost::pause()
{
    if (m_state == Running)
        setState(Paused);
}

void ArcadeHost::resume()
{
    if (m_state == Paused)
        setState(Running);
}

void ArcadeHost::setState(State state)
{
    m_state = state;
    m_held = {};
    m_loop.startAt(m_clock());
    m_recorder.setRunning(state == Running);
    if (state == Running)
        m_tick.start();
    else
        m_tick.stop();
    Q_EMIT changed();
    Q_EMIT advanced();
}

void ArcadeHost::hold(Control control, bool held)
{
    if (m_state != Running)
        return;
    m_held = m_held.with(control, held);
    m_loop.changeInput(m_clock(), m_held);
}

void ArcadeHost::advance()
{
    if (m_state != Running)
        return;
    m_audience.wantsGuide = m_audioGuide.isOn();
    std::optional<Ending> ending;
    m_loop.advanceTo(m_clock(), [&](Input input) {
        if (step(input))
            ending = m_game->ending();
        return !ending;
    });
    if (ending)
        finish(*ending);
    Q_EMIT advanced();
}

bool ArcadeHost::step(Input input)
{
    // With the seed, the changes of input are the whole match.
    if (std::exchange(m_lastStepped, input) != input)
        m_record.rounds.back().push_back(std::to_string(m_steps) + ':'
                                         + std::to_string(input.bits()));
    ++m_steps;
    if (!m_game->step(input, m_audience))
        return false;
    refreshDisplay();
    Q_EMIT changed();
    return true;
}

void ArcadeHost::refreshDisplay()
{
    m_display = m_game->display();
    m_scores.set(m_display.scores);
}

void ArcadeHost::finish(const Ending &ending)
{
    m_ending = ending;
    if (ending.result != Result::Ongoing) {
        StoredMatch entry = historyEntryOf(m_plan, ending.result, ending.points);
        entry.record = toJson(m_record);
        m_recorder.finish(std::move(entry));
        m_audience.mixer.play(cueForResult(ending.result, m_plan.seats));
    }
    setState(Over);
}

QString ArcadeHost::gameKey() const
{
    return toQString(m_plan.game->key);
}

QString ArcadeHost::title() const
{
    return translated(m_plan.game->name);
}

QString ArcadeHost::subtitle() const
{
    if (isPractice())
        return tr("Audio Guide practice");
    const Variant *variant = m_plan.game->findVariant(m_plan.variant);
    const bool isUnusual = variant != nullptr && variant->key != m_plan.game->defaultVariant();
    return translated(isUnusual ? variant->name : nameOf(m_plan.format));
}

QStringList ArcadeHost::rules() const
{
    return translated(rulesOf(*m_plan.game, isPractice() ? "" : m_plan.variant));
}

QString ArcadeHost::standing() const
{
    QStringList parts;
    for (const ScoreRow &row : m_display.scores)
        parts.append(tr("%1: %2.").arg(row.name, row.score));
    return paragraphOf(parts);
}

} // namespace gameverse
