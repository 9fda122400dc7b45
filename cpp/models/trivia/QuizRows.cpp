#include "QuizRows.h"

#include "QuizWords.h"
#include "Translation.h"

namespace gameverse {

QList<TeamRow> TeamRow::of(const QuizSession &session)
{
    const trivia::Quiz &quiz = session.quiz;
    const QuizWords words(session);
    QList<TeamRow> rows;
    for (int team = 0; team < quiz.teamCount(); ++team) {
        const auto &[name, level] = session.plan.teams[team];
        const int space = quiz.standing(team).space.number();
        rows.append(
            {.name = name,
             .level = level ? translated(nameOf(*level)) : QString(),
             .score = words.score(team),
             .space = space,
             .placeInCrowd = static_cast<int>(std::ranges::count(rows, space, &TeamRow::space)),
             .wedges = static_cast<int>(quiz.standing(team).wedges.to_ulong()),
             .active = session.isOver() ? std::ranges::count(quiz.leaders(), team) > 0
                                        : team == session.upNext(),
             .spoken = words.standing(team)});
    }
    for (TeamRow &row : rows)
        row.crowd = static_cast<int>(std::ranges::count(rows, row.space, &TeamRow::space));
    return rows;
}

QList<OptionRow> OptionRow::of(const QuizSession &session)
{
    if (session.quiz.stage() == trivia::Stage::ChooseTopic)
        return topicsOf(session);
    const QuizWords words(session);
    QList<OptionRow> rows;
    for (const trivia::Space space : session.quiz.destinations())
        rows.append({words.space(space), words.prospect(space, session.quiz.mover()),
                     space.topic().value_or(-1), space.number(), space.isWedgeSpace()});
    return rows;
}

QList<OptionRow> OptionRow::topicsOf(const QuizSession &session)
{
    QList<OptionRow> rows;
    for (trivia::Topic topic = 0; topic < trivia::topicCount; ++topic)
        rows.append({.title = QuizWords(session).topic(topic), .topic = topic});
    return rows;
}

QList<AnswerRow> AnswerRow::of(const QuizSession::Card &card)
{
    QList<AnswerRow> rows;
    for (int choice = 0; choice < trivia::choiceCount; ++choice) {
        const auto index = static_cast<std::size_t>(choice);
        const bool isRight = choice == card.rightChoice;
        rows.append({QuizWords::letterOf(choice), toQString(card.choices[index]),
                     !card.isOpen && isRight, !card.isOpen && !isRight && card.picked[index]});
    }
    return rows;
}

} // namespace gameverse
