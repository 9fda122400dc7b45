#include "features/match/EngineSetup.h"

#include "features/match/EngineOptionsModel.h"
#include "services/external/EngineCommand.h"
#include "services/external/GtpDialect.h"
#include "shell/models/RatingWords.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

QString nameOf(const EngineStrength &strength)
{
    if (strength.scale == EngineStrength::Scale::Full)
        return EngineSetup::tr("Full strength");
    const QString pattern = strength.scale == EngineStrength::Scale::Elo
        ? EngineSetup::tr("Elo %1")
        : EngineSetup::tr("Skill level %1");
    return pattern.arg(RatingWords::figure(strength.value));
}

ChoiceModel::Option optionFor(milliseconds time)
{
    const auto seconds = static_cast<int>(time / 1s);
    return {QString::number(time.count()),
            seconds > 0
                ? EngineSetup::tr("%n second(s)", nullptr, seconds)
                : EngineSetup::tr("%L1 seconds").arg(std::chrono::duration<double>(time).count())};
}

} // namespace

EngineSetup::EngineSetup(const Context &context, const ScreenModel &setup, Protocol protocol,
                         ApprovedEngines &approved)
    : m_context(context)
    , m_setup(setup)
    , m_protocol(protocol)
    , m_approved(approved)
{
    connect(&m_engine, &ExternalEngine::identified, this,
            [this](const UciIdentity &identity) { enter(Known, identity); });
    connect(&m_engine, &ExternalEngine::failed, this,
            [this](const QString &reason) { enter(Failed, {}, reason); });
    connect(&m_strength, &ChoiceModel::chosen, this, [this] {
        EngineSettings settings = m_settings;
        m_strengths.at(m_strength.index()).setIn(settings, options());
        change(settings);
    });
    connect(&m_moveTime, &ChoiceModel::chosen, this, [this] {
        EngineSettings settings = m_settings;
        settings.moveTime = milliseconds(m_moveTime.key().toInt());
        change(settings);
    });
    m_askingSoon.setSingleShot(true);
    connect(&m_askingSoon, &QTimer::timeout, this, &EngineSetup::askIfApproved);
    connect(&context.navigator, &Navigator::changed, &m_askingSoon, qOverload<>(&QTimer::start));
    offerMoveTimes();
}

void EngineSetup::follow(const QString &command, bool isOwn)
{
    m_isOwn = isOwn;
    if (std::exchange(m_command, command) == command)
        return;
    m_engine.close();
    m_settings = m_approved.settingsFor(command);
    offerMoveTimes();
    enter(Unasked);
    m_askingSoon.start();
}

void EngineSetup::approveIfOwn()
{
    if (m_isOwn || !m_approved.needsApproval(m_command))
        m_approved.approve(m_command, m_settings);
}

void EngineSetup::askIfApproved()
{
    // A kept match is continued over its setup, which then has no need to know.
    if (m_state == Unasked && hasOptions() && m_context.navigator.current() == m_setup.name()
        && !resolvedEngineCommand(m_command).isEmpty() && !m_approved.needsApproval(m_command))
        ask();
}

void EngineSetup::openOptions()
{
    const bool mayRun = m_isOwn || !m_approved.needsApproval(m_command);
    if (mayRun && (m_state == Unasked || m_state == Failed))
        ask();
    m_context.navigator.push<EngineOptionsModel>(*this);
}

void EngineSetup::ask()
{
    m_approved.approve(m_command);
    m_engine.identify(m_command);
    enter(Asking);
}

void EngineSetup::enter(State state, const UciIdentity &identity, const QString &problem)
{
    m_state = state;
    m_identity = identity;
    m_problem = problem;
    offerStrengths();
    Q_EMIT stateChanged();
}

QStringList EngineSetup::lastWords() const
{
    return m_state == Failed ? m_engine.lastWords() : QStringList();
}

void EngineSetup::change(const EngineSettings &settings)
{
    m_settings = settings;
    m_approved.remember(m_command, settings);
    offerStrengths();
    offerMoveTimes();
    Q_EMIT settingsChanged();
}

void EngineSetup::offerStrengths()
{
    const EngineStrength current = EngineStrength::in(m_settings, options());
    m_strengths = EngineStrength::offeredBy(options());
    // The options can set one that lies between the steps.
    if (!m_strengths.contains(current))
        m_strengths.insert(std::ranges::lower_bound(m_strengths, current), current);
    QList<ChoiceModel::Option> choices;
    for (const EngineStrength &strength : std::as_const(m_strengths))
        choices.append({nameOf(strength), nameOf(strength)});
    m_strength.offer(choices, {nameOf(current)});
}

void EngineSetup::offerMoveTimes()
{
    const bool isUci = m_protocol == Protocol::Uci;
    QList<ChoiceModel::Option> choices;
    // GTP counts in whole seconds.
    if (isUci)
        choices = {optionFor(100ms), optionFor(200ms), optionFor(500ms)};
    for (const auto time : {1s, 2s, 3s, 5s, 10s, 15s, 20s, 30s, 60s})
        choices << optionFor(time);
    const milliseconds usual = isUci ? UciDialect::usualMoveTime : GtpDialect::usualMoveTime;
    m_moveTime.offer(choices, {optionFor(m_settings.moveTime.value_or(usual)).key});
}

} // namespace gameverse
