// What is on the screen in a game of Trivia. It has only what the players may know.
#pragma once

#include "features/trivia/TriviaRows.h"
#include "shell/models/RowModel.h"

namespace gameverse {

class TriviaView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *teams READ teams CONSTANT)
    Q_PROPERTY(gameverse::RowModel *topics READ topics CONSTANT)
    Q_PROPERTY(gameverse::RowModel *options READ options CONSTANT)
    Q_PROPERTY(gameverse::RowModel *answers READ answers CONSTANT)
    Q_PROPERTY(QString subtitle MEMBER m_subtitle NOTIFY changed)
    Q_PROPERTY(QStringList rules MEMBER m_rules NOTIFY changed)
    Q_PROPERTY(bool hasWheel MEMBER m_hasWheel NOTIFY changed)
    Q_PROPERTY(int die MEMBER m_die NOTIFY changed)
    Q_PROPERTY(int topic MEMBER m_topic NOTIFY changed)
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    Q_PROPERTY(QString difficulty MEMBER m_difficulty NOTIFY changed)
    Q_PROPERTY(QString question MEMBER m_question NOTIFY changed)
    Q_PROPERTY(QString spokenQuestion MEMBER m_spokenQuestion NOTIFY changed)
    Q_PROPERTY(QString action MEMBER m_action NOTIFY changed)
    Q_PROPERTY(QString scores MEMBER m_scores NOTIFY changed)
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)

public:
    enum class Focus : std::uint8_t { Board, Options, Card };

    using QObject::QObject;

    /// A question that is closed stays beside the board.
    void show(const TriviaGame &game, Focus focus);

    RowModel *teams() { return &m_teams; }
    RowModel *topics() { return &m_topics; }
    RowModel *options() { return &m_options; }
    RowModel *answers() { return &m_answers; }
    QString spokenQuestion() const { return m_spokenQuestion; }

Q_SIGNALS:
    void changed();

private:
    Rows<TeamRow> m_teams{this};
    Rows<OptionRow> m_topics{this};
    Rows<OptionRow> m_options{this};
    Rows<AnswerRow> m_answers{this};
    QString m_subtitle;
    QStringList m_rules;
    bool m_hasWheel = false;
    int m_die = 0;
    int m_topic = 0;
    QString m_heading;
    QString m_difficulty;
    QString m_question;
    QString m_spokenQuestion;
    QString m_action;
    QString m_scores;
    QString m_headline;
};

} // namespace gameverse
