// The announcer, as QML sees it.
#pragma once

#include "Announcer.h"

#include <QOperatingSystemVersion>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

class VoiceModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.voice")
    Q_PROPERTY(QStringList history READ history NOTIFY historyChanged)
    Q_PROPERTY(bool usesUiAutomation READ usesUiAutomation CONSTANT)

public:
    explicit VoiceModel(Announcer &announcer, QObject *parent = nullptr)
        : QObject(parent)
        , m_announcer(announcer)
    {
        connect(&announcer, &Announcer::announced, this, &VoiceModel::announced);
        connect(&announcer, &Announcer::historyChanged, this, &VoiceModel::historyChanged);
    }

    QStringList history() const { return m_announcer.history(); }

    /// Windows' screen readers want some roles and names other than those that suit Orca.
    static bool usesUiAutomation()
    {
        return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    }

    Q_INVOKABLE void say(const QString &text) { m_announcer.say(text); }
    Q_INVOKABLE void sayOnce(const QString &text) { m_announcer.sayOnce(text); }
    Q_INVOKABLE QString pronounced(const QString &text) const
    {
        return m_announcer.diction().pronounced(text);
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
