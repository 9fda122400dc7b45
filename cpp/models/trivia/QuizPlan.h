// What the setup decides before a game of Trivia begins.
#pragma once

#include "core/Opponent.h"
#include "games/trivia/Question.h"
#include "games/trivia/Quiz.h"

#include <QStringList>

#include <memory>

namespace gameverse {

inline constexpr std::string_view triviaKey = "trivia";

struct Team {
    QString name;
    std::optional<Level> level; ///< None for people.
};

struct QuizPlan {
    trivia::Mode mode = trivia::Mode::Wheel;
    int secondsToAnswer = 0; ///< 0 for no limit.
    QList<Team> teams;       ///< The first is the active profile's, and is never the computer.
    QString packName;        ///< Empty for the built-in questions.
    std::shared_ptr<const trivia::Pack> pack; ///< Null in a plan that has only been read back.

    QStringList names() const
    {
        QStringList names;
        for (const Team &team : teams)
            names << team.name;
        return names;
    }
};

} // namespace gameverse
