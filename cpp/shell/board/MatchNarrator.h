// What is written under the board, and what is spoken, as a match goes on.
#pragma once

#include "match/Match.h"
#include "services/access/Announcer.h"
#include "services/text/Translation.h"
#include "shell/board/BoardInput.h"
#include "shell/board/MatchClock.h"
#include "shell/session/MatchPlan.h"

#include <QTimer>

namespace gameverse {

class MatchNarrator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's narrator")
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString spokenStatus READ spokenStatus NOTIFY changed)
    Q_PROPERTY(bool refusing READ isRefusing NOTIFY changed)

public:
    /// It follows the match, the plan and the input as they change.
    MatchNarrator(const Match &match, const MatchPlan &plan, BoardInput &input,
                  Announcer &announcer, QObject *parent = nullptr);

    void roundBegan();
    void movePlayed();
    /// For a match that is met in the middle.
    void greet(const QString &opening);
    /// In place of whose turn it is, where the match has stopped without a result.
    void setStopped(const QString &why);
    /// After an undo or a redo.
    void tookBack(const std::vector<Message> &sentences);
    /// The board shows an earlier position, until the next news.
    void lookedBack(const std::vector<Message> &sentences);
    void seekingHint();
    void hinted(const std::vector<Message> &sentences);
    void picked(const QString &what);
    void refused(const QString &reason);
    /// News that is no move, such as the answer to an offer.
    Q_INVOKABLE void report(const QString &news);
    void timeIsLow(Side side, int seconds);
    void engineFailed();
    void useClock(const MatchClock &clock) { m_clock = &clock; }

    QString status() const { return statusAfter(m_news.shown); }
    QString spokenStatus() const { return statusAfter(m_news.spoken); }
    bool isRefusing() const { return !m_refusal.isEmpty(); }
    /// Whose turn it is, or who has won.
    QString turnSentence() const;

    Q_INVOKABLE void sayStatus();
    Q_INVOKABLE void sayClocks();

Q_SIGNALS:
    void changed();

private:
    QString statusAfter(const QString &news) const;
    void show(const Wording &news, const QString &refusal = {}, bool isLookingBack = false);
    void tell(const QStringList &sentences);
    void answer(const QStringList &sentences);
    void showMove(const Wording &news);
    void forgetFleetingMove();
    QString briefNews() const;
    QString warning() const;
    QString note() const;
    QString timeLeft() const;

    const Match &m_match;
    const MatchPlan &m_plan;
    BoardInput &m_input;
    Announcer &m_announcer;
    // On a board that hides its pieces, these end the time for which each is shown.
    QTimer m_moveMoment;
    QTimer m_refusalMoment;
    const MatchClock *m_clock = nullptr;
    QString m_stopped;
    Wording m_news;
    QString m_refusal;
    bool m_isLookingBack = false;
};

} // namespace gameverse
