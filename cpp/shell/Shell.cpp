#include "shell/Shell.h"

#include "services/text/KeyNames.h"
#include "shell/input/InputNames.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace gameverse {

Shell::Shell(Routes &routes)
    : m_context{m_clock,    m_seeds,       m_announcer, m_mixer,        m_gamepads,
                m_store,    m_preferences, m_settings,  m_storedKeymap, m_dataFile,
                m_profiles, m_recorder,    m_scores,    m_ratings,      m_kept,
                m_ownGames, m_navigator,   m_launcher,  routes}
    , m_seeds(QRandomGenerator::global()->generate64())
{
    useKeyNames(InputNames::ofControl);
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this, &Shell::shutDown);
    connect(&m_dataFile, &DataFileModel::opened, this,
            [this](const ProfileList &profiles, const StoredSettings &settings) {
                m_preferences.load(settings);
                m_profiles.show(profiles);
            });
    connect(&m_dataFile, &DataFileModel::failed, this, [this] { m_profiles.show({}); });
    connect(&m_recorder, &MatchRecorder::saved, this, [this] {
        if (!m_dataFile.isReady())
            m_dataFile.retry();
    });
    connect(&m_recorder, &MatchRecorder::unlocked, &m_toasts, &ToastQueue::add);
    connect(&m_language, &Language::changed, &m_profiles, &Profiles::refresh);
    connect(&m_language, &Language::changed, &m_kept, &KeptMatches::changed);

    const auto applySettings = [this] {
        m_announcer.setSpeechStyle(m_settings.speechStyle());
        m_mixer.setVolumes(m_settings.volumes());
    };
    connect(&m_settings, &Settings::changed, this, applySettings);
    // The stored settings may say to keep quiet, so nothing sounds until they are known.
    m_mixer.setVolumes({.muted = true});
    connect(&m_dataFile, &DataFileModel::failed, this, applySettings);
}

bool Shell::mayQuit()
{
    m_window.rememberSize();
    return m_navigator.mayQuit() && m_dataWatch.mayQuit();
}

void Shell::saveEverything()
{
    m_launcher.saveProgress();
    m_kept.retry();
    m_recorder.saveAll();
    m_preferences.save();
    m_store.finishWork();
}

void Shell::shutDown()
{
    m_launcher.closeSession();
    saveEverything();
}

} // namespace gameverse
