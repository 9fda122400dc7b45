// Shows each newly unlocked achievement in its turn, with a chime and an announcement.
#pragma once

#include "progress/Achievements.h"
#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

class ToastQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.toasts")
    Q_PROPERTY(bool showing READ isShowing NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString condition READ condition NOTIFY changed)

public:
    ToastQueue(Announcer &announcer, Mixer &mixer, QObject *parent = nullptr);

    void add(const Achievement *achievement);

    bool isShowing() const { return m_showing != nullptr; }
    QString name() const;
    QString condition() const;

    /// Moves on to the next one, if there is one.
    Q_INVOKABLE void dismiss();

Q_SIGNALS:
    void changed();

private:
    Announcer &m_announcer;
    Mixer &m_mixer;
    QList<const Achievement *> m_waiting;
    const Achievement *m_showing = nullptr;
    QTimer m_turn;
};

} // namespace gameverse
