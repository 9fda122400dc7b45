#include "shell/speech/BuiltInSpeech.h"

#include "services/text/ScriptTranslator.h"

#include <QKeyEvent>
#include <QWindow>

namespace gameverse {
namespace {

constexpr auto voiceKey = "speech.voice";

} // namespace

BuiltInSpeech::BuiltInSpeech(Announcer &announcer, Mixer &mixer, Settings &settings,
                             Preferences &preferences)
    : m_announcer(announcer)
    , m_mixer(mixer)
    , m_settings(settings)
    , m_preferences(preferences)
{
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &BuiltInSpeech::look);
    connect(settings.selfVoicing, &Setting::changed, this, &BuiltInSpeech::followSetting);
    connect(&settings, &Settings::changed, this, &BuiltInSpeech::tuneEngine);
    connect(&m_voices, &ChoiceModel::chosen, this,
            [this] { m_preferences.set(voiceKey, m_voices.key()); });
    connect(&announcer, &Announcer::announced, this, [this](const QString &text) {
        if (isOn())
            m_announcements << text;
        lookSoon();
    });
}

void BuiltInSpeech::follow(QWindow *window)
{
    if (window == nullptr)
        return;
    m_window = window;
    window->installEventFilter(this);
    connect(window, &QWindow::focusObjectChanged, this, &BuiltInSpeech::lookSoon);
    connect(window, &QWindow::activeChanged, this, [this] {
        m_narrator.forget();
        lookSoon();
    });
}

void BuiltInSpeech::followSetting()
{
    silence();
    if (isOn()) {
        startEngine();
        m_narrator.forget();
        lookSoon();
    }
    Q_EMIT problemChanged();
    if (problem().isEmpty()) {
        speak(isOn() ? tr("Built-in speech is on.") : tr("Built-in speech is off."));
    } else {
        m_mixer.play(Cue::Error);
        m_announcer.say(problem());
    }
}

// One that failed is tried anew, as the player may have installed it since.
void BuiltInSpeech::startEngine()
{
    if (!m_maySound || (m_engine && m_engine->problem().isEmpty()))
        return;
    m_engine.emplace();
    m_voicesLanguage.clear();
    tuneEngine();
}

void BuiltInSpeech::tuneEngine()
{
    if (!m_engine || !m_engine->problem().isEmpty())
        return;
    if (std::exchange(m_voicesLanguage, m_settings.languageCode()) != m_settings.languageCode()) {
        const QLocale language(m_voicesLanguage);
        const bool isSystems = QLocale::system().language() == language.language();
        QList<ChoiceModel::Option> options;
        for (const QString &name : m_engine->offerVoices(isSystems ? QLocale::system() : language))
            options.append({name, name});
        m_voices.offer(options, {m_preferences.value(voiceKey)});
    }
    m_engine->setVoice(m_voices.key());
    m_engine->setRate((m_settings.speechRate->value() - 50) / 50.0);
}

QString BuiltInSpeech::problem() const
{
    if (!isOn() || !m_engine || m_engine->problem().isEmpty())
        return {};
    return tr("Built-in speech cannot start: %1.").arg(m_engine->problem());
}

bool BuiltInSpeech::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (!isOn())
        return false;
    switch (event->type()) {
    case QEvent::KeyPress: {
        const auto &press = *static_cast<QKeyEvent *>(event);
        // A key that is held in a real-time game must not cut off the score again and again.
        const QAccessibleInterface *focused = focus();
        if (!press.isAutoRepeat() || focused == nullptr || focused->role() != QAccessible::Canvas)
            silence();
        m_narrator.noteKey(press);
        lookSoon();
        break;
    }
    case QEvent::MouseButtonPress:
    case QEvent::TouchBegin:
        silence();
        [[fallthrough]];
    case QEvent::MouseButtonRelease:
    case QEvent::TouchEnd:
        lookSoon();
        break;
    default:
        break;
    }
    return false;
}

// The focus may pass through several items while one key is handled.
void BuiltInSpeech::lookSoon()
{
    if (isOn() && !m_nextLook.isActive())
        m_nextLook.start(0);
}

void BuiltInSpeech::look()
{
    QStringList texts = std::exchange(m_announcements, {});
    if (!isOn())
        return;
    const QString ofFocus = m_narrator.look(focus());
    texts.removeIf([this](const QString &text) { return m_narrator.hasNamed(text); });
    texts.prepend(ofFocus);
    speak(withoutDirectionMarks(spokenTogether(texts)));
}

QAccessibleInterface *BuiltInSpeech::focus() const
{
    if (m_window.isNull() || !m_window->isActive())
        return nullptr;
    QAccessibleInterface *focused = m_window->accessibleRoot()->focusChild();
    return focused == m_window->accessibleRoot() ? nullptr : focused;
}

void BuiltInSpeech::speak(const QString &text)
{
    if (text.isEmpty())
        return;
    if (m_engine)
        m_engine->say(text);
    Q_EMIT spoke(text);
}

void BuiltInSpeech::silence()
{
    if (m_engine)
        m_engine->stop();
    Q_EMIT silenced();
}

} // namespace gameverse
