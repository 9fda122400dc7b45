#include "features/arcade/ArcadeSession.h"

#include "features/arcade/HeldKeys.h"
#include "match/Commentary.h"
#include "services/pads/Gamepads.h"
#include "services/text/Translation.h"
#include "services/time/Clock.h"
#include "shell/data/Settings.h"
#include "shell/navigation/Navigator.h"

#include <QScopedValueRollback>

namespace gameverse {

ArcadeSession::ArcadeSession(const Context &context, QString page, MatchPlan plan,
                             const std::vector<ControlHelp> &controls)
    : Session(context, std::move(page), std::move(plan))
    , m_controlHelp(controls)
{
    m_tick.setTimerType(Qt::PreciseTimer);
    m_tick.setInterval(1000 / stepsPerSecond);
    connect(&m_tick, &QTimer::timeout, this, &ArcadeSession::advance);
    for (const ControlHelp &help : controls)
        describe(help);

    auto *pausing = new Action(this);
    pausing->setName("pause");
    pausing->setText(tr("Pause"));
    connect(pausing, &Action::triggered, this, &ArcadeSession::pause);
    m_fieldActions << pausing;
}

void ArcadeSession::describe(const ControlHelp &help)
{
    const auto binding = [help, isShared = isShared()] {
        KeyBinding keys = bindingOf(help);
        if (isShared && !help.controls.empty())
            keys.padLabel =
                phrase("Keys", "Pad %1").with(help.controls[0] == Control::LetterUp ? 1 : 2);
        return keys;
    };
    m_fieldActions << new Action(binding, translated(help.action), help.isFeatured, this);
    if (std::ranges::count(help.controls, Control::Action) > 0)
        m_fieldActions << new Action([] { return keymap().at("actionToo"); },
                                     translated(help.action), false, this);
}

bool ArcadeSession::takes(Control control) const
{
    return std::ranges::any_of(m_controlHelp, [control](const ControlHelp &help) {
        return std::ranges::count(help.controls, control) > 0;
    });
}

bool ArcadeSession::isShared() const
{
    return !isPractice() && !m_plan.game->isPlayedAlone() && m_plan.hasTwoPeople();
}

Control ArcadeSession::controlOfPad(int pad, Control control) const
{
    if (!isShared() || (control != Control::ArrowUp && control != Control::ArrowDown)
        || pad % 2 == 1)
        return control;
    return control == Control::ArrowUp ? Control::LetterUp : Control::LetterDown;
}

Input ArcadeSession::withSticks(Input input)
{
    for (const int pad : m_context.gamepads.pads()) {
        const QPointF stick = m_context.gamepads.stickOf(pad);
        if (stick.isNull())
            continue;
        // As a key does, it takes over from the mouse: in a shared game, from the first side's
        // only.
        if (input.pointer() && (!isShared() || pad % 2 == 0)) {
            input = input.pointingAt(std::nullopt);
            m_held = m_held.pointingAt(std::nullopt);
            m_loop.changeInput(m_context.clock.steady(), m_held);
        }
        input = steered(input, pad, stick);
    }
    m_lastSteered = input;
    return input;
}

Input ArcadeSession::steered(Input input, int /*pad*/, QPointF stick)
{
    using enum Control;
    // A key that steers comes first, so that a worn stick cannot stand in its way.
    if (input.across() != 0 || input.down() != 0)
        return input;
    if (!std::ranges::all_of(m_controlHelp, &ControlHelp::takesDiagonals)) {
        // It keeps to its axis for as long as it holds a direction.
        const bool isAcross = m_lastSteered.across() != 0
            || (m_lastSteered.down() == 0 && std::abs(stick.x()) > std::abs(stick.y()));
        stick = isAcross ? QPointF(stick.x(), 0) : QPointF(0, stick.y());
    }
    for (const auto &[control, lean] : {std::pair(ArrowUp, -stick.y()),
                                        {ArrowDown, stick.y()},
                                        {ArrowLeft, -stick.x()},
                                        {ArrowRight, stick.x()}}) {
        // It lets go later than it presses, so that a tremble is not a second press.
        if (lean > (m_lastSteered.holds(control) ? 0.3 : 0.5) && takes(control))
            input = input.with(control);
    }
    return input.leaning({qRound(1000 * stick.x()), qRound(1000 * stick.y())});
}

void ArcadeSession::begin(std::uint64_t seed)
{
    newGame(seed);
    m_ending = {};
    refreshDisplay();
    setState(Running);
}

void ArcadeSession::close()
{
    Session::close();
    setState(Idle);
}

void ArcadeSession::pause()
{
    if (m_state != Running)
        return;
    game().interrupt();
    setState(Paused);
}

void ArcadeSession::resume()
{
    if (m_state == Paused)
        setState(Running);
}

void ArcadeSession::setState(State state)
{
    m_state = state;
    m_held = {};
    m_mayEnd = false;
    m_loop.startAt(m_context.clock.steady());
    setRunning(state == Running);
    if (state == Running)
        m_tick.start();
    else
        m_tick.stop();
    Q_EMIT changed();
    Q_EMIT advanced();
}

QString ArcadeSession::standingDialog() const
{
    if (m_state == Paused)
        return "pause";
    return m_state == Over && !isResultHeld() ? "result" : QString();
}

void ArcadeSession::confirmLeaving(const std::function<void()> &act)
{
    m_afterEnding = act;
    if (isBinding() && canResign())
        askToResign();
    else
        isAtStake() ? openDialog("end") : act();
}

void ArcadeSession::confirmEnd()
{
    closeDialogs();
    m_afterEnding();
}

bool ArcadeSession::mayQuit()
{
    if (m_mayEnd || !isAtStake())
        return true;
    openDialog("quit");
    return false;
}

void ArcadeSession::endAndQuit()
{
    if (quittingResigns())
        resign(static_cast<int>(m_plan.playerOne));
    const QScopedValueRollback mayEnd(m_mayEnd, true);
    m_context.navigator.quit();
}

void ArcadeSession::hold(Control control, bool held)
{
    if (m_state != Running)
        return;
    m_held = m_held.with(control, held);
    if (const bool steers = control < Control::Action; steers && held)
        m_held = m_held.pointingAt(std::nullopt);
    m_loop.changeInput(m_context.clock.steady(), m_held);
}

void ArcadeSession::point(double x, double y)
{
    if (m_state != Running)
        return;
    const auto thousandths = [](double share) {
        return qRound(1000 * std::clamp(share, 0.0, 1.0));
    };
    m_held = m_held.pointingAt(Pointer{thousandths(x), thousandths(y)});
    m_loop.changeInput(m_context.clock.steady(), m_held);
}

void ArcadeSession::advance()
{
    if (m_state != Running)
        return;
    std::optional<Ending> ending;
    m_loop.advanceTo(m_context.clock.steady(), [&](Input input) {
        if (step(game().asRecorded(withSticks(input))))
            ending = game().ending();
        return !ending;
    });
    if (ending)
        end(*ending);
    Q_EMIT advanced();
}

bool ArcadeSession::step(Input input)
{
    noteInput(input);
    if (!game().step(input,
                     {m_context.announcer, m_context.mixer, m_context.settings.audioGuide->isOn()}))
        return false;
    noteChange();
    if (refreshDisplay())
        Q_EMIT changed();
    return true;
}

bool ArcadeSession::refreshDisplay()
{
    const Display before = std::exchange(m_display, game().display());
    m_scores.set(m_display.scores);
    m_choices.set(m_display.choices);
    return m_display != before;
}

void ArcadeSession::end(Ending ending)
{
    refreshDisplay();
    conclude(ending);
    m_ending = std::move(ending);
    holdResult();
    setState(Over);
}

QString ArcadeSession::title() const
{
    return translated(m_plan.game->name);
}

QStringList ArcadeSession::rules() const
{
    return translated(rulesOf(*m_plan.game, isPractice() ? "" : m_plan.variant));
}

QString ArcadeSession::standing() const
{
    QStringList parts;
    for (const ScoreRow &row : m_display.scores)
        parts.append(tr("%1: %2.").arg(row.name, row.score));
    for (const QString &note : m_display.notes)
        parts.append(note.back().isPunct() ? note : tr("%1.").arg(note));
    return paragraphOf(parts);
}

void ArcadeSession::sayStatus()
{
    m_context.announcer.sayOnce(paragraphOf({standing(), caption()}));
}

} // namespace gameverse
