#include "SetupModel.h"

#include "EngineCommand.h"
#include "SetupOptions.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"
#include "formats/GameFile.h"
#include "match/Commentary.h"
#include "match/PlayerName.h"

namespace gameverse {

SetupModel::SetupModel(Preferences &preferences, ApprovedEngines &approved, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_approved(approved)
    , m_game(&catalogue().front())
{
    m_mode.setObjectName("mode");
    m_level.setObjectName("level");
    m_side.setObjectName("side");
    m_variant.setObjectName("variant");
    m_format.setObjectName("format");
    m_clock.setObjectName("clock");
    m_handicap.setObjectName("handicap");
    for (const ChoiceModel *choice : {&m_variant, &m_handicap})
        connect(choice, &ChoiceModel::chosen, this, [this] { offerSides(m_side.key()); });
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>())
        connect(choice, &ChoiceModel::chosen, this, &SetupModel::edited);
}

void SetupModel::open(const GameEntry &game, const QString &playerName)
{
    m_game = &game;
    m_origin.reset();
    reset(playerName);
    m_untouched = true;
}

void SetupModel::openAfter(const Match &match, const QString &playerName)
{
    m_game = &match.game();
    m_origin = match;
    reset(playerName);
    offerSides(toQString(keyOf(match.position().turn())));
}

void SetupModel::reset(const QString &playerName)
{
    m_firstName = playerName;
    // A profile may have taken one of the usual names.
    const auto unlikePlayer = [&](const QString &name, const QString &other) {
        return name.compare(playerName, Qt::CaseInsensitive) == 0 ? other : name;
    };
    m_guestName = unlikePlayer(tr("Player 2"), tr("Guest"));
    m_computerName = unlikePlayer(tr("Computer"), tr("Opponent"));
    offerChoices();
    m_engineCommand = m_preferences.value(preferenceFor("engine"));
    if (m_engineCommand.isEmpty() && m_game->protocol != Protocol::None)
        m_engineCommand = usualEngineCommand(m_game->protocol);
    m_isCommandOwn = !m_preferences.contains(preferenceFor("engine"))
        || (!resolvedEngineCommand(m_engineCommand).isEmpty()
            && !m_approved.needsApproval(m_engineCommand));
    Q_EMIT opened(m_game);
    edited();
}

void SetupModel::offerChoices()
{
    const auto offer = [this](ChoiceModel &choice, QList<ChoiceModel::Option> options,
                              const QString &usual = {}) {
        choice.offer(std::move(options),
                     {m_preferences.value(preferenceFor(choice.objectName())), usual});
    };
    const QList<ChoiceModel::Option> modes{{againstComputerKey, tr("Human vs Computer")},
                                           {betweenPeopleKey, tr("Human vs Human")}};
    offer(m_mode, isTwoSided() ? modes : QList<ChoiceModel::Option>());

    QList<ChoiceModel::Option> levels;
    for (const Opponent &opponent : m_game->opponents)
        levels.append({toQString(keyOf(opponent.level)), translated(nameOf(opponent.level))});
    if (m_game->protocol != Protocol::None)
        levels.append({toQString(keyOf(Level::Engine)), translated(nameOf(Level::Engine))});
    offer(m_level, levels, toQString(keyOf(Level::Medium)));

    std::vector<Variant> variants = m_game->variants;
    std::erase_if(variants, [this](const Variant &variant) {
        return m_origin && variant.key != m_origin->record().variant;
    });
    offer(m_variant, optionsFor(variants));
    offer(m_handicap, m_origin ? QList<ChoiceModel::Option>() : optionsFor(m_game->handicaps));
    offer(m_clock, optionsFor(m_game->clocks), toQString(m_game->usualClock));

    QList<ChoiceModel::Option> formats;
    for (const MatchFormat format : m_game->formats)
        formats.append({toQString(keyOf(format)), translated(nameOf(format))});
    offer(m_format, formats);
    offerSides(m_preferences.value(preferenceFor(m_side.objectName())));
}

void SetupModel::offerSides(const QString &preferredKey)
{
    const Turn starter = isBoardGame() ? plan().newMatch(0).position().turn() : Turn::First;
    const auto seats = optionsFor(m_game->sidesIn(m_variant.key().toStdString()), starter);
    m_side.offer(isRealTime() ? seats.first(1) : seats, {preferredKey});
}

QString SetupModel::preferenceFor(const QString &name) const
{
    return QStringLiteral("setup.%1.%2").arg(gameKey(), name);
}

QString SetupModel::gameKey() const
{
    return toQString(m_game->key);
}

QString SetupModel::title() const
{
    return translated(m_game->name);
}

QStringList SetupModel::rules() const
{
    QStringList paragraphs = translated(rulesOf(*m_game, m_variant.key().toStdString()));
    if (!m_game->bestPlay.isEmpty())
        paragraphs << translated(m_game->bestPlay);
    return paragraphs;
}

const Opponent *SetupModel::chosenOpponent() const
{
    return opponentAt(*m_game, m_level.key().toStdString());
}

QString SetupModel::opponent() const
{
    const Opponent *chosen = chosenOpponent();
    return chosen != nullptr ? translated(chosen->description) : QString();
}

bool SetupModel::isAgainstEngine() const
{
    return isAgainstComputer() && chosenOpponent() == &installedEngine();
}

void SetupModel::setEngineCommand(const QString &command)
{
    // What the data file held may still be in the field, out of sight, until the field is emptied.
    m_isCommandOwn = m_isCommandOwn || command.size() <= 1;
    m_engineCommand = command;
    edited();
}

bool SetupModel::hasFileFormat() const
{
    return fileFormatOf(m_game->key).has_value();
}

QString SetupModel::variantNote() const
{
    const Variant *variant = m_game->findVariant(m_variant.key().toStdString());
    return variant != nullptr && hasFileFormat() ? translated(variant->rule) : QString();
}

QString SetupModel::origin() const
{
    if (!m_origin)
        return {};
    return tr("You play on from a file's game, after %n move(s). The result is not recorded.",
              nullptr, static_cast<int>(m_origin->steps().size()));
}

bool SetupModel::isAgainstComputer() const
{
    return m_mode.key() == againstComputerKey;
}

void SetupModel::setFirstName(const QString &name)
{
    m_firstName = name;
    edited();
}

void SetupModel::setSecondName(const QString &name)
{
    (isAgainstComputer() ? m_computerName : m_guestName) = name;
    edited();
}

void SetupModel::edited()
{
    m_untouched = false;
    m_problem.clear();
    Q_EMIT changed();
}

void SetupModel::start()
{
    if (isTwoSided() && (!checkNames() || !checkEngine()))
        return;
    rememberChoices();
    if (isAgainstEngine() && m_isCommandOwn)
        m_approved.approve(m_engineCommand);
    Q_EMIT planned(plan());
}

void SetupModel::practise()
{
    if (isSolo())
        rememberChoices();
    MatchPlan practice = isSolo() ? plan() : MatchPlan{.game = m_game};
    practice.isPractice = true;
    Q_EMIT planned(practice);
}

void SetupModel::rememberChoices()
{
    if (isAgainstEngine())
        m_preferences.set(preferenceFor("engine"), m_engineCommand);
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>()) {
        if (choice->names().size() > 1)
            m_preferences.set(preferenceFor(choice->objectName()), choice->key());
    }
}

