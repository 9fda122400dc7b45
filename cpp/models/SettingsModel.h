// Every setting, with its key, range and default.
#pragma once

#include "Diction.h"
#include "Mixer.h"
#include "Setting.h"

namespace gameverse {

class SettingsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.settings")
    Q_PROPERTY(gameverse::Setting *masterVolume MEMBER masterVolume CONSTANT)
    Q_PROPERTY(gameverse::Setting *uiVolume MEMBER uiVolume CONSTANT)
    Q_PROPERTY(gameverse::Setting *gameplayVolume MEMBER gameplayVolume CONSTANT)
    Q_PROPERTY(gameverse::Setting *achievementVolume MEMBER achievementVolume CONSTANT)
    Q_PROPERTY(gameverse::Setting *muted MEMBER muted CONSTANT)
    Q_PROPERTY(gameverse::Setting *reducedMotion MEMBER reducedMotion CONSTANT)
    Q_PROPERTY(gameverse::Setting *audioGuide MEMBER audioGuide CONSTANT)
    Q_PROPERTY(gameverse::Setting *theme MEMBER theme CONSTANT)
    Q_PROPERTY(gameverse::Setting *textSize MEMBER textSize CONSTANT)
    Q_PROPERTY(gameverse::Setting *announcements MEMBER announcements CONSTANT)
    Q_PROPERTY(gameverse::Setting *columnNames MEMBER columnNames CONSTANT)
    Q_PROPERTY(gameverse::Setting *onlineDictionary MEMBER onlineDictionary CONSTANT)
    Q_PROPERTY(gameverse::Setting *language MEMBER language CONSTANT)
    Q_PROPERTY(QString dictionaryAddress READ dictionaryAddress NOTIFY changed)
    Q_PROPERTY(bool brief READ isBrief NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    explicit SettingsModel(Preferences &preferences, QObject *parent = nullptr);

    void retranslate();

    Volumes volumes() const;
    Diction diction() const;
    bool isBrief() const { return diction().brief; }
    QString dictionaryAddress() const;
    /// What is wrong with the stored settings or with saving them, if anything.
    QString problem() const;

    Q_INVOKABLE void resetToDefaults();
    /// The empty text brings back the usual one. Returns why an address is refused, if it is.
    Q_INVOKABLE QString setDictionaryAddress(const QString &address);

    Setting *masterVolume = nullptr;
    Setting *uiVolume = nullptr;
    Setting *gameplayVolume = nullptr;
    Setting *achievementVolume = nullptr;
    Setting *muted = nullptr;
    Setting *reducedMotion = nullptr;
    Setting *audioGuide = nullptr;
    Setting *theme = nullptr;
    Setting *textSize = nullptr;
    Setting *announcements = nullptr;
    Setting *columnNames = nullptr;
    Setting *onlineDictionary = nullptr;
    Setting *language = nullptr;

Q_SIGNALS:
    void changed();

private:
    /// Makes the settings, or words them anew.
    void define();

    Preferences &m_preferences;
};

} // namespace gameverse
