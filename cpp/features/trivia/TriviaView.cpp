#include "features/trivia/TriviaView.h"

#include "catalogue/Catalogue.h"
#include "features/trivia/TriviaWords.h"
#include "match/Commentary.h"
#include "services/text/Translation.h"

namespace gameverse {

void TriviaView::show(const TriviaGame &game, Focus focus)
{
    const TriviaWords words(game);
    const GameEntry &entry = *findGame(triviaKey);
    const std::string_view variant = keyOf(game.plan.mode);
    m_subtitle = translated(entry.findVariant(variant)->name);
    if (!game.plan.packName.isEmpty())
        m_subtitle = tr("%1 · %2").arg(m_subtitle, game.plan.packName);
    m_rules = translated(rulesOf(entry, variant));
    m_hasWheel = !game.isQuick();
    m_die = game.match.die();
    m_action = words.action();
    m_scores = words.scores();
    m_headline = words.headline();

    const std::optional<TriviaGame::Card> &card = game.card;
    const bool showsCard = card && (!card->isOpen || focus == Focus::Card);
    m_topic = showsCard ? card->topic : 0;
    m_heading = showsCard ? words.cardHeading() : QString();
    m_difficulty = showsCard ? TriviaWords::nameOf(card->question.difficulty) : QString();
    m_question = showsCard ? toQString(card->question.text) : QString();
    m_spokenQuestion = showsCard ? words.wholeCard() : QString();

    m_teams.set(TeamRow::of(game));
    m_topics.set(OptionRow::topicsOf(game));
    m_options.set(focus == Focus::Options ? OptionRow::of(game) : QList<OptionRow>());
    m_answers.set(showsCard ? AnswerRow::of(*card) : QList<AnswerRow>());
    Q_EMIT changed();
}

} // namespace gameverse
