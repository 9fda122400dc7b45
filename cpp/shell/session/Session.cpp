#include "shell/session/Session.h"

#include "core/Random.h"
#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "services/time/Clock.h"
#include "shell/session/Rematch.h"

#include <QUuid>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

/// The wall clock may have been set back since the start.
qint64 completionOf(const KeptMatch &progress)
{
    return std::max(progress.updatedAt, progress.startedAt + progress.durationMs);
}

} // namespace

Session::Session(const Context &context, QString page, MatchPlan plan)
    : ScreenModel(context, std::move(page))
    , m_plan(std::move(plan))
{
    m_resultDelay.setSingleShot(true);
    m_resultDelay.setInterval(900ms);
    connect(&m_resultDelay, &QTimer::timeout, this, &Session::showResult);
    connect(this, &Session::changed, this, &ScreenModel::dialogsChanged);
}

void Session::playFor(const Fixture &fixture, std::uint64_t seed)
{
    m_fixture = fixture;
    m_fixtureSeed = seed;
    allow({.hints = false, .undo = false});
}

void Session::open()
{
    if (!m_toContinue) {
        start(m_fixture ? m_fixtureSeed : m_context.seeds.next());
        return;
    }
    reset(*m_toContinue);
    takeUp(*m_toContinue);
}

void Session::start(std::uint64_t seed)
{
    reset({.uid = QUuid::createUuid().toString(QUuid::WithoutBraces),
           .startedAt = m_context.clock.wall(),
           .context = m_fixture ? m_fixture->context() : QString()});
    begin(seed);
}

void Session::reset(const KeptMatch &progress)
{
    m_progress = progress;
    m_playing = {};
    m_isOver = false;
    m_isWon = false;
    releaseResult();
    setRunning(true);
    Q_EMIT started();
}

void Session::close()
{
    releaseResult();
}

KeptMatch Session::progress() const
{
    KeptMatch progress = m_progress;
    progress.durationMs += m_playing.elapsed(m_context.clock.steady()) / 1ms;
    progress.updatedAt = m_context.clock.wall();
    return progress;
}

void Session::setRunning(bool running)
{
    m_playing.setRunning(running && !m_isOver, m_context.clock.steady());
}

SoloRun Session::stamped(SoloRun run) const
{
    const KeptMatch times = progress();
    run.uid = times.uid;
    run.durationMs = times.durationMs;
    run.completedAt = completionOf(times);
    return run;
}

void Session::finish(SessionResult result)
{
    if (std::exchange(m_isOver, true))
        return;
    setRunning(false);
    if (auto *run = std::get_if<SoloRun>(&result.entry)) {
        *run = stamped(*run);
    } else if (auto *whole = std::get_if<FinishedMatch>(&result.entry)) {
        const KeptMatch times = progress();
        whole->fixture = m_fixture;
        StoredMatch *match = &whole->common;
        match->isRated = isRated();
        match->uid = times.uid;
        match->usedHints = times.usedHints;
        match->usedUndo = times.usedUndo;
        match->startedAt = times.startedAt;
        match->durationMs = times.durationMs;
        match->completedAt = completionOf(times);
    }
    Q_EMIT finished(result);
    Q_EMIT changed();
}

void Session::soundResult(Cue cue)
{
    m_context.mixer.play(cue);
    m_isWon = cue == Cue::Win;
    Q_EMIT changed();
}

void Session::report(const QString &news)
{
    m_context.announcer.say(news);
}

void Session::askToRestart()
{
    if (!isBinding())
        confirmRestart([this] { restart(); });
}

void Session::leaveForSetup()
{
    confirmLeaving([this] { goBack(); });
}

void Session::leaveForLibrary()
{
    confirmLeaving([this] { leave(); });
}

void Session::askToResign()
{
    if (!m_isOver && canResign())
        openDialog("resign");
}

void Session::confirmRestart(const std::function<void()> &act)
{
    m_isOver ? act() : openDialog("restart");
}

void Session::confirmLeaving(const std::function<void()> &act)
{
    m_isOver ? act() : openDialog("leave");
}

void Session::restart()
{
    if (isBinding() || isInTournament())
        return;
    if (m_isOver)
        m_plan = rematchOf(m_plan, m_context.ratings);
    Q_EMIT discarded();
    start(m_context.seeds.next());
}

void Session::keepForLater()
{
    if (m_isOver)
        return;
    pause();
    Q_EMIT progressed();
    leaveSaying(tr("The match is kept for later."));
}

void Session::discard()
{
    if (m_isOver || isBinding())
        return;
    Q_EMIT discarded();
    leaveSaying(tr("The match is discarded."));
}

void Session::leave()
{
    isInTournament() ? goBack() : m_context.routes.openLibrary();
}

void Session::leaveSaying(const QString &news)
{
    leave();
    m_context.announcer.say(news);
}

} // namespace gameverse
