#include "shell/data/Settings.h"

#include "services/net/OnlineDictionary.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

constexpr auto addressKey = "subwords.dictionary_address";

} // namespace

Settings::Settings(Preferences &preferences, Language &languages, QObject *parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_languages(languages)
{
    define();
    connect(language, &Setting::changed, this,
            [this] { m_languages.use(language->choice()->key()); });
    connect(&languages, &Language::changed, this, [this] {
        define();
        Q_EMIT changed();
    });
    // Connected last, so that every setting is up to date by then.
    connect(&preferences, &Preferences::changed, this, &Settings::changed);
}

void Settings::define()
{
    const auto set = [this](Setting *&setting, Setting::Definition definition) {
        if (setting == nullptr)
            setting = new Setting(std::move(definition), m_preferences, this);
        else
            setting->reword(definition);
    };
    set(masterVolume, {"audio.master_volume", tr("Master Volume"), 80, 0, 100});
    set(uiVolume, {"audio.ui_volume", tr("UI Volume"), 70, 0, 100});
    set(gameplayVolume, {"audio.gameplay_volume", tr("Gameplay Volume"), 80, 0, 100});
    set(achievementVolume, {"audio.achievement_volume", tr("Achievement Volume"), 85, 0, 100});
    set(muted, {"audio.muted", tr("Mute All")});
    set(reducedMotion, {"accessibility.reduced_motion", tr("Reduced Motion")});
    set(audioGuide, {"accessibility.audio_guide", tr("Audio Guide")});
    set(largeBoard, {"appearance.large_board", tr("Large Board")});
    set(selfVoicing, {"speech.self_voicing", tr("Built-in Speech")});
    set(speechRate, {"speech.rate", tr("Speech Rate"), 50, 0, 100});
    set(onlineDictionary, {"subwords.online_dictionary", tr("Online Dictionary")});
    set(phrasesMuted, {"network.phrases_muted", tr("Mute Phrases")});

    const auto choice = [](const char *key, QString name, QList<ChoiceModel::Option> options) {
        return Setting::Definition{
            .key = key, .name = std::move(name), .options = std::move(options)};
    };
    QList<ChoiceModel::Option> sizes;
    for (const int percent : {100, 125, 150, 175, 200})
        sizes.append({QString::number(percent), Formats::percent(percent / 100.0)});
    set(theme,
        choice("appearance.theme", tr("Theme"),
               {{"system", tr("System")},
                {"dark", tr("Dark")},
                {"light", tr("Light")},
                {"high_contrast", tr("High Contrast")}}));
    set(boardColours,
        choice("appearance.board_colours", tr("Board Colours"),
               {{"wood", tr("Wood")},
                {"green", tr("Green")},
                {"blue", tr("Blue")},
                {"stone", tr("Stone")}}));
    set(textSize, choice("appearance.text_size", tr("Text Size"), sizes));
    set(announcements,
        choice("speech.announcements", tr("Announcements"),
               {{"full", tr("Full")}, {"brief", tr("Brief")}}));
    set(columnNames,
        choice("speech.columns", tr("Columns"),
               {{"letters", tr("Letters")}, {"nato", tr("NATO words")}}));
    // Each language has its own name, so that a player who cannot read this one can find it.
    QList<ChoiceModel::Option> languages{{"system", tr("System")}};
    for (const QString &code : m_languages.codes())
        languages.append({code, m_languages.nameOf(code)});
    set(language, choice("appearance.language", tr("Language"), languages));
}

QString Settings::themeKey() const
{
    if (const QString key = theme->choice()->key(); key != "system")
        return key;
    return m_systemPrefersLight ? "light" : "dark";
}

void Settings::setSystemPrefersLight(bool prefersLight)
{
    m_systemPrefersLight = prefersLight;
    Q_EMIT changed();
}

Volumes Settings::volumes() const
{
    return {masterVolume->value(), uiVolume->value(), gameplayVolume->value(),
            achievementVolume->value(), muted->isOn()};
}

SpeechStyle Settings::speechStyle() const
{
    return {.brief = announcements->choice()->key() == "brief",
            .natoColumns = columnNames->choice()->key() == "nato"};
}

QString Settings::dictionaryAddress() const
{
    const QString stored = m_preferences.value(addressKey);
    return stored.isEmpty() ? OnlineDictionary::usualAddress : stored;
}

QString Settings::setDictionaryAddress(const QString &address)
{
    const QString wanted = address.trimmed();
    if (!wanted.isEmpty() && !OnlineDictionary::isUsableAddress(wanted))
        return tr("The address is unchanged: it must be a web address that begins with http:// or "
                  "https://.");
    m_preferences.set(addressKey,
                      wanted == OnlineDictionary::usualAddress ? QStringLiteral("") : wanted);
    return {};
}

QString Settings::problem() const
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

void Settings::resetToDefaults()
{
    for (Setting *setting : findChildren<Setting *>()) {
        // A player who depends on it would be left in silence.
        if (setting != selfVoicing)
            setting->reset();
    }
    if (m_preferences.contains(addressKey))
        setDictionaryAddress({});
}

} // namespace gameverse
