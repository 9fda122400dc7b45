#include "features/trivia/TriviaRows.h"

#include "features/trivia/TriviaWords.h"
#include "services/text/Translation.h"

namespace gameverse {

QList<TeamRow> TeamRow::of(const TriviaGame &game)
{
    const trivia::TriviaMatch &match = game.match;
    const TriviaWords words(game);
    QList<TeamRow> rows;
    for (int team = 0; team < match.teamCount(); ++team) {
        const Team &playing = game.plan.teams[team];
        const int space = match.standing(team).space.number();
        const auto difficulty = trivia::difficultyWithKey(playing.difficulty);
        rows.append(
            {.name = playing.name,
             .level = playing.level ? translated(nameOf(*playing.level)) : QString(),
             .difficulty = difficulty ? TriviaWords::nameOf(*difficulty) : QString(),
             .score = words.score(team),
             .space = space,
             .placeInCrowd = static_cast<int>(std::ranges::count(rows, space, &TeamRow::space)),
             .wedges = static_cast<int>(match.standing(team).wedges.to_ulong()),
             .active = game.isOver() ? std::ranges::count(match.leaders(), team) > 0
                                     : team == game.upNext(),
             .spoken = words.standing(team)});
    }
    for (TeamRow &row : rows)
        row.crowd = static_cast<int>(std::ranges::count(rows, row.space, &TeamRow::space));
    return rows;
}

QList<OptionRow> OptionRow::of(const TriviaGame &game)
{
    if (game.match.stage() == trivia::Stage::ChooseTopic)
        return topicsOf(game);
    const TriviaWords words(game);
    QList<OptionRow> rows;
    for (const trivia::Space space : game.match.destinations())
        rows.append({words.space(space), words.prospect(space, game.match.mover()),
                     space.topic().value_or(-1), space.number(), space.isWedgeSpace()});
    return rows;
}

QList<OptionRow> OptionRow::topicsOf(const TriviaGame &game)
{
    QList<OptionRow> rows;
    for (trivia::Topic topic = 0; topic < trivia::topicCount; ++topic)
        rows.append({.title = TriviaWords(game).topic(topic), .topic = topic});
    return rows;
}

QList<AnswerRow> AnswerRow::of(const TriviaGame::Card &card)
{
    QList<AnswerRow> rows;
    for (int choice = 0; choice < card.choiceCount(); ++choice) {
        const auto index = static_cast<std::size_t>(choice);
        const bool isRight = choice == card.rightChoice;
        rows.append({TriviaWords::letterOf(choice), toQString(card.choices[index]),
                     !card.isOpen && isRight, !card.isOpen && !isRight && card.picked[index]});
    }
    return rows;
}

} // namespace gameverse
