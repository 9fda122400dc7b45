// What is written and spoken as a Subwords match goes on.
#pragma once

#include "games/subwords/Commentary.h"
#include "services/access/Announcer.h"
#include "shell/models/RowModel.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

/// A player's score, and their words of this round.
struct LedgerRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int score MEMBER score)
    Q_PROPERTY(QStringList words MEMBER words)
    Q_PROPERTY(bool active MEMBER active)
    Q_PROPERTY(QString spoken MEMBER spoken)

public:
    QString name;
    int score = 0;
    QStringList words;
    bool active = false;
    QString spoken;
};

class SubwordsNarrator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::RowModel *ledgers READ ledgers CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(QString root READ root NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool refusing READ isRefusing NOTIFY changed)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QString handOver READ handOver NOTIFY changed)
    Q_PROPERTY(QStringList missed READ missed NOTIFY changed)
    Q_PROPERTY(QStringList found READ found NOTIFY changed)

public:
    /// It follows the match, once there is one, and the plan as they change.
    SubwordsNarrator(const std::optional<subwords::SubwordsMatch> &match, const MatchPlan &plan,
                     Announcer &announcer, QObject *parent = nullptr);

    /// The root and the words in it give the letters away, so they are hidden with them.
    void refresh(bool hidden);
    void tell(const QString &news);
    void refuse(const QString &reason);
    void refuse(subwords::Fault fault, std::string_view word);
    void turnBegan();
    /// Of the turn that is about to begin, or to go on.
    void setSecondsLeft(int seconds) { m_secondsLeft = seconds; }
    /// For what is only spoken, and not kept.
    void answer(const QString &text) { m_announcer.sayOnce(text); }
    QString spelled(const QString &letters) const
    {
        return m_announcer.speechStyle().spelled(letters);
    }

    RowModel *ledgers() { return &m_ledgers; }
    QString title() const;
    QString subtitle() const;
    QStringList rules() const;
    QString root() const;
    QString status() const { return m_hidden ? QString() : m_status; }
    bool isRefusing() const { return m_isRefusing; }
    QString standing() const;
    /// Whose turn it is, or who has won.
    QString headline() const;
    /// What a player should know before starting their turn.
    QString handOver() const;
    QStringList missed() const;
    QStringList found() const;

    Q_INVOKABLE void readWords();

Q_SIGNALS:
    void changed();

private:
    subwords::Names names() const { return {m_plan.seats.first.name, m_plan.seats.second.name}; }
    QString wordsOf(Side side) const;

    const std::optional<subwords::SubwordsMatch> &m_match;
    const MatchPlan &m_plan;
    Announcer &m_announcer;
    Rows<LedgerRow> m_ledgers{this};
    bool m_hidden = true;
    int m_secondsLeft = 0;
    QString m_status;
    bool m_isRefusing = false;
};

} // namespace gameverse
