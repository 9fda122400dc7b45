#include "features/match/BoardSetup.h"

#include "services/external/EngineCommand.h"
#include "services/text/Translation.h"
#include "shell/data/Preferences.h"
#include "shell/session/SetupOptions.h"

namespace gameverse {

BoardSetup::BoardSetup(const Context &context, const GameEntry &game, ApprovedEngines &approved,
                       std::optional<Match> origin)
    : SetupModel(context, game, {.seatChoices = "match/EngineChoices.qml"})
    , m_approved(approved)
    , m_origin(std::move(origin))
{
    connect(this, &SetupModel::changed, this, [this] {
        m_engine.follow(isAgainstEngine() ? m_engineCommand : QString(), m_isCommandOwn);
    });
}

void BoardSetup::offerChoices()
{
    SetupModel::offerChoices();
    if (m_origin) {
        if (const Variant *own = m_game.findVariant(m_origin->record().variant))
            variant()->offer(optionsFor(std::vector{*own}));
        odds()->offerNone();
        offerSides(toQString(keyOf(m_origin->position().turn())));
    }

    const QString preference = enginePreference(m_game);
    m_engineCommand = m_context.preferences.value(preference);
    if (m_engineCommand.isEmpty() && m_game.protocol != Protocol::None)
        m_engineCommand = usualEngineCommand(m_game.protocol);
    m_isCommandOwn = !m_context.preferences.contains(preference)
        || (!resolvedEngineCommand(m_engineCommand).isEmpty()
            && !m_approved.needsApproval(m_engineCommand));
}

// An engine is installed for the whole household.
QString BoardSetup::enginePreference(const GameEntry &game)
{
    return QStringLiteral("setup.%1.engine").arg(toQString(game.key));
}

QString BoardSetup::origin() const
{
    if (!m_origin)
        return {};
    return tr("You play on from a file's game, after %n move(s). The result is not recorded.",
              nullptr, static_cast<int>(m_origin->steps().size()));
}

bool BoardSetup::isAgainstEngine() const
{
    return chosenComputer() == &installedEngine();
}

void BoardSetup::setEngineCommand(const QString &command)
{
    // What the data file held may still be in the field, out of sight, until the field is emptied.
    m_isCommandOwn = m_isCommandOwn || command.size() <= 1;
    m_engineCommand = command;
    edited();
}

bool BoardSetup::check()
{
    if (!SetupModel::check())
        return false;
    if (!isAgainstEngine() || !resolvedEngineCommand(m_engineCommand).isEmpty())
        return true;
    return refuse("engineCommand",
                  m_engineCommand.trimmed().isEmpty()
                      ? tr("Type the command that starts your engine.")
                      : tr("The engine's program was not found."));
}

void BoardSetup::rememberChoices()
{
    SetupModel::rememberChoices();
    if (!isAgainstEngine())
        return;
    m_context.preferences.set(enginePreference(m_game), m_engineCommand);
    m_engine.approveIfOwn();
}

MatchPlan BoardSetup::plan() const
{
    MatchPlan plan = SetupModel::plan();
    if (isAgainstEngine()) {
        plan.engineCommand = m_engineCommand;
        plan.engineSettings = m_engine.settings();
    }
    if (!m_origin)
        return plan;
    MatchPlan given = MatchPlan::of(*m_origin);
    // The file's own options stand, but for its clock.
    given.options.erase(option::clock);
    given.options.merge(m_game.optionsWith({}, {}));
    if (const auto clock = plan.options.find(option::clock); clock != plan.options.end())
        given.options.insert(*clock);
    plan.variant = given.variant;
    plan.options = std::move(given.options);
    plan.startPosition = std::move(given.startPosition);
    plan.givenMoves = std::move(given.givenMoves);
    return plan;
}

} // namespace gameverse
