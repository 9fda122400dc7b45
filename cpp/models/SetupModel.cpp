#include "SetupModel.h"

#include "Translation.h"
#include "catalogue/Catalogue.h"
#include "match/Commentary.h"
#include "match/PlayerName.h"

namespace gameverse {
namespace {

QList<ChoiceModel::Option> optionsFor(const std::vector<Variant> &variants)
{
    QList<ChoiceModel::Option> options;
    for (const Variant &variant : variants)
        options.append({toQString(variant.key), translated(variant.name)});
    return options;
}

} // namespace

SetupModel::SetupModel(Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_game(&catalogue().front())
{
    m_mode.setObjectName("mode");
    m_level.setObjectName("level");
    m_side.setObjectName("side");
    m_variant.setObjectName("variant");
    m_format.setObjectName("format");
    m_clock.setObjectName("clock");
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>())
        connect(choice, &ChoiceModel::chosen, this, &SetupModel::edited);
}

void SetupModel::open(const GameEntry &game, const QString &playerName)
{
    m_game = &game;
    m_firstName = playerName;
    // A profile may have taken one of the usual names.
    const auto unlikePlayer = [&](const QString &name, const QString &other) {
        return name.compare(playerName, Qt::CaseInsensitive) == 0 ? other : name;
    };
    m_guestName = unlikePlayer(tr("Player 2"), tr("Guest"));
    m_computerName = unlikePlayer(tr("Computer"), tr("Opponent"));
    offerChoices();
    edited();
    m_untouched = true;
}

void SetupModel::offerChoices()
{
    const auto offer = [this](ChoiceModel &choice, QList<ChoiceModel::Option> options,
                              const QString &usual = {}) {
        choice.offer(std::move(options), {m_preferences.value(preferenceFor(choice)), usual});
    };
    offer(
        m_mode,
        {{againstComputerKey, tr("Human vs Computer")}, {betweenPeopleKey, tr("Human vs Human")}});

    QList<ChoiceModel::Option> levels;
    for (const Opponent &opponent : m_game->opponents)
        levels.append({toQString(keyOf(opponent.level)), translated(nameOf(opponent.level))});
    offer(m_level, levels, toQString(keyOf(Level::Medium)));

    const PerSide<SideEntry> &sides = m_game->sides;
    QList<ChoiceModel::Option> seats{
        {toQString(keyOf(Turn::First)), tr("%1 (starts)").arg(translated(sides.first.name))}};
    if (!isRealTime())
        seats.append({toQString(keyOf(Turn::Second)), translated(sides.second.name)});
    offer(m_side, seats);

    offer(m_variant, optionsFor(m_game->variants));
    offer(m_clock, optionsFor(m_game->clocks), toQString(m_game->usualClock));

    QList<ChoiceModel::Option> formats;
    for (const MatchFormat format : m_game->formats)
        formats.append({toQString(keyOf(format)), translated(nameOf(format))});
    offer(m_format, formats);
}

QString SetupModel::preferenceFor(const ChoiceModel &choice) const
{
    return QStringLiteral("setup.%1.%2").arg(gameKey(), choice.objectName());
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

QString SetupModel::opponent() const
{
    const Opponent *chosen = m_game->findOpponent(m_level.key().toStdString());
    return chosen != nullptr ? translated(chosen->description) : QString();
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
    if (!checkNames())
        return;
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>()) {
        if (choice->names().size() > 1)
            m_preferences.set(preferenceFor(*choice), choice->key());
    }
    Q_EMIT planned(plan());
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

MatchPlan SetupModel::plan() const
{
    MatchPlan plan{
        .game = m_game,
        .variant = m_variant.key().toStdString(),
        .format = m_game->formats.at(static_cast<std::size_t>(m_format.index())),
        .clock = m_clock.key().toStdString(),
        .playerOne = isAgainstComputer() && m_side.index() == 1 ? Side::Second : Side::First,
    };
    plan.seats[plan.playerOne].name = m_firstName.trimmed().toStdString();
    Seat &rival = plan.seats[opposite(plan.playerOne)];
    rival.name = secondName().trimmed().toStdString();
    if (isAgainstComputer())
        rival.computer = m_game->findOpponent(m_level.key().toStdString());
    return plan;
}

} // namespace gameverse
