#include "features/trivia/TriviaSetup.h"

#include "features/trivia/PacksModel.h"
#include "games/trivia/TriviaMatch.h"
#include "match/PlayerName.h"
#include "services/text/Formats.h"
#include "services/text/ScriptTranslator.h"
#include "services/text/Translation.h"
#include "shell/data/Preferences.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

TriviaSetup::TriviaSetup(const Context &context, const GameEntry &game, PackLibrary &packs)
    : SetupModel(context, game, {.hasTwoSeats = false, .gameChoices = "trivia/TriviaChoices.qml"})
    , m_packs(packs)
{
    m_teamCount.setObjectName("teams");
    m_pack.setObjectName("pack");
    for (int number = 1; number <= trivia::mostTeams; ++number) {
        auto *team = m_teams.emplace_back(new TeamSetup(this));
        team->player->setObjectName(QStringLiteral("team%1").arg(number));
        connect(team, &TeamSetup::nameChanged, this, [this] { edited(); });
        connect(team->player, &ChoiceModel::chosen, this, [this, team] { m_lastChanged = team; });
    }
    connect(&m_pack, &ChoiceModel::indexChanged, this, &TriviaSetup::examinePack);
    connect(&packs, &PackLibrary::changed, this,
            [this] { m_pack.offer(packOptions(), {m_pack.key()}); });
    connect(&packs, &PackLibrary::added, this, [this](const QString &name) {
        m_pack.chooseKey(name);
        m_context.preferences.set(preferenceFor(m_pack.objectName()), name);
    });
}

void TriviaSetup::offerChoices()
{
    SetupModel::offerChoices();
    const QList<ChoiceModel::Option> people{{"person", tr("Human")}};
    QList<ChoiceModel::Option> players = people;
    for (const Opponent &opponent : m_game.opponents)
        players.append({toQString(keyOf(opponent.level)),
                        tr("Computer: %1").arg(translated(nameOf(opponent.level)))});

    QList<ChoiceModel::Option> counts;
    for (TeamSetup *team : std::as_const(m_teams)) {
        const bool isFirst = counts.isEmpty();
        const QString number = Formats::number(counts.size() + 1);
        counts.append({QString::number(counts.size() + 1), number});
        QString name = withoutDirectionMarks(tr("Team %1").arg(number));
        if (isFirst)
            name = firstName();
        else if (name.compare(firstName(), Qt::CaseInsensitive) == 0)
            name = tr("Guests");
        team->setProperty("name", name);
        offer(*team->player, isFirst ? people : players, "medium");
    }
    offer(m_teamCount, counts, "2");
    offer(m_pack, packOptions());
}

QList<ChoiceModel::Option> TriviaSetup::packOptions() const
{
    QList<ChoiceModel::Option> packs{{{}, tr("Built-in (English)")}};
    for (const QString &name : m_packs.names())
        packs.append({name, name});
    return packs;
}

void TriviaSetup::openPacks()
{
    m_context.navigator.push<PacksModel>(m_packs);
}

const Opponent *TriviaSetup::computerOf(const TeamSetup &team) const
{
    return m_game.findOpponent(team.player->key().toStdString());
}

const Opponent *TriviaSetup::chosenComputer() const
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

bool TriviaSetup::check()
{
    QStringList names;
    for (const Team &team : plan().teams) {
        const QString control = QStringLiteral("teamName%1").arg(names.size() + 1);
        if (const auto refusal = checkPlayerName(team.name.toStdString()))
            return refuse(control, translated(refusal->reason));
        if (names.contains(team.name, Qt::CaseInsensitive))
            return refuse(control, tr("The teams need different names."));
        names << team.name;
    }
    m_examining.cancel();
    return m_packProblem.isEmpty() || refuse("yourPacks", m_packProblem);
}

// A game that starts before this is known says so itself, and has the built-in questions.
void TriviaSetup::examinePack()
{
    m_packProblem.clear();
    m_examining.cancel();
    if (m_pack.key().isEmpty())
        return;
    m_examining.start([this, load = m_packs.loaderOf(m_pack.key())](
                          const std::stop_token &stop, const BackgroundWork::Post &post) {
        post([this, problem = load(stop).problem] { m_packProblem = problem; });
    });
}

MatchPlan TriviaSetup::plan() const
{
    MatchPlan plan = SetupModel::plan();
    plan.packName = m_pack.key();
    for (const TeamSetup *team : playing()) {
        const Opponent *computer = computerOf(*team);
        plan.teams.append({team->name.trimmed(),
                           computer != nullptr ? std::optional(computer->level) : std::nullopt});
    }
    return plan;
}

} // namespace gameverse
