// Every setting, with its key, range and default.
#pragma once

#include "services/access/SpeechStyle.h"
#include "services/audio/Mixer.h"
#include "shell/data/Language.h"
#include "shell/data/Setting.h"

namespace gameverse {

class Settings : public QObject {
    Q_OBJECT
    Q_PROPERTY(gameverse::Setting *masterVolume MEMBER masterVolume CONSTANT)
    Q_PROPERTY(gameverse::Setting *uiVolume MEMBER uiVolume CONSTANT)
    Q_PROPERTY(gameverse::Setting *gameplayVolume MEMBER gameplayVolume CONSTANT)
    Q_PROPERTY(gameverse::Setting *achievementVolume MEMBER achievementVolume CONSTANT)
    Q_PROPERTY(gameverse::Setting *muted MEMBER muted CONSTANT)
    Q_PROPERTY(gameverse::Setting *reducedMotion MEMBER reducedMotion CONSTANT)
    Q_PROPERTY(gameverse::Setting *audioGuide MEMBER audioGuide CONSTANT)
    Q_PROPERTY(gameverse::Setting *theme MEMBER theme CONSTANT)
    Q_PROPERTY(gameverse::Setting *boardColours MEMBER boardColours CONSTANT)
    Q_PROPERTY(gameverse::Setting *textSize MEMBER textSize CONSTANT)
    Q_PROPERTY(gameverse::Setting *largeBoard MEMBER largeBoard CONSTANT)
    Q_PROPERTY(gameverse::Setting *selfVoicing MEMBER selfVoicing CONSTANT)
    Q_PROPERTY(gameverse::Setting *speechRate MEMBER speechRate CONSTANT)
    Q_PROPERTY(gameverse::Setting *announcements MEMBER announcements CONSTANT)
    Q_PROPERTY(gameverse::Setting *columnNames MEMBER columnNames CONSTANT)
    Q_PROPERTY(gameverse::Setting *onlineDictionary MEMBER onlineDictionary CONSTANT)
    Q_PROPERTY(gameverse::Setting *phrasesMuted MEMBER phrasesMuted CONSTANT)
    Q_PROPERTY(gameverse::Setting *language MEMBER language CONSTANT)
    Q_PROPERTY(QString dictionaryAddress READ dictionaryAddress NOTIFY changed)
    Q_PROPERTY(QString themeKey READ themeKey NOTIFY changed)
    Q_PROPERTY(QString languageCode READ languageCode NOTIFY changed)
    Q_PROPERTY(bool rightToLeft READ isRightToLeft NOTIFY changed)
    Q_PROPERTY(bool brief READ isBrief NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    Settings(Preferences &preferences, Language &languages, QObject *parent = nullptr);

    Volumes volumes() const;
    SpeechStyle speechStyle() const;
    bool isBrief() const { return speechStyle().brief; }
    /// Of the theme in use, which may be the system's.
    QString themeKey() const;
    /// Until it is told, the system's theme is the dark one.
    void setSystemPrefersLight(bool prefersLight);
    /// Of the language in use, which may be the system's.
    QString languageCode() const { return m_languages.code(); }
    bool isRightToLeft() const { return m_languages.isRightToLeft(); }
    QString dictionaryAddress() const;
    /// What is wrong with the stored settings or with saving them, if anything.
    QString problem() const;

    Q_INVOKABLE void resetToDefaults();
    /// The empty text brings back the usual one. Returns why an address is refused, if it is.
    QString setDictionaryAddress(const QString &address);

    Setting *masterVolume = nullptr;
    Setting *uiVolume = nullptr;
    Setting *gameplayVolume = nullptr;
    Setting *achievementVolume = nullptr;
    Setting *muted = nullptr;
    Setting *reducedMotion = nullptr;
    Setting *audioGuide = nullptr;
    Setting *theme = nullptr;
    Setting *boardColours = nullptr;
    Setting *textSize = nullptr;
    Setting *largeBoard = nullptr;
    Setting *selfVoicing = nullptr;
    Setting *speechRate = nullptr;
    Setting *announcements = nullptr;
    Setting *columnNames = nullptr;
    Setting *onlineDictionary = nullptr;
    Setting *phrasesMuted = nullptr;
    Setting *language = nullptr;

Q_SIGNALS:
    void changed();

private:
    /// Makes the settings, or words them anew.
    void define();

    Preferences &m_preferences;
    Language &m_languages;
    bool m_systemPrefersLight = false;
};

} // namespace gameverse
