// Takes the place of Synthesizer.cpp where Qt has no TextToSpeech module, as conda-forge's has not.
#include "services/access/Synthesizer.h"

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
