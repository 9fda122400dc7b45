// A plan as Trivia reads it, with the questions that it names.
#pragma once

#include "core/Opponent.h"
#include "games/trivia/Pack.h"
#include "games/trivia/TriviaMatch.h"
#include "shell/session/MatchPlan.h"

#include <QStringList>

#include <memory>

namespace gameverse {

inline constexpr std::string_view triviaKey = "trivia";

struct TriviaPlan {
    trivia::Mode mode = trivia::Mode::Wheel;
    int secondsToAnswer = 0;                  ///< 0 for no limit.
    QList<Team> teams;                        ///< At least one is of people.
    QString packName;                         ///< Empty for the built-in questions.
    std::shared_ptr<const trivia::Pack> pack; ///< Null in a plan that has only been read back.
    bool isRated = false;

    /// Without teams, the two seats are the teams. The pack is not loaded.
    static TriviaPlan of(const MatchPlan &plan);
    /// The plan that would give this one.
    MatchPlan asMatchPlan() const;
    trivia::TriviaMatch newMatch(std::uint64_t seed) const;
    /// Of the question that is due in that match. None for any.
    std::optional<trivia::Difficulty> difficultyIn(const trivia::TriviaMatch &match) const;
    QStringList names() const;
    Message keptSummary() const;
};

} // namespace gameverse
