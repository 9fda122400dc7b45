#include "shell/models/SoundModel.h"

namespace gameverse {

SoundModel::SoundModel(Mixer &mixer, QObject *parent) : QObject(parent), m_mixer(mixer)
{
    m_focusTick.setSingleShot(true);
    connect(&m_focusTick, &QTimer::timeout, this, [this] { m_mixer.play(Cue::Focus); });
    m_otherSound.setSingleShot(true);
    connect(&mixer, &Mixer::played, this, [this](Cue cue) {
        if (cue == Cue::Focus)
            return;
        m_focusTick.stop();
        m_otherSound.start();
    });
}

void SoundModel::focusMoved()
{
    if (!m_otherSound.isActive())
        m_focusTick.start();
}

} // namespace gameverse
