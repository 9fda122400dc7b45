// Listens to the cues in a recording from a private PulseAudio server's null sink.
#include "services/audio/Mixer.h"
#include "services/audio/Speaker.h"
#include "services/audio/Synthesis.h"

#include <QProcess>
#include <QSoundEffect>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>
#include <numeric>

using namespace gameverse;

namespace {

using Samples = std::vector<float>;

constexpr float threshold = 0.002F;

std::ptrdiff_t onsetOf(const Samples &samples)
{
    return std::ranges::find_if(samples, [](float sample) { return std::abs(sample) > threshold; })
        - samples.begin();
}

double energyOf(const Samples &samples)
{
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

double secondsOfSound(Samples samples)
{
    const std::ptrdiff_t start = onsetOf(samples);
    std::ranges::reverse(samples);
    return static_cast<double>(
               std::max<std::ptrdiff_t>(0, std::ssize(samples) - onsetOf(samples) - start))
        / sampleRate;
}

/// The largest difference between what was meant and what was heard, once their onsets agree.
float worstError(const Samples &meant, const Samples &heard)
{
    float best = 1;
    for (std::ptrdiff_t slip = -3; slip <= 3; ++slip) {
        const std::ptrdiff_t shift = onsetOf(heard) - onsetOf(meant) + slip;
        float worst = 0;
        for (std::ptrdiff_t frame = 0; frame < std::ssize(meant); ++frame) {
            const bool recorded = frame + shift >= 0 && frame + shift < std::ssize(heard);
            const float sample = recorded ? *(heard.begin() + frame + shift) : 0;
            worst = std::max(worst, std::abs(sample - *(meant.begin() + frame)));
        }
        best = std::min(best, worst);
    }
    return best;
}

void addEveryCue()
{
    QTest::addColumn<int>("number");
    for (int cue = 0; cue < cueCount; ++cue)
        QTest::addRow("cue %d", cue) << cue;
}

} // namespace

class HearingTest : public QObject {
    Q_OBJECT

    /// The left and right channels, from the action until that much sound has been recorded.
    std::pair<Samples, Samples> record(int milliseconds, const std::function<void()> &action)
    {
        QTest::qWait(50);
        m_recorder.skip(m_recorder.bytesAvailable() / frameSize * frameSize);
        action();
        return listen(milliseconds);
    }

