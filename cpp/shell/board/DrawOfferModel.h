// An offer of a draw by the player to move, until it is answered.
#pragma once

#include "match/Match.h"
#include "shell/models/BackgroundWork.h"
#include "shell/session/MatchPlan.h"

#include <QtQml/qqmlregistration.h>

namespace gameverse {

class DrawOfferModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's drawOffer")
    Q_PROPERTY(QString question READ question NOTIFY changed)
    Q_PROPERTY(QString acceptance MEMBER m_acceptance NOTIFY changed)

public:
    /// It follows the match and the plan as they change.
    DrawOfferModel(const Match &match, const MatchPlan &plan, QObject *parent = nullptr);

    /// A person must be to move.
    void make();
    /// Puts an offer that was made at another computer. With other words for accepting it, it may
    /// be of something else.
    void receive(const QString &question, const QString &acceptance = tr("Accept the Draw"));
    /// For a new position. An offer to a person outlasts only the move of the player who made it.
    void follow();
    void withdraw();
    /// What another person is being asked, for as long as they are.
    QString question() const { return m_question; }

    Q_INVOKABLE void answer(bool accepts);

Q_SIGNALS:
    void changed();
    void accepted();
    void declined(const QString &news);

private:
    const Seat &rival() const { return m_plan.seats[opposite(m_offerer)]; }
    void conclude(bool accepts);

    const Match &m_match;
    const MatchPlan &m_plan;
    QString m_question;
    QString m_acceptance;
    Side m_offerer = Side::First;
    std::size_t m_stepsWhenMade = 0;
    BackgroundWork m_pondering;
};

} // namespace gameverse
