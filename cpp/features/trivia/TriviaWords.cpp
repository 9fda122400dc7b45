#include "features/trivia/TriviaWords.h"

#include "games/trivia/Bank.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {

using trivia::Stage;

QString TriviaWords::category(const std::string &category) const
{
    if (m_game.plan.packName.isEmpty())
        return translated(trivia::nameOfBankCategory(category));
    return category.empty() ? tr("General") : toQString(category);
}

QString TriviaWords::topic(trivia::Topic topic) const
{
    const QString name = category(m_game.deck.categoryOf(topic));
    const QStringList symbols{tr("circle"),  tr("triangle"), tr("square"),
                              tr("diamond"), tr("star"),     tr("cross")};
    //: A category, and the shape of its symbol.
    return m_game.deck.repeatsCategories() ? tr("%1 (%2)").arg(name, symbols[topic]) : name;
}

QString TriviaWords::space(trivia::Space space) const
{
    const auto own = space.topic();
    if (!own)
        return tr("The hub");
    return (space.isWedgeSpace()  ? tr("%1, wedge space")
                : space.isOnRim() ? tr("%1, on the rim")
                                  : tr("%1, on a spoke"))
        .arg(topic(*own));
}

QString TriviaWords::prospect(trivia::Space space, int team) const
{
    const trivia::Space goal = nearestGoal(space, m_match.standing(team).wedges);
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

QString TriviaWords::cardHeading() const
{
    const TriviaGame::Card &card = m_game.card.value();
    if (m_game.isQuick())
        return tr("Question %1 of %2: %3")
            .arg(Formats::number(card.number), Formats::number(trivia::quickRoundLength),
                 category(card.question.category));
    return card.isFinal ? tr("Final question: %1").arg(topic(card.topic)) : topic(card.topic);
}

QString TriviaWords::nameOf(trivia::Difficulty difficulty)
{
    //: How hard a question is.
    const QStringList names{tr("Easy"), tr("Medium"), tr("Hard")};
    return names[static_cast<int>(difficulty)];
}

QString TriviaWords::wholeCard() const
{
    const TriviaGame::Card &card = m_game.card.value();
    QStringList sentences{tr("%1.").arg(cardHeading()), toQString(card.question.text)};
    int choice = 0;
    for (const std::string &text : card.choices)
        sentences << tr("%1: %2.").arg(letterOf(choice++), toQString(text));
    return paragraphOf(sentences);
}

bool TriviaWords::hasRivalPeople() const
{
    return std::ranges::count_if(m_game.plan.teams, [](const Team &team) { return !team.level; })
        > 1;
}

QString TriviaWords::turn() const
{
    if (m_game.isOver() || m_match.teamCount() == 1)
        return {};
    if (!m_game.isQuick())
        return tr("%1 to play.").arg(m_game.mover().name);
    return hasRivalPeople() ? tr("%1 to answer.").arg(nameOf(m_game.upNext())) : QString();
}

QString TriviaWords::action() const
{
    if (m_game.isOver())
        return tr("See the Result");
    if (m_game.isQuick())
        return m_game.hasOpenCard() || m_match.steps().empty() ? tr("Show the Question")
                                                               : tr("Next Question");
    if (m_game.mover().level)
        return tr("Continue");
    if (m_match.stage() == Stage::Roll)
        return tr("Roll the Die");
    return m_match.stage() == Stage::Answer ? tr("Show the Question") : tr("Continue");
}

QString TriviaWords::prompt() const
{
    if (m_match.stage() == Stage::ChooseTopic)
        return tr("At the hub, choose a category.");
    return tr("%1 rolls %2. Choose from %n space(s).", nullptr,
              static_cast<int>(m_match.destinations().size()))
        .arg(m_game.mover().name, Formats::number(m_match.die()));
}

QString TriviaWords::computersMove() const
{
    if (m_game.isQuick())
        return turn();
    const trivia::Space here = m_match.standing(m_match.mover()).space;
    const QString name = m_game.mover().name;
    if (!m_match.steps().back().starts_with('s') && m_match.isFinalQuestion())
        return tr("%1 tries again at the hub.").arg(name);
    const QString die = Formats::number(m_match.die());
    if (here.isHub())
        return tr("%1 rolls %2, and goes to the hub.").arg(name, die);
    return (here.isWedgeSpace() ? tr("%1 rolls %2, and goes to a wedge space.")
                                : tr("%1 rolls %2, and moves."))
        .arg(name, die);
}

QString TriviaWords::feedback(int team, bool isTimeUp, bool wonWedge) const
{
    const TriviaGame::Card &card = m_game.card.value();
    const QString timeUp = isTimeUp ? tr("Time is up.") : QString();
    if (card.isOpen)
        return isTimeUp ? timeUp : tr("%1 has answered.").arg(nameOf(team));
    const bool isRight = m_match.answers()[static_cast<std::size_t>(team)] == true;
    const QString missed = isTimeUp ? timeUp : tr("Wrong.");
    if (m_match.sharesQuestions() && m_match.teamCount() > 1) {
        const QString own = isRight ? tr("Right!") : missed;
        return paragraphOf({hasRivalPeople() ? timeUp : own, quickVerdict()});
    }

    const QString answer = toQString(card.question.answer);
    QStringList sentences;
    for (std::size_t choice = 0; choice < card.choices.size(); ++choice) {
        if (m_game.plan.teams[team].level && card.picked[choice])
            sentences << tr("%1 says: %2.").arg(nameOf(team), toQString(card.choices[choice]));
    }
    if (isRight)
        sentences << tr("Right!");
    else
        sentences << missed << tr("The answer is: %1.").arg(answer);
    if (wonWedge) {
        const auto missing =
            trivia::topicCount - static_cast<int>(m_match.standing(team).wedges.count());
        sentences << tr("%1 wins the wedge for %2.").arg(nameOf(team), topic(card.topic))
                  << (missing == 0 ? tr("That is all six. Now to the hub!")
                                   : tr("%n more to win.", nullptr, missing));
    }
    return paragraphOf(sentences);
}

QString TriviaWords::quickVerdict() const
{
    QStringList right;
    for (int team = 0; team < m_match.teamCount(); ++team) {
        if (m_match.answers()[static_cast<std::size_t>(team)] == true)
            right << nameOf(team);
    }
    return paragraphOf(
        {tr("The answer is: %1.").arg(toQString(m_game.card.value().question.answer)),
         right.isEmpty() ? tr("Nobody was right.")
                         : tr("A point for: %1.").arg(Formats::list(right))});
}

QString TriviaWords::score(int team) const
{
    const trivia::Standing &own = m_match.standing(team);
    if (m_game.isQuick())
        return tr("%1 of %2 right").arg(Formats::number(own.right), Formats::number(own.asked));
    return tr("%n wedge(s)", nullptr, static_cast<int>(own.wedges.count()));
}

QString TriviaWords::standing(int team) const
{
    const trivia::Standing &own = m_match.standing(team);
    QStringList sentences{tr("%1: %2.").arg(nameOf(team), score(team))};
    if (m_game.isQuick())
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

QString TriviaWords::scores() const
{
    QStringList sentences;
    for (int team = 0; team < m_match.teamCount(); ++team)
        sentences << tr("%1: %2.").arg(nameOf(team), score(team));
    return paragraphOf(sentences);
}

QString TriviaWords::headline() const
{
    if (m_match.teamCount() == 1)
        return m_game.isQuick() ? tr("Round over") : tr("You have won the wheel");
    QStringList leaders;
    for (const int team : m_match.leaders())
        leaders << nameOf(team);
    return (leaders.size() == 1 ? tr("%1 wins") : tr("A tie: %1")).arg(Formats::list(leaders));
}

} // namespace gameverse
