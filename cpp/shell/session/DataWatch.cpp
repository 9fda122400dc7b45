#include "shell/session/DataWatch.h"

#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "shell/navigation/Navigator.h"
#include "shell/session/Session.h"

namespace gameverse {

DataWatch::DataWatch(const Context &context) : m_context(context)
{
    connect(&context.dataFile, &DataFileModel::failed, this, [this] {
        m_context.mixer.play(Cue::Error);
        if (isPlaying())
            m_context.announcer.say(m_context.dataFile.problem());
        m_refusalWaits = true;
        showRefusalIfDue();
    });
    connect(&context.navigator, &Navigator::changed, this, &DataWatch::showRefusalIfDue);

    connect(&context.kept, &KeptMatches::problemChanged, this, [this] {
        const QString problem = m_context.kept.problem();
        if (std::exchange(m_keepingProblem, problem) != problem)
            warn(problem);
    });
    connect(&context.kept, &KeptMatches::damageChanged, this,
            [this] { warn(m_context.kept.damage()); });
    connect(&context.recorder, &MatchRecorder::notSaved, this, [this] {
        m_savingHasFailed = true;
        warn(m_context.recorder.status());
    });
    connect(&context.recorder, &MatchRecorder::saved, this, [this] {
        if (std::exchange(m_savingHasFailed, m_context.recorder.hasFailed()) && !m_savingHasFailed)
            m_context.announcer.say(m_context.recorder.status());
        // A result's panel that is still to open says it itself.
        const QString news = m_context.recorder.ratingNews();
        if (!news.isEmpty()
            && (!isPlaying() || m_context.navigator.top().dialogs().contains("result")))
            m_context.announcer.say(news);
    });

    // Most upgrades are over before they could be read out.
    m_upgrading.setInterval(std::chrono::milliseconds(1500));
    connect(&m_upgrading, &QTimer::timeout, this, [this] {
        const QString news = m_context.dataFile.upgradeNews();
        if (std::exchange(m_upgradeNewsSaid, news) != news)
            m_context.announcer.say(news);
    });
    connect(&context.dataFile, &DataFileModel::upgradeChanged, this, &DataWatch::followUpgrade);
}

bool DataWatch::isPlaying() const
{
    return qobject_cast<Session *>(&m_context.navigator.top()) != nullptr;
}

void DataWatch::warn(const QString &trouble) const
{
    if (trouble.isEmpty())
        return;
    m_context.mixer.play(Cue::Error);
    m_context.announcer.say(trouble);
}

void DataWatch::showRefusalIfDue()
{
    if (!isPlaying() && std::exchange(m_refusalWaits, false) && !m_context.dataFile.isReady()) {
        m_hasRefused = true;
        Q_EMIT refusalDue();
    }
}

void DataWatch::followUpgrade()
{
    if (!m_context.dataFile.upgradeNews().isEmpty()) {
        if (!m_upgrading.isActive())
            m_upgrading.start();
        return;
    }
    m_upgrading.stop();
    if (!std::exchange(m_upgradeNewsSaid, {}).isEmpty() && m_context.dataFile.isReady())
        m_context.announcer.say(tr("Your data is upgraded."));
}

QString DataWatch::unsaved() const
{
    return m_context.recorder.hasFailed() ? m_context.recorder.status() : m_context.kept.problem();
}

bool DataWatch::mayQuit()
{
    if (m_mayLoseMatches || !m_context.dataFile.isReady() || unsaved().isEmpty())
        return true;
    m_context.navigator.top().interrupt();
    Q_EMIT quitQuestionDue();
    return false;
}

void DataWatch::quitAnyway()
{
    m_mayLoseMatches = true;
    m_context.navigator.quit();
}

} // namespace gameverse
