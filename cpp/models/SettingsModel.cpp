#include "SettingsModel.h"

#include "Translation.h"

namespace gameverse {

SettingsModel::SettingsModel(Preferences &preferences, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
{
    const auto setting = [&](Setting::Definition definition) {
        return new Setting(std::move(definition), preferences, this);
    };
    masterVolume = setting({"audio.master_volume", tr("Master Volume"), 80, 0, 100});
    uiVolume = setting({"audio.ui_volume", tr("UI Volume"), 70, 0, 100});
    gameplayVolume = setting({"audio.gameplay_volume", tr("Gameplay Volume"), 80, 0, 100});
    achievementVolume = setting({"audio.achievement_volume", tr("Achievement Volume"), 85, 0, 100});
    muted = setting({"audio.muted", tr("Mute All")});
    reducedMotion = setting({"accessibility.reduced_motion", tr("Reduced Motion")});
    audioGuide = setting({"accessibility.audio_guide", tr("Audio Guide")});

    // Connected last, so that every setting is up to date by then.
    connect(&preferences, &Preferences::changed, this, &SettingsModel::changed);
}

Volumes SettingsModel::volumes() const
{
    return {masterVolume->value(), uiVolume->value(), gameplayVolume->value(),
            achievementVolume->value(), muted->isOn()};
}

QString SettingsModel::problem() const
{
    QStringList sentences;
    for (const Setting *setting : findChildren<Setting *>()) {
        if (setting->isMalformed())
            sentences
                << tr("The stored %1 is not valid, so its default applies.").arg(setting->name());
    }
    if (!m_preferences.problem().isEmpty())
        sentences << tr("Your changes apply, but are not saved.") << m_preferences.problem();
    return paragraphOf(sentences);
}

void SettingsModel::resetToDefaults()
{
    for (Setting *setting : findChildren<Setting *>())
        setting->reset();
}

} // namespace gameverse
