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

    /// The name is empty for the active profile.
    void add(const Achievement *achievement, const QString &earner = {});

    bool isShowing() const { return m_showing.achievement != nullptr; }
    QString name() const;
    QString condition() const;

    /// Moves on to the next one, if there is one.
    Q_INVOKABLE void dismiss();

Q_SIGNALS:
    void changed();

private:
    struct Unlock {
        const Achievement *achievement = nullptr;
        QString earner;
    };

    Announcer &m_announcer;
    Mixer &m_mixer;
    QList<Unlock> m_waiting;
    Unlock m_showing;
    QTimer m_turn;
};

} // namespace gameverse
