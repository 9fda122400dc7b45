#include "SoloSetup.h"

#include "SetupOptions.h"
#include "SoloFacts.h"
#include "Translation.h"

namespace gameverse {

SoloSetup::SoloSetup(Preferences &preferences, SoloScores &scores, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_scores(scores)
{
    m_difficulty.setObjectName("difficulty");
    connect(&m_difficulty, &ChoiceModel::chosen, this, &SoloSetup::changed);
    connect(&scores, &SoloScores::changed, this, &SoloSetup::showRecord);
}

void SoloSetup::open(const GameEntry &game)
{
    m_game = game.solo ? &game : nullptr;
    const auto options =
        game.solo ? optionsFor(game.solo->difficulties) : QList<ChoiceModel::Option>();
    m_difficulty.offer(options,
                       {game.solo ? m_preferences.value(difficultyKey()) : QString(),
                        options.value(options.size() / 2).key});
    m_firstLevel.offer({});
    showRecord();
    Q_EMIT changed();
}

void SoloSetup::showRecord()
{
    if (m_game == nullptr) {
        m_topTen.set({});
        return;
    }
    const SoloRecord record = m_scores.of(toQString(m_game->key));
    m_topTen.set(SoloFacts::topTen(*m_game, record));

    const int reached =
        std::min(record.furthestLevel, static_cast<int>(m_game->solo->levels.size()));
    if (reached == m_firstLevel.names().size())
        return;
    QList<ChoiceModel::Option> levels;
    for (int level = 1; level <= reached; ++level)
        levels.append({QString::number(level), SoloFacts::namedLevel(*m_game, level)});
    m_firstLevel.offer(levels, {QString::number(record.hasWon ? 1 : reached)});
}

void SoloSetup::complete(MatchPlan &plan)
{
    if (m_game == nullptr)
        return;
    plan.difficulty = m_difficulty.key().toStdString();
    if (plan.isPractice || unlocksLevels())
        plan.firstLevel = m_firstLevel.index() + 1;
    if (!plan.difficulty.empty())
        m_preferences.set(difficultyKey(), m_difficulty.key());
}

QString SoloSetup::difficultyNote() const
{
    if (m_difficulty.key().isEmpty() || m_game == nullptr)
        return {};
    return translated(
        m_game->solo->difficulties.at(static_cast<std::size_t>(m_difficulty.index())).rule);
}

QString SoloSetup::difficultyKey() const
{
    return QStringLiteral("setup.%1.difficulty").arg(toQString(m_game->key));
}

} // namespace gameverse
