#include "services/audio/Mixer.h"

#include "services/audio/Speaker.h"

#include <QDeadlineTimer>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

/// A cue that has waited longer, behind a stalled sound server, would only confuse.
constexpr auto longestDelay = 500ms;
constexpr auto patienceAtExit = 1s;

} // namespace

double Volumes::of(SoundCategory category) const
{
    const std::array levels{userInterface, gameplay, achievement};
    return muted ? 0 : master * levels[static_cast<std::size_t>(category)] / 10'000.0;
}

Mixer::~Mixer()
{
    if (m_thread == nullptr)
        return;
    m_thread->quit();
    // A frozen sound server must not keep the program from ending, so its thread is left behind.
    if (m_thread->wait(QDeadlineTimer(patienceAtExit)))
        delete m_thread;
}

void Mixer::connectSpeaker()
{
    if (m_speaker != nullptr)
        return;
    m_speaker = new Speaker;
    QMetaObject::invokeMethod(m_speaker, &Speaker::prepare, Qt::QueuedConnection);
    if (Speaker::isMixedByQt()) {
        m_speaker->setParent(this);
        return;
    }
    m_thread = new QThread;
    m_thread->setObjectName("sound");
    m_speaker->moveToThread(m_thread);
    connect(m_thread, &QThread::finished, m_speaker, &QObject::deleteLater);
    m_thread->start();
}

void Mixer::setVolumes(const Volumes &volumes)
{
    m_volumes = volumes;
    if (volumes.muted && m_speaker != nullptr)
        QMetaObject::invokeMethod(m_speaker, &Speaker::stopAll);
}

void Mixer::play(Cue cue, int pan)
{
    const double volume = m_volumes.of(toneOf(cue).category);
    if (volume <= 0)
        return;
    Q_EMIT played(cue, volume, pan);
    if (m_speaker == nullptr)
        return;
    QMetaObject::invokeMethod(
        m_speaker, [speaker = m_speaker, cue, volume, pan, due = QDeadlineTimer(longestDelay)] {
            if (!due.hasExpired())
                speaker->play(cue, volume, pan);
        });
}

} // namespace gameverse
