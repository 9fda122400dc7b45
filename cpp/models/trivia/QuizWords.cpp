#include "QuizWords.h"

#include "Formats.h"
#include "Translation.h"
#include "games/trivia/Bank.h"

namespace gameverse {

using trivia::Stage;

QString QuizWords::category(const std::string &category) const
{
    if (m_session.plan.packName.isEmpty())
        return translated(trivia::nameOfBankCategory(category));
    return category.empty() ? tr("General") : toQString(category);
}

QString QuizWords::topic(trivia::Topic topic) const
{
    const QString name = category(m_session.deck.categoryOf(topic));
    const QStringList symbols{tr("circle"),  tr("triangle"), tr("square"),
                              tr("diamond"), tr("star"),     tr("cross")};
    //: A category, and the shape of its symbol.
    return m_session.deck.repeatsCategories() ? tr("%1 (%2)").arg(name, symbols[topic]) : name;
}

QString QuizWords::space(trivia::Space space) const
{
    const auto own = space.topic();
    if (!own)
        return tr("The hub");
    return (space.isWedgeSpace()  ? tr("%1, wedge space")
                : space.isOnRim() ? tr("%1, on the rim")
                                  : tr("%1, on a spoke"))
        .arg(topic(*own));
}

QString QuizWords::prospect(trivia::Space space, int team) const
{
    const trivia::Space goal = nearestGoal(space, m_quiz.standing(team).wedges);
    const int distance = distanceBetween(space, goal);
    if (goal.isHub())
        return distance == 0 ? tr("The final question is asked here.")
                             : tr("%n step(s) from the hub.", nullptr, distance);
    if (distance == 0)
        return tr("A right answer wins this wedge.");
    return paragraphOf({space.isHub() ? tr("You choose the category.") : QString(),
                        tr("%n step(s) from the wedge for %1.", nullptr, distance)
                            .arg(topic(goal.topic().value()))});
}

QString QuizWords::cardHeading() const
{
    const QuizSession::Card &card = m_session.card.value();
    if (m_session.isQuick())
        return tr("Question %1 of %2: %3")
            .arg(Formats::number(card.number), Formats::number(trivia::quickRoundLength),
                 category(card.question.category));
    return card.isFinal ? tr("Final question: %1").arg(topic(card.topic)) : topic(card.topic);
}

QString QuizWords::difficulty() const
{
    //: How hard a question is.
    const QStringList names{tr("Easy"), tr("Medium"), tr("Hard")};
    return names[static_cast<int>(m_session.card.value().question.difficulty)];
}

QString QuizWords::wholeCard() const
{
    const QuizSession::Card &card = m_session.card.value();
    QStringList sentences{tr("%1.").arg(cardHeading()), toQString(card.question.text)};
    int choice = 0;
    for (const std::string &text : card.choices)
        sentences << tr("%1: %2.").arg(letterOf(choice++), toQString(text));
    return paragraphOf(sentences);
}

bool QuizWords::hasRivalPeople() const
{
    return std::ranges::count_if(m_session.plan.teams, [](const Team &team) { return !team.level; })
        > 1;
}

QString QuizWords::turn() const
{
    if (m_session.isOver() || m_quiz.teamCount() == 1)
        return {};
    if (!m_session.isQuick())
        return tr("%1 to play.").arg(m_session.mover().name);
    return hasRivalPeople() ? tr("%1 to answer.").arg(nameOf(m_session.upNext())) : QString();
}

QString QuizWords::action() const
{
    if (m_session.isOver())
        return tr("See the Result");
    if (m_session.isQuick())
        return m_session.hasOpenCard() || m_quiz.steps().empty() ? tr("Show the Question")
                                                                 : tr("Next Question");
    if (m_session.mover().level)
        return tr("Continue");
    if (m_quiz.stage() == Stage::Roll)
        return tr("Roll the Die");
    return m_quiz.stage() == Stage::Answer ? tr("Show the Question") : tr("Continue");
}

QString QuizWords::prompt() const
{
    if (m_quiz.stage() == Stage::ChooseTopic)
        return tr("At the hub, choose a category.");
    return tr("%1 rolls %2. Choose from %n space(s).", nullptr,
              static_cast<int>(m_quiz.destinations().size()))
        .arg(m_session.mover().name, Formats::number(m_quiz.die()));
}

QString QuizWords::computersMove() const
{
    const trivia::Space here = m_quiz.standing(m_quiz.mover()).space;
    const QString name = m_session.mover().name;
    if (!m_quiz.steps().back().starts_with('s') && m_quiz.isFinalQuestion())
        return tr("%1 tries again at the hub.").arg(name);
    const QString die = Formats::number(m_quiz.die());
    if (here.isHub())
        return tr("%1 rolls %2, and goes to the hub.").arg(name, die);
    return (here.isWedgeSpace() ? tr("%1 rolls %2, and goes to a wedge space.")
                                : tr("%1 rolls %2, and moves."))
        .arg(name, die);
}

QString QuizWords::verdict(int team, bool isTimeUp, bool wonWedge) const
{
    const QuizSession::Card &card = m_session.card.value();
    const QString timeUp = isTimeUp ? tr("Time is up.") : QString();
    if (card.isOpen)
        return isTimeUp ? timeUp : tr("%1 has answered.").arg(nameOf(team));
    const bool isRight = m_quiz.answers()[static_cast<std::size_t>(team)] == true;
    const QString missed = isTimeUp ? timeUp : tr("Wrong.");
    if (m_session.isQuick() && m_quiz.teamCount() > 1) {
        const QString own = isRight ? tr("Right!") : missed;
        return paragraphOf({hasRivalPeople() ? timeUp : own, quickVerdict()});
    }

    const QString answer = toQString(card.question.answer);
    QStringList sentences;
    for (std::size_t choice = 0; choice < card.choices.size(); ++choice) {
        if (m_session.plan.teams[team].level && card.picked[choice])
            sentences << tr("%1 says: %2.").arg(nameOf(team), toQString(card.choices[choice]));
    }
    if (isRight)
        sentences << tr("Right!");
    else
        sentences << missed << tr("The answer is: %1.").arg(answer);
    if (wonWedge) {
        const auto missing =
            trivia::topicCount - static_cast<int>(m_quiz.standing(team).wedges.count());
        sentences << tr("%1 wins the wedge for %2.").arg(nameOf(team), topic(card.topic))
                  << (missing == 0 ? tr("That is all six. Now to the hub!")
                                   : tr("%n more to win.", nullptr, missing));
    }
    return paragraphOf(sentences);
}

QString QuizWords::quickVerdict() const
{
    QStringList right;
    for (int team = 0; team < m_quiz.teamCount(); ++team) {
        if (m_quiz.answers()[static_cast<std::size_t>(team)] == true)
            right << nameOf(team);
    }
    return paragraphOf(
        {tr("The answer is: %1.").arg(toQString(m_session.card.value().question.answer)),
         right.isEmpty() ? tr("Nobody was right.")
                         : tr("A point for: %1.").arg(Formats::list(right))});
}

QString QuizWords::score(int team) const
{
    const trivia::Standing &own = m_quiz.standing(team);
    if (m_session.isQuick())
        return tr("%1 of %2 right").arg(Formats::number(own.right), Formats::number(own.asked));
    return tr("%n wedge(s)", nullptr, static_cast<int>(own.wedges.count()));
}

QString QuizWords::standing(int team) const
{
    const trivia::Standing &own = m_quiz.standing(team);
    QStringList sentences{tr("%1: %2.").arg(nameOf(team), score(team))};
    if (m_session.isQuick())
        return sentences.first();
    QStringList missing;
    for (trivia::Topic each = 0; each < trivia::topicCount; ++each) {
        if (!own.wedges[static_cast<std::size_t>(each)])
            missing << topic(each);
    }
    if (own.wedges.any() && !missing.isEmpty())
        sentences << tr("Still to win: %1.").arg(Formats::list(missing));
    sentences << tr("Place: %1.").arg(space(own.space));
    return paragraphOf(sentences);
}

QString QuizWords::scores() const
{
    QStringList sentences;
    for (int team = 0; team < m_quiz.teamCount(); ++team)
        sentences << tr("%1: %2.").arg(nameOf(team), score(team));
    return paragraphOf(sentences);
}

QString QuizWords::headline() const
{
    if (m_quiz.teamCount() == 1)
        return m_session.isQuick() ? tr("Round over") : tr("You have won the wheel");
    QStringList leaders;
    for (const int team : m_quiz.leaders())
        leaders << nameOf(team);
    return (leaders.size() == 1 ? tr("%1 wins") : tr("A tie: %1")).arg(Formats::list(leaders));
}

} // namespace gameverse
