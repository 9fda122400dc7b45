// The interface's own sounds, as QML asks for them.
#pragma once

#include "services/audio/Mixer.h"

#include <QTimer>

namespace gameverse {

class SoundModel : public QObject {
    Q_OBJECT

public:
    explicit SoundModel(Mixer &mixer, QObject *parent = nullptr);

    /// Stays silent when the same action makes any other sound.
    Q_INVOKABLE void focusMoved();
    Q_INVOKABLE void confirm() { m_mixer.play(Cue::Confirm); }
    Q_INVOKABLE void back() { m_mixer.play(Cue::Back); }
    Q_INVOKABLE void error() { m_mixer.play(Cue::Error); }
    Q_INVOKABLE void edge() { m_mixer.play(Cue::Edge); }
    Q_INVOKABLE void sampleGameplay() { m_mixer.play(Cue::FirstMove); }
    Q_INVOKABLE void sampleAchievement() { m_mixer.play(Cue::Unlock); }

private:
    Mixer &m_mixer;
    QTimer m_focusTick;
    QTimer m_otherSound; // Runs until the event loop is next free.
};

} // namespace gameverse
