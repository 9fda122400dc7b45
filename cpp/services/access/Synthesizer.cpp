#include "services/access/Synthesizer.h"

#ifdef QT_TEXTTOSPEECH_LIB

#include "services/access/SpeechStyle.h"

#include <QTextToSpeech>

namespace gameverse {
namespace {

/// eSpeak has each voice in a hundred variants, which it names after a plus sign.
bool isVariant(const QVoice &voice)
{
    return voice.name().contains(u'+');
}

} // namespace

struct Synthesizer::Engine : QTextToSpeech {
    QList<QVoice> voices;
};

Synthesizer::Synthesizer(QObject *parent) : QObject(parent), m_engine(std::make_unique<Engine>())
{
    connect(m_engine.get(), &QTextToSpeech::stateChanged, this, [this] {
        m_isSpeaking = m_engine->state() == QTextToSpeech::Speaking;
        sayWhatWaits();
    });
}

// Speech Dispatcher would go on after the program had ended.
Synthesizer::~Synthesizer()
{
    m_engine->disconnect(this);
    stop();
}

QString Synthesizer::problem() const
{
    if (m_engine->state() != QTextToSpeech::Error)
        return {};
    return m_engine->errorString().isEmpty() ? tr("No speech engine is installed")
                                             : m_engine->errorString();
}

QStringList Synthesizer::offerVoices(const QLocale &locale)
{
    m_engine->voices.clear();
    for (const QLocale &each : m_engine->availableLocales()) {
        if (each.language() == locale.language()) {
            m_engine->setLocale(each);
            m_engine->voices << m_engine->availableVoices();
        }
    }
    std::ranges::sort(m_engine->voices, {}, [&locale](const QVoice &voice) {
        return std::tuple(isVariant(voice), voice.locale().territory() != locale.territory(),
                          voice.name());
    });
    const QString first = m_engine->voices.value(0).name();
    m_engine->voices.removeIf([&first](const QVoice &voice) {
        return isVariant(voice) && !voice.name().startsWith(first + u'+');
    });

    QStringList names;
    for (const QVoice &voice : std::as_const(m_engine->voices))
        names << voice.name();
    return names;
}

void Synthesizer::setVoice(const QString &name)
{
    const auto voice = std::ranges::find(m_engine->voices, name, &QVoice::name);
    if (voice != m_engine->voices.end())
        m_engine->setVoice(*voice);
}

void Synthesizer::setRate(double rate)
{
    m_engine->setRate(rate);
}

void Synthesizer::say(const QString &text)
{
    m_waiting << text;
    sayWhatWaits();
}

void Synthesizer::stop()
{
    m_waiting.clear();
    if (std::exchange(m_isSpeaking, false))
        m_engine->stop(QTextToSpeech::BoundaryHint::Immediate);
}

void Synthesizer::sayWhatWaits()
{
    if (m_isSpeaking || m_waiting.isEmpty())
        return;
    const QString text = spokenTogether(std::exchange(m_waiting, {}));
    m_isSpeaking = m_engine->state() != QTextToSpeech::Error;
    m_engine->say(text);
}

} // namespace gameverse

#else // conda-forge's Qt, for one, has no such module.

namespace gameverse {

struct Synthesizer::Engine {};

Synthesizer::Synthesizer(QObject *parent) : QObject(parent) {}
Synthesizer::~Synthesizer() = default;

QString Synthesizer::problem() const
{
    return tr("This copy was built without Qt TextToSpeech");
}

QStringList Synthesizer::offerVoices(const QLocale & /*locale*/)
{
    return {};
}

void Synthesizer::setVoice(const QString & /*name*/) {}
void Synthesizer::setRate(double /*rate*/) {}
void Synthesizer::say(const QString & /*text*/) {}
void Synthesizer::stop() {}

} // namespace gameverse

#endif
