#include "features/arcade/solo/SoloSetup.h"

#include "features/arcade/painting/SoloGames.h"
#include "services/text/Translation.h"
#include "shell/session/Launcher.h"
#include "shell/session/SetupOptions.h"
#include "shell/session/SoloFacts.h"
#include "shell/session/SoloScores.h"

namespace gameverse {

SoloSetup::SoloSetup(const Context &context, const GameEntry &game)
    : SetupModel(context, game,
                 {.hasTwoSeats = false,
                  .variantLabel = tr("Pace"),
                  .gameChoices = "arcade/solo/SoloChoices.qml"})
{
    m_difficulty.setObjectName("difficulty");
    m_ranking.setObjectName("ranking");
    connect(&context.scores, &SoloScores::changed, this, &SoloSetup::showRecord);
    connect(this, &SetupModel::changed, this, &SoloSetup::showTopTen);
}

void SoloSetup::offerChoices()
{
    SetupModel::offerChoices();
    const QList<ChoiceModel::Option> options = optionsFor(m_game.solo->difficulties);
    offer(m_difficulty, options, options.value(options.size() / 2).key);
    QList<ChoiceModel::Option> rankings{{"own", tr("Mine")}};
    if (m_context.profiles.all().size() > 1)
        rankings.append({"household", tr("Household")});
    offer(m_ranking, rankings);
    showRecord();
}

void SoloSetup::showTopTen()
{
    const SoloRecord record = m_ranking.index() == 0 ? m_context.scores.of(gameKey())
                                                     : m_context.scores.ofHousehold(gameKey());
    const ArcadeRun chosen{.pace = variant()->key()};
    m_topTen.set(SoloFacts::topTen(m_game, record.ranking(chosen.isInSteps())));
}

void SoloSetup::showRecord()
{
    showTopTen();
    const SoloRecord record = m_context.scores.of(gameKey());
    const int reached =
        std::min(record.furthestLevel, static_cast<int>(m_game.solo->levels.size()));
    if (reached == m_firstLevel.names().size())
        return;
    QList<ChoiceModel::Option> levels;
    for (int level = 1; level <= reached; ++level)
        levels.append({QString::number(level), SoloFacts::namedLevel(m_game, level)});
    m_firstLevel.offer(levels, {QString::number(record.hasWon ? 1 : reached)});
}

MatchPlan SoloSetup::plan() const
{
    MatchPlan plan = SetupModel::plan();
    plan.difficulty = m_difficulty.key().toStdString();
    plan.firstLevel = unlocksLevels() ? m_firstLevel.index() + 1 : 1;
    return plan;
}

void SoloSetup::practise()
{
    rememberChoices();
    MatchPlan practice = plan();
    practice.isPractice = true;
    practice.firstLevel = m_firstLevel.index() + 1;
    m_context.launcher.start(*this, practice);
}

bool SoloSetup::hasLesson() const
{
    return solo::byEarOf(m_game.key).newLesson != nullptr;
}

void SoloSetup::startLesson()
{
    const solo::ByEar byEar = solo::byEarOf(m_game.key);
    if (byEar.newLesson != nullptr)
        m_context.launcher.start(*this,
                                 {.game = &m_game,
                                  .variant = std::string(byEar.pace),
                                  .isPractice = true,
                                  .isLesson = true});
}

QString SoloSetup::difficultyNote() const
{
    if (m_difficulty.key().isEmpty())
        return {};
    return translated(
        m_game.solo->difficulties.at(static_cast<std::size_t>(m_difficulty.index())).rule);
}

} // namespace gameverse
