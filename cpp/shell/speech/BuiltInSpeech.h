// The program's own voice, for a player who has no screen reader.
#pragma once

#include "services/access/Announcer.h"
#include "services/access/FocusNarrator.h"
#include "services/access/Synthesizer.h"
#include "services/audio/Mixer.h"
#include "shell/data/Settings.h"

namespace gameverse {

/// It says what a screen reader would: where the focus goes, what is typed, and every announcement.
class BuiltInSpeech : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Voice.builtIn")
    /// There are none until the voice has been turned on.
    Q_PROPERTY(gameverse::ChoiceModel *voices READ voices CONSTANT)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

public:
    BuiltInSpeech(Announcer &announcer, Mixer &mixer, Settings &settings, Preferences &preferences);

    /// Until this is called, nothing reaches the system's speech engine.
    void allowSound() { m_maySound = true; }
    bool isOn() const { return m_settings.selfVoicing->isOn(); }
    ChoiceModel *voices() { return &m_voices; }
    QString problem() const;

    Q_INVOKABLE void follow(QWindow *window);

Q_SIGNALS:
    void spoke(const QString &text);
    void silenced();
    void problemChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followSetting();
    void startEngine();
    void tuneEngine();
    void lookSoon();
    void look();
    QAccessibleInterface *focus() const;
    void speak(const QString &text);
    void silence();

    Announcer &m_announcer;
    Mixer &m_mixer;
    Settings &m_settings;
    Preferences &m_preferences;
    QPointer<QWindow> m_window;
    bool m_maySound = false;
    std::optional<Synthesizer> m_engine;
    QString m_voicesLanguage;
    ChoiceModel m_voices{this};
    FocusNarrator m_narrator;
    QStringList m_announcements;
    QTimer m_nextLook;
};

} // namespace gameverse
