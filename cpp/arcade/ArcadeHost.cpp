#include "ArcadeHost.h"

#include "ArcadeGames.h"
#include "Formats.h"
#include "HistoryEntry.h"
#include "KeyNames.h"
#include "MatchSounds.h"
#include "RecordJson.h"
#include "SoloFacts.h"
#include "SoloGame.h"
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
    , m_seeds(QRandomGenerator::global()->generate64())
    , m_plan{.game = &*std::ranges::find(catalogue(), Category::Arcade, &GameEntry::category)}
{
    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.setInterval(1000 / stepsPerSecond);
    connect(&m_tick, &QTimer::timeout, this, &ArcadeHost::advance);
}

void ArcadeHost::start(MatchPlan plan)
{
    recordUnfinishedRun();
    m_plan = std::move(plan);
    m_record = {.gameKey = std::string(m_plan.game->key),
                .variant = m_plan.variant,
                .format = m_plan.format,
                .seed = m_seeds.next(),
                .rounds = {{}}};
    m_game = makeArcadeGame(m_plan, m_record.seed);
    m_steps = 0;
    m_lastStepped = {};
    m_ending = {};
    m_topTen.set({});
    m_recorder.begin();
    refreshDisplay();
    Q_EMIT started();
    setState(Running);
}

void ArcadeHost::leave()
{
    recordUnfinishedRun();
    setState(Idle);
}

void ArcadeHost::endGame()
{
    if (m_state != Paused || !isSolo())
        return;
    const Ending ending = dynamic_cast<SoloGame &>(*m_game).stop();
    refreshDisplay();
    finish(ending);
}

void ArcadeHost::continueGame()
{
    if (continueText().isEmpty())
        return;
    MatchPlan plan = m_plan;
    plan.firstLevel = soloGame()->run().level;
    const int chosenLevel = m_plan.firstLevel;
    start(plan);
    m_plan.firstLevel = chosenLevel;
}

void ArcadeHost::pause()
{
    if (m_state != Running)
        return;
    m_game->interrupt();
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
    const bool steers = control < Control::Action;
    if (m_state != Running || (!steers && !isSolo()))
        return;
    m_held = m_held.with(control, held);
    if (steers && held)
        m_held = m_held.pointingAt(std::nullopt);
    m_loop.changeInput(m_clock(), m_held);
}

void ArcadeHost::point(double x, double y)
{
    if (m_state != Running)
        return;
    const auto thousandths = [](double share) {
        return qRound(1000 * std::clamp(share, 0.0, 1.0));
    };
    m_held = m_held.pointingAt(Pointer{thousandths(x), thousandths(y)});
    m_loop.changeInput(m_clock(), m_held);
}

void ArcadeHost::choose(int index)
{
    constexpr std::array controls{Control::FirstChoice, Control::SecondChoice,
                                  Control::ThirdChoice};
    if (index < 0 || index >= std::ssize(controls))
        return;
    for (const bool held : {true, false})
        hold(controls[static_cast<std::size_t>(index)], held);
}

void ArcadeHost::advance()
{
    if (m_state != Running)
        return;
    m_audience.wantsGuide = m_audioGuide.isOn();
    std::optional<Ending> ending;
    m_loop.advanceTo(m_clock(), [&](Input input) {
        if (step(m_game->asRecorded(input)))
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
    if (std::exchange(m_lastStepped, input) != input && !isSolo())
        m_record.rounds.back().push_back(std::to_string(m_steps) + ':'
                                         + std::to_string(input.bits()));
    ++m_steps;
    if (!m_game->step(input, m_audience))
        return false;
    if (isSolo() && !isPractice())
        m_soloScores->noteLevel(gameKey(), soloGame()->run().level);
    if (refreshDisplay())
        Q_EMIT changed();
    return true;
}

bool ArcadeHost::refreshDisplay()
{
    const Display before = std::exchange(m_display, m_game->display());
    m_scores.set(m_display.scores);
    m_choices.set(m_display.choices);
    return m_display != before;
}

bool ArcadeHost::isAtStake() const
{
    const bool isGoingOn = m_state == Running || m_state == Paused;
    return isGoingOn && !isPractice() && (!isSolo() || soloGame()->run().score > 0);
}

void ArcadeHost::saveScore()
{
    if (isAtStake() && isSolo())
        m_soloScores->saveSoFar(soloGame()->run());
}

void ArcadeHost::recordUnfinishedRun()
{
    if (!isAtStake() || !isSolo())
        return;
    dynamic_cast<SoloGame &>(*m_game).stop();
    m_soloScores->finish(soloGame()->run());
}

void ArcadeHost::finishRun(const SoloRun &run)
{
    m_audience.mixer.play(run.isWon ? Cue::Win : Cue::Loss);
    QString ranking = tr("A practice is not ranked.");
    if (!isPractice()) {
        const std::optional<int> place = m_soloScores->finish(run);
        m_topTen.set(
            SoloFacts::topTen(*m_plan.game, m_soloScores->of(run.gameKey), place.value_or(0)));
        ranking = place == 1
            ? tr("That is your best.")
            : tr("That is number %1 in your top ten.").arg(Formats::number(place.value_or(0)));
        if (!place)
            ranking.clear();
    }
    m_ending.details = paragraphOf({m_ending.details, ranking});
}

void ArcadeHost::finish(const Ending &ending)
{
    m_ending = ending;
    if (isSolo()) {
        finishRun(soloGame()->run());
    } else if (ending.result != Result::Ongoing) {
        StoredMatch entry = historyEntryOf(m_plan, ending.result, ending.points);
        entry.record = toJson(m_record);
        m_recorder.finish(std::move(entry));
        m_audience.mixer.play(cueForResult(ending.result, m_plan.seats));
    }
    setState(Over);
}

const SoloGame *ArcadeHost::soloGame() const
{
    return dynamic_cast<const SoloGame *>(m_game.get());
}

QString ArcadeHost::continueText() const
{
    if (m_state != Over || !isSolo() || !m_plan.game->solo->unlocksLevels || isPractice())
        return {};
    const SoloRun run = soloGame()->run();
    return run.isWon || run.level == m_plan.firstLevel
        ? QString()
        : tr("Retry %1").arg(SoloFacts::level(*m_plan.game, run.level));
}

QVariantList ArcadeHost::soloKeys() const
{
    QVariantList hints;
    if (!isSolo())
        return hints;
    for (const SoloEntry::Keys &keys : m_plan.game->solo->keys)
        hints.append(
            QVariantMap{{"keys", translated(keys.keys)}, {"action", translated(keys.action)}});
    return hints;
}

QString ArcadeHost::withKeyNames(const QString &text)
{
    return gameverse::withKeyNames(text);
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
    if (isSolo()) {
        const QStringList parts{isPractice() ? tr("Practice") : QString(),
                                SoloFacts::conditions(*m_plan.game, toQString(m_plan.variant),
                                                      toQString(m_plan.difficulty))};
        return Formats::list(parts);
    }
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
    for (const QString &note : m_display.notes)
        parts.append(note.back().isPunct() ? note : tr("%1.").arg(note));
    return paragraphOf(parts);
}

} // namespace gameverse
