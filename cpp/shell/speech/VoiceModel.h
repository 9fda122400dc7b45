// The announcer, as QML sees it.
#pragma once

#include "services/access/Announcer.h"

Q_MOC_INCLUDE("shell/speech/BuiltInSpeech.h")

namespace gameverse {

class BuiltInSpeech;

class VoiceModel : public QObject {
    Q_OBJECT
    Q_PROPERTY(QStringList history READ history NOTIFY historyChanged)
    Q_PROPERTY(gameverse::BuiltInSpeech *builtIn READ builtIn CONSTANT)

public:
    VoiceModel(Announcer &announcer, BuiltInSpeech &builtIn, QObject *parent = nullptr);

    QStringList history() const { return m_announcer.history(); }
    BuiltInSpeech *builtIn() const { return &m_builtIn; }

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
    /// False where a control that has the focus must announce its new value itself.
    Q_INVOKABLE bool readsNewNames() const;
    /// For an item with the role of a text field, after the player has changed its text.
    Q_INVOKABLE static void reportEdit(QObject *field, const QString &before, const QString &after,
                                       int cursor);

Q_SIGNALS:
    void announced(const QString &text);
    void historyChanged();

private:
    Announcer &m_announcer;
    BuiltInSpeech &m_builtIn;
};

} // namespace gameverse
