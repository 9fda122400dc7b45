#include "features/settings/SettingsModel.h"

#include "features/settings/ControlsModel.h"
#include "services/access/Announcer.h"
#include "services/text/Translation.h"
#include "shell/data/Settings.h"
#include "shell/input/StoredKeymap.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

SettingsModel::SettingsModel(const Context &context) : ScreenModel(context, "settings/Settings")
{
    connect(&context.settings, &Settings::changed, this, &SettingsModel::refreshProblem);
    connect(&context.storedKeymap, &StoredKeymap::changed, this, &SettingsModel::refreshProblem);
    QMetaObject::invokeMethod(this, &SettingsModel::refreshProblem, Qt::QueuedConnection);
}

QString SettingsModel::problem() const
{
    return paragraphOf({m_context.storedKeymap.problem(), m_context.settings.problem()});
}

void SettingsModel::refreshProblem()
{
    if (std::exchange(m_problemSaid, problem()) == problem())
        return;
    Q_EMIT problemChanged();
    m_context.announcer.say(problem());
}

void SettingsModel::openControls()
{
    m_context.navigator.push<ControlsModel>();
}

// Keys that the player has chosen stay: their own screen asks before it resets them.
void SettingsModel::resetToDefaults()
{
    m_context.settings.resetToDefaults();
    if (!m_context.storedKeymap.problem().isEmpty())
        m_context.storedKeymap.set(defaultKeymap());
    m_context.announcer.say(tr("The settings are back at their defaults."));
}

QString SettingsModel::changeDictionaryAddress(const QString &address)
{
    QString refusal = m_context.settings.setDictionaryAddress(address);
    m_context.announcer.say(refusal.isEmpty() ? tr("The address is saved.") : refusal);
    return refusal;
}

} // namespace gameverse
