#include "shell/session/SetupModel.h"

#include "formats/GameFile.h"
#include "match/Commentary.h"
#include "match/PlayerName.h"
#include "services/text/Translation.h"
#include "shell/data/DataFileModel.h"
#include "shell/data/Preferences.h"
#include "shell/session/Launcher.h"
#include "shell/session/SetupOptions.h"

namespace gameverse {

SetupModel::SetupModel(const Context &context, const GameEntry &game, Form form)
    : ScreenModel(context, "shell/Setup")
    , m_game(game)
    , m_form(std::move(form))
{
    m_mode.setObjectName("mode");
    m_level.setObjectName("level");
    m_side.setObjectName("side");
    m_variant.setObjectName("variant");
    m_format.setObjectName("format");
    m_clock.setObjectName("clock");
    connect(&m_variant, &ChoiceModel::chosen, this,
            [this] { m_odds.fitTo(m_game, m_variant.key().toStdString()); });
    connect(&m_variant, &ChoiceModel::indexChanged, this, [this] {
        if (m_level.rungCount() > 0)
            m_level.offerIn(m_variant.key().toStdString(), m_level.key());
    });
    for (const ChoiceModel *choice : {&m_variant, m_odds.handicap()})
        connect(choice, &ChoiceModel::chosen, this, [this] { offerSides(m_side.key()); });
    // The screen may have opened before the profile and the remembered choices were known.
    connect(&context.dataFile, &DataFileModel::opened, this, [this] {
        if (m_isUntouched)
            reset();
    });
}

void SetupModel::open()
{
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>())
        connect(choice, &ChoiceModel::chosen, this, &SetupModel::edited);
    reset();
}

void SetupModel::reset()
{
    m_firstName = m_context.profiles.playerName();
    // A profile may have taken one of the usual names.
    const auto unlikePlayer = [&](const QString &name, const QString &other) {
        return name.compare(m_firstName, Qt::CaseInsensitive) == 0 ? other : name;
    };
    m_guestName = unlikePlayer(tr("Player 2"), tr("Guest"));
    m_computerName = unlikePlayer(tr("Computer"), tr("Opponent"));
    offerChoices();
    edited();
    m_isUntouched = true;
}

void SetupModel::offer(ChoiceModel &choice, QList<ChoiceModel::Option> options,
                       const QString &usual)
{
    choice.offer(std::move(options), {remembered(choice), usual});
}

QString SetupModel::remembered(const ChoiceModel &choice) const
{
    return m_context.preferences.value(preferenceFor(choice.objectName()));
}

void SetupModel::offerChoices()
{
    offer(m_variant, variantOptionsOf(m_game), toQString(m_game.defaultVariant()));
    if (hasTwoSeats()) {
        offer(m_mode,
              {{againstComputerKey, tr("Human vs Computer")},
               {betweenPeopleKey, tr("Human vs Human")}});
        m_level.offerIn(m_variant.key().toStdString(), remembered(m_level));
    }
    m_odds.offer(m_game, m_variant.key().toStdString(),
                 std::bind_front(&SetupModel::remembered, this));
    offer(m_clock, optionsFor(m_game.clocks), toQString(m_game.usualClock));

    QList<ChoiceModel::Option> formats;
    for (const MatchFormat format : m_game.formats)
        formats.append({toQString(keyOf(format)), translated(nameOf(format))});
    offer(m_format, formats);
    offerSides(remembered(m_side));
}

void SetupModel::offerSides(const QString &preferredKey)
{
    if (m_game.traits.hasChoiceOfSide)
        m_side.offer(optionsFor(m_game.sidesIn(m_variant.key().toStdString()), starter()),
                     {preferredKey});
}

QString SetupModel::preferenceFor(const QString &name) const
{
    return QStringLiteral("setup.%1.%2").arg(gameKey(), name);
}

QString SetupModel::gameKey() const
{
    return toQString(m_game.key);
}

QString SetupModel::title() const
{
    return translated(m_game.name);
}

bool SetupModel::hasFileFormat() const
{
    return fileFormatOf(m_game.key).has_value();
}

