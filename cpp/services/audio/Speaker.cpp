#include "services/audio/Speaker.h"

#include "services/audio/Synthesis.h"

#include <QAudioDevice>
#include <QLibraryInfo>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QTimer>
#include <QVersionNumber>

namespace gameverse {
namespace {

/// Qt 6.4 drops up to 180 ms from the end of a sound.
constexpr int tailMs = 300;
/// A sound that Qt's mixer plays to its end may be destroyed on the mixer's thread, and the main
/// one then spins for ever. One that is stopped is safe, so its silence outlasts the tail by this.
constexpr int unplayedMs = 400;

/// Without a device, Qt 6.4 reports that it is ready and then plays for ever.
bool hasDevice()
{
    return !QMediaDevices::audioOutputs().isEmpty();
}

} // namespace

bool Speaker::isMixedByQt()
{
    return QLibraryInfo::version() >= QVersionNumber(6, 10);
}

void Speaker::prepare()
{
    if (!hasDevice())
        return;
    for (int cue = 0; cue < cueCount; ++cue)
        cached(static_cast<Cue>(cue), 0);
}

void Speaker::play(Cue cue, double volume, int pan)
{
    if (!hasDevice())
        return;
    if (m_voices.size() == mostVoices)
        release(m_voices.first());

    // In Qt 6.4 an effect that is used again breaks up after a few plays.
    auto *voice = new QSoundEffect(this);
    voice->setSource(cached(cue, pan).source());
    voice->setVolume(static_cast<float>(volume));
    voice->play();
    m_voices.append(voice);
    QTimer::singleShot(toneOf(cue).lengthMs() + tailMs, voice, [this, voice] { release(voice); });
}

void Speaker::stopAll()
{
    while (!m_voices.isEmpty())
        release(m_voices.first());
}

const QSoundEffect &Speaker::cached(Cue cue, int pan)
{
    QSoundEffect *&effect = m_cached[{static_cast<int>(cue), pan}];
    if (effect == nullptr) {
        const int silenceMs = tailMs + (isMixedByQt() ? unplayedMs : 0);
        const QByteArray wav = wavOf(samplesOf(toneOf(cue)), pan / 100.0, silenceMs);
        effect = new QSoundEffect(this);
        effect->setSource(QUrl::fromEncoded("data:audio/wav;base64," + wav.toBase64()));
    }
    return *effect;
}

void Speaker::release(QSoundEffect *voice)
{
    if (!m_voices.removeOne(voice))
        return;
    voice->stop();
    voice->deleteLater();
}

} // namespace gameverse
