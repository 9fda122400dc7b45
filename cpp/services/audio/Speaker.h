// Plays cues on the sound device. Before Qt 6.10 that may block, so the mixer gives it a thread.
#pragma once

#include "services/audio/Cue.h"

#include <QHash>
#include <QObject>

class QSoundEffect;

namespace gameverse {

class Speaker : public QObject {
public:
    static constexpr int mostVoices = 12;

    /// From 6.10 Qt mixes sounds on a thread of its own, and they must be started on the main one.
    static bool isMixedByQt();

    /// Generates every tone, so that none is late on its first use.
    void prepare();
    /// The volume runs from 0 to 1, and the pan from -100 (left) to 100 (right).
    void play(Cue cue, double volume, int pan);
    void stopAll();

    qsizetype voicesInUse() const { return m_voices.size(); }

private:
    const QSoundEffect &cached(Cue cue, int pan);
    void release(QSoundEffect *voice);

    QHash<std::pair<int, int>, QSoundEffect *> m_cached; // An idle effect keeps its sample loaded.
    QList<QSoundEffect *> m_voices;                      // The oldest first.
};

} // namespace gameverse
