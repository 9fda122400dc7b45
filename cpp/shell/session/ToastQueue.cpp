#include "shell/session/ToastQueue.h"

#include "services/text/Translation.h"

namespace gameverse {
namespace {

/// The result's own tune and panel come first.
constexpr std::chrono::milliseconds leadIn{1400};
constexpr std::chrono::milliseconds timeShown{3500};

} // namespace

ToastQueue::ToastQueue(Announcer &announcer, Mixer &mixer, QObject *parent)
    : QObject(parent)
    , m_announcer(announcer)
    , m_mixer(mixer)
{
    m_turn.setSingleShot(true);
    connect(&m_turn, &QTimer::timeout, this, &ToastQueue::dismiss);
}

void ToastQueue::add(const Achievement *achievement, const QString &earner)
{
    m_waiting.append({achievement, earner});
    if (!m_turn.isActive())
        m_turn.start(leadIn);
}

QString ToastQueue::name() const
{
    const QString name = isShowing() ? translated(m_showing.achievement->name) : QString();
    //: An achievement, and the profile that has earned it.
    return m_showing.earner.isEmpty() ? name : tr("%1, for %2").arg(name, m_showing.earner);
}

QString ToastQueue::condition() const
{
    return isShowing() ? translated(m_showing.achievement->condition) : QString();
}

void ToastQueue::dismiss()
{
    m_turn.stop();
    m_showing = m_waiting.isEmpty() ? Unlock() : m_waiting.takeFirst();
    Q_EMIT changed();
    if (!isShowing())
        return;
    m_turn.start(timeShown);
    m_mixer.play(Cue::Unlock);
    m_announcer.say(tr("Achievement unlocked: %1.").arg(name()));
}

} // namespace gameverse
