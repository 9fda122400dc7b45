#include "features/trivia/TriviaSetup.h"

#include "features/trivia/PacksModel.h"
#include "features/trivia/TriviaWords.h"
#include "games/trivia/TriviaMatch.h"
#include "services/text/Formats.h"
#include "services/text/ScriptTranslator.h"
#include "services/text/Translation.h"
#include "shell/data/Preferences.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/SetupOptions.h"

namespace gameverse {

TriviaSetup::TriviaSetup(const Context &context, const GameEntry &game, PackLibrary &packs)
    : SetupModel(context, game,
                 {.hasTwoSeats = false,
                  .mostTeams = trivia::mostTeams,
                  .gameChoices = "trivia/TriviaChoices.qml"})
    , m_packs(packs)
{
    m_teamCount.setObjectName("teams");
    m_pack.setObjectName("pack");
    for (int team = 0; team < trivia::mostTeams; ++team) {
        connect(m_lineup.seat(team)->player(), &ChoiceModel::chosen, this,
                [this, team] { m_lastChanged = team; });
        m_difficulties << new ChoiceModel(this);
        m_difficulties.last()->setObjectName(QStringLiteral("team%1Difficulty").arg(team + 1));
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
    offer(m_teamCount, numberOptions(1, trivia::mostTeams), "2");
    offer(m_pack, packOptions());
    //: Questions of every difficulty.
    QList<ChoiceModel::Option> difficulties{{"mixed", tr("Mixed")}};
    using enum trivia::Difficulty;
    for (const trivia::Difficulty each : {Easy, Medium, Hard})
        difficulties.append({toQString(keyOf(each)), TriviaWords::nameOf(each)});
    for (ChoiceModel *choice : std::as_const(m_difficulties))
        offer(*choice, difficulties);
}

SeatChoice::Offer TriviaSetup::offerFor(int seat) const
{
    const QString name = withoutDirectionMarks(tr("Team %1").arg(Formats::number(seat + 1)));
    SeatChoice::Offer offer{{matchedOption()}, {}, name, name};
    for (const Opponent &opponent : m_game.opponents)
        offer.computers << computerOption(opponent.level);
    return offer;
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

QList<Seat> TriviaSetup::teams() const
{
    QList<Seat> teams = m_lineup.players(seatCount());
    for (int team = 0; team < teams.size(); ++team) {
        const QString key = m_lineup.seat(team)->key();
        teams[team].matchesLevel = key == matchedKey;
        teams[team].computer =
            key == matchedKey ? &equalRung(teams) : m_game.findOpponent(key.toStdString());
    }
    return teams;
}

const Opponent *TriviaSetup::chosenComputer() const
{
    QList<Seat> all = teams();
    all.prepend(all.value(m_lastChanged));
    const auto found = std::ranges::find_if(all, &Seat::isComputer);
    return found != all.end() ? found->computer : nullptr;
}

bool TriviaSetup::check()
{
    if (!SetupModel::check())
        return false;
    if (plan().people() == 0)
        return refuse("team1", tr("At least one team must be a profile or a guest."));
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
    for (const Seat &seat : teams()) {
        const ChoiceModel &chosen = *m_difficulties[plan.teams.size()];
        plan.teams << Team::of(seat);
        if (!seat.isComputer() && chosen.index() > 0)
            plan.teams.last().difficulty = chosen.key().toStdString();
    }
    return plan;
}

} // namespace gameverse
