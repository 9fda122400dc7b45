// The system's voice, through Qt TextToSpeech.
#pragma once

#include <QLocale>
#include <QObject>

#include <memory>

namespace gameverse {

class Synthesizer : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Synthesizer)

public:
    /// It waits for the system's speech engine to start, which can take a second.
    explicit Synthesizer(QObject *parent = nullptr);
    ~Synthesizer() override;

    /// Why it cannot speak, if it cannot.
    QString problem() const;
    /// Those that speak the locale's language, its own country's first. Without any, it keeps the
    /// system's voice.
    QStringList offerVoices(const QLocale &locale);
    void setVoice(const QString &name);
    /// From -1 to 1.
    void setRate(double rate);

    /// After whatever is being said.
    void say(const QString &text);
    void stop();

private:
    struct Engine;

    void sayWhatWaits();

    std::unique_ptr<Engine> m_engine;
    QStringList m_waiting; // Qt has no queue of its own before 6.6.
    bool m_isSpeaking = false;
};

} // namespace gameverse
