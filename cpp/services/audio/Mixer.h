// Decides how loud each cue is, and hands it to the speaker's thread.
#pragma once

#include "services/audio/Cue.h"

#include <QThread>

namespace gameverse {

class Speaker;

/// Percentages.
struct Volumes {
    int master = 100;
    int userInterface = 100;
    int gameplay = 100;
    int achievement = 100;
    bool muted = false;

    /// From 0 to 1.
    double of(SoundCategory category) const;
};

class Mixer : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Mixer)

public:
    using QObject::QObject;
    ~Mixer() override;

    /// Until this is called, nothing reaches the sound device.
    void connectSpeaker();

    /// Muting also stops what is playing.
    void setVolumes(const Volumes &volumes);
    /// The pan runs from -100 (left) to 100 (right).
    void play(Cue cue, int pan = 0);

Q_SIGNALS:
    void played(gameverse::Cue cue, double volume, int pan);

private:
    Volumes m_volumes;
    QThread *m_thread = nullptr;
    Speaker *m_speaker = nullptr;
};

} // namespace gameverse
