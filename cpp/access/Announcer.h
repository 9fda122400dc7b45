// The one voice for whatever changes without the focus moving.
#pragma once

#include "Diction.h"

#include <QObject>
#include <QStringList>

namespace gameverse {

class Announcer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void say(const QString &text);
    /// For what the screen shows only briefly, or can be asked for again: it is not kept.
    void sayOnce(const QString &text);
    void repeat();

    const Diction &diction() const { return m_diction; }
    void setDiction(Diction diction) { m_diction = diction; }

    /// What has been said, the newest first.
    const QStringList &history() const { return m_history; }

    /// Hands the text to the screen reader through an accessible object that is named with it.
    static void notifyScreenReader(QObject *carrier, const QString &text);

Q_SIGNALS:
    void announced(const QString &text);
    void historyChanged();

private:
    Diction m_diction;
    QStringList m_history;
};

} // namespace gameverse
