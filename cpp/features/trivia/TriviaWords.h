// A game of Trivia in sentences.
#pragma once

#include "features/trivia/TriviaGame.h"

#include <QCoreApplication>

namespace gameverse {

class TriviaWords {
    Q_DECLARE_TR_FUNCTIONS(TriviaWords)

public:
    explicit TriviaWords(const TriviaGame &game) : m_game(game), m_match(game.match) {}

    static QString letterOf(int choice) { return QChar(u'A' + choice); }

    /// With its symbol, where another topic has the same category.
    QString topic(trivia::Topic topic) const;
    QString space(trivia::Space space) const;
    /// What the space is worth to the team, or how far it is from its next goal.
    QString prospect(trivia::Space space, int team) const;

    /// The question's number or importance, and its category.
    QString cardHeading() const;
    static QString nameOf(trivia::Difficulty difficulty);
    /// The heading, the question and its four choices.
    QString wholeCard() const;

    /// Whose turn it is.
    QString turn() const;
    /// What the next key press will do.
    QString action() const;
    /// What the team to move is choosing from.
    QString prompt() const;
    QString computersMove() const;
    /// Of the answer that the team has just given, which may have won a wedge.
    QString feedback(int team, bool isTimeUp, bool wonWedge) const;

    QString score(int team) const;
    /// Its score, and on the wheel its place and the wedges that it lacks.
    QString standing(int team) const;
    QString scores() const;
    QString headline() const;

private:
    QString nameOf(int team) const { return m_game.plan.teams[team].name; }
    QString category(const std::string &category) const;
    bool hasRivalPeople() const;
    QString quickVerdict() const;

    const TriviaGame &m_game;
    const trivia::TriviaMatch &m_match;
};

} // namespace gameverse