QString SetupModel::variantLabel() const
{
    return m_form.variantLabel.isEmpty() ? tr("Variant") : m_form.variantLabel;
}

QStringList SetupModel::rules() const
{
    QStringList paragraphs = translated(rulesOf(m_game, m_variant.key().toStdString()));
    if (!m_game.bestPlay.isEmpty())
        paragraphs << translated(m_game.bestPlay);
    return paragraphs;
}

const Opponent *SetupModel::chosenComputer() const
{
    return isAgainstComputer() ? m_level.opponent() : nullptr;
}

QString SetupModel::levelName() const
{
    const Opponent *chosen = chosenComputer();
    return chosen != nullptr ? translated(nameOf(chosen->grade())) : QString();
}

QString SetupModel::opponent() const
{
    const Opponent *chosen = chosenComputer();
    if (chosen == nullptr)
        return {};
    const QString scale = m_game.protocol == Protocol::Uci
        ? tr("Its rating is tied to Stockfish's Elo levels.")
        : tr("Its rating is on our own scale, where random moves have 400.");
    return paragraphOf({translated(chosen->description), chosen->rating ? scale : QString()});
}

QString SetupModel::variantNote() const
{
    const Variant *variant = m_game.findVariant(m_variant.key().toStdString());
    return variant != nullptr && hasFileFormat() ? translated(variant->rule) : QString();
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
    m_isUntouched = false;
    m_problem.clear();
    Q_EMIT changed();
}

void SetupModel::start()
{
    if (!check())
        return;
    rememberChoices();
    if (m_context.kept.has(gameKey()))
        openDialog("replace");
    else
        m_context.launcher.start(*this, plan());
}

void SetupModel::practise()
{
    m_context.launcher.start(*this, {.game = &m_game, .isPractice = true});
}

QString SetupModel::keptSummary() const
{
    return m_context.kept.summaries().value(gameKey()).toString();
}

void SetupModel::continueKept()
{
    m_context.launcher.resume(gameKey());
}

void SetupModel::replaceKept()
{
    closeDialogs();
    if (const std::optional<KeptMatch> stored = m_context.kept.takeUp(gameKey()))
        m_context.kept.discard(stored->uid);
    m_context.launcher.start(*this, plan());
}

void SetupModel::rememberChoices()
{
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>()) {
        if (choice->names().size() > 1 && !choice->objectName().isEmpty())
            m_context.preferences.set(preferenceFor(choice->objectName()), choice->key());
    }
}

bool SetupModel::refuse(const QString &control, const QString &problem)
{
    m_problem = problem;
    Q_EMIT changed();
    Q_EMIT refused(control);
    complain(problem);
    return false;
}

bool SetupModel::check()
{
    if (!hasTwoSeats())
        return true;
    const QString first = m_firstName.trimmed();
    const QString second = secondName().trimmed();
    if (const auto refusal = checkPlayerName(first.toStdString()))
        return refuse("firstName", translated(refusal->reason));
    if (const auto refusal = checkPlayerName(second.toStdString()))
        return refuse("secondName", translated(refusal->reason));
    if (first.compare(second, Qt::CaseInsensitive) == 0)
        return refuse("secondName", tr("The two players need different names."));
    return true;
}

MatchPlan SetupModel::plan() const
{
    MatchPlan plan{.game = &m_game,
                   .variant = m_variant.key().toStdString(),
                   .format = m_game.formats.at(static_cast<std::size_t>(m_format.index())),
                   .clock = m_clock.key().toStdString(),
                   .playerOne = m_side.index() == 1 ? Side::Second : Side::First};
    plan.options = m_game.optionsWith(plan.clock, m_odds.handicapKey(), m_odds.komiKey());
    plan.seats[plan.playerOne].name = m_firstName.trimmed().toStdString();
    Seat &rival = plan.seats[opposite(plan.playerOne)];
    rival.name = secondName().trimmed().toStdString();
    if (hasTwoSeats())
        rival.computer = chosenComputer();
    return plan;
}

} // namespace gameverse
