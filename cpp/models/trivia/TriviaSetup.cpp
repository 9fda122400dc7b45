#include "TriviaSetup.h"

#include "Formats.h"
#include "ScriptTranslator.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"
#include "core/Text.h"
#include "match/PlayerName.h"

namespace gameverse {
namespace {

QString preferenceFor(const ChoiceModel &choice)
{
    return "setup.trivia." + choice.objectName();
}

const Opponent *computerOf(const TeamSetup &team)
{
    return findGame(triviaKey)->findOpponent(team.player->key().toStdString());
}

} // namespace

TriviaSetup::TriviaSetup(Preferences &preferences, PacksModel &packs, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_packs(packs)
{
    m_teamCount.setObjectName("teams");
    m_pack.setObjectName("pack");
    for (int number = 1; number <= trivia::mostTeams; ++number) {
        auto *team = m_teams.emplace_back(new TeamSetup(this));
        team->player->setObjectName(QStringLiteral("team%1").arg(number));
        connect(team, &TeamSetup::nameChanged, this, &TriviaSetup::edited);
        connect(team->player, &ChoiceModel::chosen, this, [this, team] { m_lastChanged = team; });
    }
    for (const ChoiceModel *choice : findChildren<ChoiceModel *>())
        connect(choice, &ChoiceModel::chosen, this, &TriviaSetup::edited);
    connect(&packs, &PacksModel::namesChanged, this, [this] { offerPacks(m_pack.key()); });
    connect(&packs, &PacksModel::imported, this, [this](const QString &name) {
        m_pack.chooseKey(name);
        m_preferences.set(preferenceFor(m_pack), name);
    });
}

void TriviaSetup::open(const QString &playerName)
{
    QList<ChoiceModel::Option> players{{"person", tr("Human")}};
    for (const Opponent &computer : findGame(triviaKey)->opponents) {
        players.append({toQString(keyOf(computer.level)),
                        tr("Computer: %1").arg(translated(nameOf(computer.level)))});
    }
    QList<ChoiceModel::Option> counts;
    for (TeamSetup *team : std::as_const(m_teams)) {
        const bool isFirst = counts.isEmpty();
        const QString number = Formats::number(counts.size() + 1);
        counts.append({QString::number(counts.size() + 1), number});
        QString name = withoutDirectionMarks(tr("Team %1").arg(number));
        if (isFirst)
            name = playerName;
        else if (name.compare(playerName, Qt::CaseInsensitive) == 0)
            name = tr("Guests");
        team->setProperty("name", name);
        team->player->offer(isFirst ? players.first(1) : players,
                            {m_preferences.value(preferenceFor(*team->player)), "medium"});
    }
    m_teamCount.offer(counts, {m_preferences.value(preferenceFor(m_teamCount)), "2"});
    offerPacks(m_preferences.value(preferenceFor(m_pack)));
    edited();
    m_untouched = true;
}

void TriviaSetup::offerPacks(const QString &preferred)
{
    QList<ChoiceModel::Option> packs{{{}, tr("Built-in (English)")}};
    for (const QString &name : m_packs.names())
        packs.append({name, name});
    m_pack.offer(packs, {preferred});
}

void TriviaSetup::edited()
{
    m_untouched = false;
    m_problem.clear();
    Q_EMIT changed();
}

const Opponent *TriviaSetup::described() const
{
    QList<TeamSetup *> teams = playing();
    if (teams.contains(m_lastChanged))
        teams.prepend(m_lastChanged);
    for (const TeamSetup *team : std::as_const(teams)) {
        if (const Opponent *computer = computerOf(*team))
            return computer;
    }
    return nullptr;
}

QString TriviaSetup::levelName() const
{
    return described() != nullptr ? translated(nameOf(described()->level)) : QString();
}

QString TriviaSetup::opponent() const
{
    return described() != nullptr ? translated(described()->description) : QString();
}

std::optional<QuizPlan> TriviaSetup::complete(const MatchPlan &plan)
{
    QuizPlan quiz{trivia::modeWithKey(plan.variant),
                  wholeNumber<int>(plan.clock).value_or(0),
                  {},
                  m_pack.key()};
    for (const TeamSetup *team : playing()) {
        const auto index = static_cast<int>(quiz.teams.size());
        const QString name = team->name.trimmed();
        if (const auto refusal = checkPlayerName(name.toStdString()))
            return refuse(index, translated(refusal->reason));
        if (quiz.names().contains(name, Qt::CaseInsensitive))
            return refuse(index, tr("The teams need different names."));
        const Opponent *computer = computerOf(*team);
        quiz.teams.append(
            {name, computer != nullptr ? std::optional(computer->level) : std::nullopt});
    }
    const auto pack = m_packs.load(quiz.packName);
    if (const auto *problem = std::get_if<QString>(&pack))
        return refuse(-1, *problem);
    quiz.pack = std::get<0>(pack);

    for (const ChoiceModel *choice : findChildren<ChoiceModel *>())
        m_preferences.set(preferenceFor(*choice), choice->key());
    return quiz;
}

std::nullopt_t TriviaSetup::refuse(int team, const QString &problem)
{
    m_problem = problem;
    Q_EMIT changed();
    Q_EMIT refused(team);
    return std::nullopt;
}

} // namespace gameverse
