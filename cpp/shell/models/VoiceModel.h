// The announcer, as QML sees it.
#pragma once

#include "services/access/Announcer.h"

namespace gameverse {

class VoiceModel : public QObject {
    Q_OBJECT
    Q_PROPERTY(QStringList history READ history NOTIFY historyChanged)

public:
    explicit VoiceModel(Announcer &announcer, QObject *parent = nullptr)
        : QObject(parent)
        , m_announcer(announcer)
    {
        connect(&announcer, &Announcer::announced, this, &VoiceModel::announced);
        connect(&announcer, &Announcer::historyChanged, this, &VoiceModel::historyChanged);
    }

    QStringList history() const { return m_announcer.history(); }

    Q_INVOKABLE void say(const QString &text) { m_announcer.say(text); }
    Q_INVOKABLE void sayOnce(const QString &text) { m_announcer.sayOnce(text); }
    Q_INVOKABLE void introduce(QObject *place, const QString &text)
    {
        m_announcer.introduce(place, text);
    }
    Q_INVOKABLE QString pronounced(const QString &text) const
    {
        return m_announcer.speechStyle().pronounced(text);
    }
    Q_INVOKABLE void repeat() { m_announcer.repeat(); }
    Q_INVOKABLE static void notifyScreenReader(QObject *carrier, const QString &text)
    {
        Announcer::notifyScreenReader(carrier, text);
    }

Q_SIGNALS:
    void announced(const QString &text);
    void historyChanged();

private:
    Announcer &m_announcer;
};

} // namespace gameverse