bool SetupModel::checkNames()
{
    const auto refuse = [this](int player, const QString &problem) {
        m_problem = problem;
        Q_EMIT changed();
        Q_EMIT nameRefused(player);
        return false;
    };
    const QString first = m_firstName.trimmed();
    const QString second = secondName().trimmed();
    if (const auto refusal = checkPlayerName(first.toStdString()))
        return refuse(1, translated(refusal->reason));
    if (const auto refusal = checkPlayerName(second.toStdString()))
        return refuse(2, translated(refusal->reason));
    if (first.compare(second, Qt::CaseInsensitive) == 0)
        return refuse(2, tr("The two players need different names."));
    return true;
}

bool SetupModel::checkEngine()
{
    if (!isAgainstEngine() || !resolvedEngineCommand(m_engineCommand).isEmpty())
        return true;
    m_problem = m_engineCommand.trimmed().isEmpty()
        ? tr("Type the command that starts your engine.")
        : tr("The engine's program was not found.");
    Q_EMIT changed();
    Q_EMIT engineRefused();
    return false;
}

MatchPlan SetupModel::plan() const
{
    MatchPlan plan = m_origin ? MatchPlan::of(*m_origin) : MatchPlan{.game = m_game};
    plan.variant = m_variant.key().toStdString();
    plan.format = m_game->formats.at(static_cast<std::size_t>(m_format.index()));
    plan.clock = m_clock.key().toStdString();
    plan.options.erase(option::clock);
    plan.options.merge(m_game->optionsWith(plan.clock, m_handicap.key().toStdString()));
    plan.playerOne = isTwoSided() && m_side.index() == 1 ? Side::Second : Side::First;
    plan.seats[plan.playerOne].name = m_firstName.trimmed().toStdString();
    Seat &rival = plan.seats[opposite(plan.playerOne)];
    rival.name = secondName().trimmed().toStdString();
    if (isAgainstComputer())
        rival.computer = chosenOpponent();
    if (isAgainstEngine())
        plan.engineCommand = m_engineCommand;
    return plan;
}

} // namespace gameverse
