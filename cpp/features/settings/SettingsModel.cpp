#include "features/settings/SettingsModel.h"

#include "services/access/Announcer.h"
#include "shell/data/Settings.h"

namespace gameverse {

SettingsModel::SettingsModel(const Context &context) : ScreenModel(context, "settings/Settings")
{
    const auto sayProblem = [this] {
        const QString problem = m_context.settings.problem();
        if (std::exchange(m_problemSaid, problem) != problem)
            m_context.announcer.say(problem);
    };
    connect(&context.settings, &Settings::changed, this, sayProblem);
    QMetaObject::invokeMethod(this, sayProblem, Qt::QueuedConnection);
}

void SettingsModel::resetToDefaults()
{
    m_context.settings.resetToDefaults();
    m_context.announcer.say(tr("The settings are back at their defaults."));
}

QString SettingsModel::changeDictionaryAddress(const QString &address)
{
    QString refusal = m_context.settings.setDictionaryAddress(address);
    m_context.announcer.say(refusal.isEmpty() ? tr("The address is saved.") : refusal);
    return refusal;
}

} // namespace gameverse
