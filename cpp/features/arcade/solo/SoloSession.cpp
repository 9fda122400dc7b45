#include "features/arcade/solo/SoloSession.h"

#include "features/arcade/painting/SoloGames.h"
#include "features/arcade/solo/SoloLesson.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/session/SoloFacts.h"
#include "shell/session/SoloScores.h"

namespace gameverse {
namespace {

struct QuestionKey {
    solo::Question question;
    QLatin1String action;
    int step = 0;
};

constexpr std::array questionKeys{
    QuestionKey{solo::Question::Surroundings, QLatin1String("read")},
    QuestionKey{solo::Question::Exit, QLatin1String("readMore")},
    QuestionKey{solo::Question::Goal, QLatin1String("goal")},
    QuestionKey{solo::Question::Dangers, QLatin1String("otherPieces")},
    QuestionKey{solo::Question::Floor, QLatin1String("readRow")},
    QuestionKey{solo::Question::RowAbove, QLatin1String("page"), -1},
    QuestionKey{solo::Question::RowBelow, QLatin1String("page"), 1},
};

} // namespace

SoloSession::SoloSession(const Context &context, const MatchPlan &plan)
    : ArcadeSession(context, "arcade/solo/Solo", plan, solo::keysOf(plan.game->key, plan.variant))
    , m_firstLevel(plan.firstLevel)
{}

void SoloSession::newGame(std::uint64_t seed)
{
    MatchPlan plan = m_plan;
    plan.firstLevel = m_firstLevel;
    m_game = plan.isLesson ? std::make_unique<SoloLesson>(plan, seed)
                           : std::make_unique<SoloGame>(plan, seed);
    m_topTen.set({});
}

Snapshot SoloSession::snapshot() const
{
    return isPractice() || isOver() ? Snapshot() : stamped(m_game->run());
}

void SoloSession::noteChange()
{
    if (std::exchange(m_levelSaved, standingNow().level) != standingNow().level)
        Q_EMIT progressed();
}

void SoloSession::giveScoreSoFar()
{
    if (!isAtStake())
        return;
    m_game->stop();
    finish({m_game->run()});
}

void SoloSession::close()
{
    giveScoreSoFar();
    ArcadeSession::close();
}

void SoloSession::restartAt(int level)
{
    giveScoreSoFar();
    m_firstLevel = level;
    ArcadeSession::restart();
}

void SoloSession::retryLevel()
{
    if (!retryText().isEmpty())
        restartAt(standingNow().level);
}

QVariantMap SoloSession::questions() const
{
    QVariantMap texts;
    for (const auto &[question, text] : solo::byEarOf(m_plan.game->key).questions)
        texts[std::ranges::find(questionKeys, question, &QuestionKey::question)->action] =
            translated(text);
    return texts;
}

void SoloSession::ask(const QString &action, int step)
{
    for (const QuestionKey &key : questionKeys) {
        if (key.action == action && key.step == step)
            m_context.announcer.say(m_game->ask(key.question));
    }
}

void SoloSession::askToEnd()
{
    if (state() == Paused)
        confirmLeaving([this] { end(m_game->stop()); });
}

void SoloSession::conclude(Ending &ending)
{
    finish({m_game->run(), !isPractice()});
    const QString gameKey = toQString(m_plan.game->key);
    const int place = m_context.scores.placeOf(gameKey, progress().uid).value_or(0);
    const SoloRecord record = m_context.scores.of(gameKey);
    const QList<SoloRun> &ranking = record.ranking(m_game->run().isInSteps());
    const bool beatsRecord = place == 1 && ranking.size() > 1;
    soundResult(standingNow().fate == solo::Fate::Won || beatsRecord ? Cue::Win : Cue::Loss);
    if (m_plan.isLesson)
        return;
    if (isPractice()) {
        ending.details = paragraphOf({ending.details, tr("A practice is not ranked.")});
        return;
    }
    m_topTen.set(SoloFacts::topTen(*m_plan.game, ranking, place));
    if (place > 0)
        ending.details = paragraphOf(
            {ending.details,
             place == 1 ? tr("That is your best.")
                        : tr("That is number %1 in your top ten.").arg(Formats::number(place))});
}

void SoloSession::choose(int index)
{
    constexpr std::array controls{Control::FirstChoice, Control::SecondChoice,
                                  Control::ThirdChoice};
    if (index < 0 || index >= std::ssize(controls))
        return;
    for (const bool held : {true, false})
        hold(controls[static_cast<std::size_t>(index)], held);
}

QString SoloSession::retryText() const
{
    if (state() != Over || !m_plan.game->solo->unlocksLevels || isPractice())
        return {};
    const solo::Standing &last = standingNow();
    return last.fate == solo::Fate::Won || last.level == m_plan.firstLevel
        ? QString()
        : tr("Retry %1").arg(SoloFacts::level(*m_plan.game, last.level));
}

QString SoloSession::subtitle() const
{
    if (m_plan.isLesson)
        return tr("Lesson in playing by ear");
    return Formats::list({isPractice() ? tr("Practice") : QString(),
                          SoloFacts::conditions(*m_plan.game, toQString(m_plan.variant),
                                                toQString(m_plan.difficulty))});
}

} // namespace gameverse
