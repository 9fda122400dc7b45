#include "QuizView.h"

#include "QuizWords.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"
#include "match/Commentary.h"

namespace gameverse {

void QuizView::show(const QuizSession &session, Focus focus)
{
    const QuizWords words(session);
    const GameEntry &game = *findGame(triviaKey);
    const std::string_view variant = keyOf(session.plan.mode);
    m_subtitle = translated(game.findVariant(variant)->name);
    if (!session.plan.packName.isEmpty())
        m_subtitle = tr("%1 · %2").arg(m_subtitle, session.plan.packName);
    m_rules = translated(rulesOf(game, variant));
    m_hasWheel = !session.isQuick();
    m_die = session.quiz.die();
    m_action = words.action();
    m_scores = words.scores();
    m_headline = words.headline();

    const std::optional<QuizSession::Card> &card = session.card;
    const bool showsCard = card && (!card->isOpen || focus == Focus::Card);
    m_topic = showsCard ? card->topic : 0;
    m_heading = showsCard ? words.cardHeading() : QString();
    m_difficulty = showsCard ? words.difficulty() : QString();
    m_question = showsCard ? toQString(card->question.text) : QString();
    m_spokenQuestion = showsCard ? words.wholeCard() : QString();

    m_teams.set(TeamRow::of(session));
    m_topics.set(OptionRow::topicsOf(session));
    m_options.set(focus == Focus::Options ? OptionRow::of(session) : QList<OptionRow>());
    m_answers.set(showsCard ? AnswerRow::of(*card) : QList<AnswerRow>());
    Q_EMIT changed();
}

} // namespace gameverse