    std::pair<Samples, Samples> listen(int milliseconds)
    {
        const qint64 wanted = qint64{milliseconds} * sampleRate / 1000 * frameSize;
        if (!QTest::qWaitFor([&] { return m_recorder.bytesAvailable() >= wanted; }, 20'000))
            qFatal("The recorder has stopped");
        std::pair<Samples, Samples> channels;
        std::array<float, 2> frame{};
        for (qint64 done = 0; done < wanted; done += frameSize) {
            m_recorder.read(reinterpret_cast<char *>(frame.data()), frameSize);
            channels.first.push_back(frame[0]);
            channels.second.push_back(frame[1]);
        }
        return channels;
    }

    static constexpr qint64 frameSize = 2 * sizeof(float);

    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;
    std::unique_ptr<Mixer> m_mixer;

private Q_SLOTS:
    void initTestCase()
    {
        const QString socket = m_folder.filePath("socket");
        for (const char *name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(name, m_folder.path().toUtf8());
        qputenv("PULSE_SERVER", "unix:" + socket.toUtf8());
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
                        "--disable-shm", "--realtime=no", "--high-priority=no", "-L",
                        "module-null-sink sink_name=room rate=44100 norewinds=1", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(socket), 20'000);
        m_recorder.start("parec",
                         {"--device=room.monitor", "--format=float32ne", "--rate=44100",
                          "--channels=2", "--latency-msec=20"});
        QVERIFY(m_recorder.waitForReadyRead());

        m_mixer = std::make_unique<Mixer>();
        m_mixer->connectSpeaker();
        QTest::qWait(1000);
    }

    void cleanupTestCase()
    {
        m_mixer.reset();
        for (QProcess *process : {&m_recorder, &m_server}) {
            process->kill();
            process->waitForFinished();
        }
    }

    void eachCueIsItsOwnAndHasNoClick_data() { addEveryCue(); }
    void eachCueIsItsOwnAndHasNoClick()
    {
        QFETCH(const int, number);
        const Samples samples = samplesOf(toneOf(static_cast<Cue>(number)));
        QVERIFY(std::abs(samples.front()) < 1e-4 && std::abs(samples.back()) < 1e-4);
        // A click is a kink far sharper than the highest note's own curve.
        for (std::size_t frame = 2; frame < samples.size(); ++frame)
            QVERIFY(std::abs(samples[frame] - 2 * samples[frame - 1] + samples[frame - 2]) < 0.05);
        for (int other = 0; other < number; ++other)
            QVERIFY(worstError(samples, samplesOf(toneOf(static_cast<Cue>(other)))) > 0.1);
    }

    void eachCueIsHeardWhole_data() { addEveryCue(); }
    void eachCueIsHeardWhole()
    {
        QFETCH(const int, number);
        const auto cue = static_cast<Cue>(number);
        const auto [left, right] =
            record(toneOf(cue).lengthMs() + 600, [&] { m_mixer->play(cue); });
        QCOMPARE_LT(worstError(samplesOf(toneOf(cue)), left), 0.002F);
        QCOMPARE(left, right);
    }

    void volumeAndPanReachTheSpeakers()
    {
        const double full = energyOf(samplesOf(toneOf(Cue::FirstMove)));
        m_mixer->setVolumes({.master = 50});
        const auto [left, right] = record(800, [&] { m_mixer->play(Cue::FirstMove, 100); });
        m_mixer->setVolumes({});
        QCOMPARE_LT(energyOf(left), full / 1000);
        QCOMPARE_LT(std::abs(energyOf(right) / full - 0.5), 0.02);
    }

    void muteAllStopsWhatIsPlayingAndAllThatFollows()
    {
        // Muting at the first sound heard, not after a delay, holds on a slow machine too.
        const double whole = secondsOfSound(samplesOf(toneOf(Cue::Win)));
        Samples heard = record(10, [&] { m_mixer->play(Cue::Win); }).first;
        for (int tries = 0; tries < 100 && secondsOfSound(heard) == 0; ++tries)
            heard = listen(10).first;
        QVERIFY(secondsOfSound(heard) > 0);
        m_mixer->setVolumes({.muted = true});
        QCOMPARE_LT(secondsOfSound(listen(1000).first), whole / 2);

        QCOMPARE(energyOf(record(600, [&] { m_mixer->play(Cue::Unlock); }).first), 0);
        m_mixer->setVolumes({});
    }

    void qtsMixerNeverPlaysASoundToItsEnd()
    {
        if (!Speaker::isMixedByQt())
            QSKIP("This Qt has no mixer.");
        Speaker speaker;
        speaker.play(Cue::Focus, 0.1, 0);
        const QSoundEffect *voice = speaker.findChildren<QSoundEffect *>().first();
        QTRY_VERIFY(voice->isPlaying());
        std::optional<qsizetype> voicesAtItsEnd;
        connect(voice, &QSoundEffect::playingChanged,
                [&] { voicesAtItsEnd = speaker.voicesInUse(); });
        QTRY_COMPARE(voicesAtItsEnd, 0);
    }

    void aThirteenthSoundTakesTheOldestVoice()
    {
        Speaker speaker;
        for (int count = 0; count < 15; ++count)
            speaker.play(Cue::Focus, 0.1, 0);
        QCOMPARE(speaker.voicesInUse(), 12);
        QTRY_COMPARE(speaker.voicesInUse(), 0);
    }
};

QTEST_GUILESS_MAIN(HearingTest)
#include "HearingTest.moc"
