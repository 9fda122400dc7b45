// What QML shows of a game of Trivia: its teams, its question and what there is to choose from.
#pragma once

#include "features/trivia/TriviaGame.h"

#include <QObject>

namespace gameverse {

struct TeamRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString level MEMBER level)
    Q_PROPERTY(QString difficulty MEMBER difficulty)
    Q_PROPERTY(QString score MEMBER score)
    Q_PROPERTY(int space MEMBER space)
    Q_PROPERTY(int placeInCrowd MEMBER placeInCrowd)
    Q_PROPERTY(int crowd MEMBER crowd)
    Q_PROPERTY(int wedges MEMBER wedges)
    Q_PROPERTY(bool active MEMBER active)
    Q_PROPERTY(QString spoken MEMBER spoken)

public:
    static QList<TeamRow> of(const TriviaGame &game);

    QString name;
    QString level;      ///< Empty for people.
    QString difficulty; ///< Of its questions, if it has chosen one.
    QString score;
    int space = 0;
    int placeInCrowd = 0; ///< Among the teams on its space, from 0.
    int crowd = 0;
    int wedges = 0; ///< A bit for each topic.
    bool active = false;
    QString spoken;
};

/// A space to go to, or a category.
struct OptionRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(int topic MEMBER topic)
    Q_PROPERTY(int space MEMBER space)
    Q_PROPERTY(bool isWedgeSpace MEMBER isWedgeSpace)

public:
    static QList<OptionRow> of(const TriviaGame &game);
    static QList<OptionRow> topicsOf(const TriviaGame &game);

    QString title;
    QString detail;
    int topic = -1; ///< -1 for the hub.
    int space = -1; ///< -1 for a category.
    bool isWedgeSpace = false;
};

struct AnswerRow {
    Q_GADGET
    Q_PROPERTY(QString letter MEMBER letter)
    Q_PROPERTY(QString answer MEMBER answer)
    Q_PROPERTY(bool isRight MEMBER isRight)
    Q_PROPERTY(bool isWrong MEMBER isWrong)

public:
    static QList<AnswerRow> of(const TriviaGame::Card &card);

    QString letter;
    QString answer;
    bool isRight = false; ///< Both are false until the question is closed.
    bool isWrong = false; ///< Only one that was picked.
};

} // namespace gameverse
