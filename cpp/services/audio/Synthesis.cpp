#include "services/audio/Synthesis.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gameverse {
namespace {

using std::numbers::pi;

constexpr double attackSeconds = 0.006;

std::size_t framesIn(int milliseconds)
{
    return static_cast<std::size_t>(milliseconds) * sampleRate / 1000;
}

void addNote(std::vector<float> &samples, const Note &note, double brightness)
{
    const double frequency = 440 * std::exp2((note.pitch - 69) / 12.0);
    const std::size_t start = framesIn(note.startMs);
    const std::size_t length = framesIn(note.lengthMs);
    for (std::size_t frame = 0; frame < length; ++frame) {
        const double seconds = static_cast<double>(frame) / sampleRate;
        const double left = 1 - static_cast<double>(frame) / static_cast<double>(length);
        const double swell = 0.5 - 0.5 * std::cos(pi * std::min(seconds / attackSeconds, 1.0));
        const double phase = 2 * pi * frequency * seconds;
        // Overtones fade first, as those of a struck bar do.
        const double overtones =
            brightness * left * (std::sin(2 * phase) + std::sin(3 * phase) / 2);
        samples[start + frame] +=
            static_cast<float>(swell * left * left * (std::sin(phase) + overtones));
    }
}

QByteArray wavHeader(quint32 dataBytes)
{
    constexpr quint16 pcm = 1;
    constexpr quint16 channels = 2;
    constexpr quint16 bytesPerFrame = 4;
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << 36 + dataBytes;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << pcm << channels << quint32{sampleRate}
        << quint32{sampleRate * bytesPerFrame} << bytesPerFrame << quint16{16};
    out.writeRawData("data", 4);
    out << dataBytes;
    return header;
}

} // namespace

std::vector<float> samplesOf(const Tone &tone)
{
    std::vector<float> samples(framesIn(tone.lengthMs()));
    for (const Note &note : tone.notes)
        addNote(samples, note, tone.brightness);
    float loudest = 0;
    for (const float sample : samples)
        loudest = std::max(loudest, std::abs(sample));
    for (float &sample : samples)
        sample *= static_cast<float>(tone.peak) / loudest;
    return samples;
}

QByteArray wavOf(const std::vector<float> &samples, double pan, int silenceMs)
{
    const double angle = (pan + 1) * pi / 4;
    const double left = std::cos(angle) * std::numbers::sqrt2;
    const double right = std::sin(angle) * std::numbers::sqrt2;
    std::vector<qint16> frames;
    for (const float sample : samples) {
        for (const double gain : {left, right})
            frames.push_back(qToLittleEndian(static_cast<qint16>(sample * gain * 32767)));
    }
    frames.resize(frames.size() + 2 * framesIn(silenceMs));
    const QByteArrayView data(reinterpret_cast<const char *>(frames.data()),
                              static_cast<qsizetype>(frames.size() * sizeof(qint16)));
    return wavHeader(static_cast<quint32>(data.size())).append(data);
}

} // namespace gameverse
