// The one voice for whatever changes without the focus moving.
#pragma once

#include "services/access/SpeechStyle.h"

#include <QPointer>
#include <QStringList>
#include <QTimer>

class QWindow;

namespace gameverse {

/// A screen reader drops what is announced before a window has been active, and in the flood of
/// events that a new screen makes. At those times speech waits in a queue.
class Announcer : public QObject {
    Q_OBJECT

public:
    explicit Announcer(QObject *parent = nullptr);

    /// Without a window, nothing waits.
    void speakFrom(QWindow *window);
    /// The screens are about to change.
    void waitForScreens();

    void say(const QString &text);
    /// For what the screen shows only briefly, or can be asked for again: it is not kept.
    void sayOnce(const QString &text);
    /// Names a screen or a dialog, if that is still visible once the window is active. Other news
    /// is said from a window at the back too, where a player may be waiting for a move.
    void introduce(QObject *place, const QString &text);
    void repeat();

    const SpeechStyle &speechStyle() const { return m_speechStyle; }
    void setSpeechStyle(SpeechStyle style) { m_speechStyle = style; }

    /// What has been said, the newest first.
    const QStringList &history() const { return m_history; }

Q_SIGNALS:
    void announced(const QString &text);
    void historyChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Introduction {
        QPointer<QObject> place;
        QString text;
    };

    void followActivation();
    void stopWaiting();
    void drain();

    SpeechStyle m_speechStyle;
    QStringList m_history;
    QPointer<QWindow> m_window;
    bool m_hasBeenActive = false;
    bool m_isSettling = false;
    QTimer m_settling;
    QList<Introduction> m_introductions;
    QStringList m_queue;
};

} // namespace gameverse
