// Joins a scripted listener to the game in play: sounds and words go one way, and keys the other.
#pragma once

#include "listeners/Listener.h"
#include "support/AppParts.h"

#include <deque>

namespace gameverse::testing {

/// It turns the program's clock. All that the listener is given arrives late.
class Headphones : public QObject {
public:
    /// A cue is 250 ms late, and up to this much more.
    static constexpr int slipSteps = stepsIn(std::chrono::milliseconds(70));
    /// About 170 words a minute. Words arrive once they have all been said, and are 250 ms late.
    static constexpr int stepsPerLetter = stepsPerSecond / 15;

    struct Tally {
        int steps = 0;
        int cues = 0;
        int changesOfKeys = 0;
        int questions = 0;

        double seconds() const { return static_cast<double>(steps) / stepsPerSecond; }
    };

    explicit Headphones(const AppParts &app) : m_app(app)
    {
        app.clock().driveSteady([this] {
            return std::chrono::ceil<std::chrono::nanoseconds>(m_now * FixedStepLoop::stepLength);
        });
        connect(&app.mixer(), &Mixer::played, this, [this](Cue cue, double, int pan) {
            m_cues.push_back({m_now + m_delaySteps + m_random.below(slipSteps + 1), cue, pan});
            ++m_tally.cues;
        });
        connect(app.voice(), &VoiceModel::announced, this, [this](const QString &text) {
            const qint64 start = m_speech.empty() ? m_now : std::max(m_now, m_speech.back().end);
            m_speech.push_back({start + text.size() * stepsPerLetter, text.toStdString()});
        });
    }

    /// For a slower listener than the usual one.
    void setDelay(std::chrono::milliseconds delay) { m_delaySteps = stepsIn(delay); }

    /// Until the game is over, the condition holds or the time is up.
    Tally play(listeners::Listener &listener, int seconds, const std::function<bool()> &isDone = {})
    {
        SoloSession &game = *m_app.solo();
        Input held;
        m_cues.clear();
        m_speech.clear();
        for (m_tally = {}; m_tally.steps < seconds * stepsPerSecond
             && game.state() == ArcadeSession::Running && !(isDone && isDone());
             ++m_tally.steps) {
            deliver(listener);
            const listeners::Keys keys = listener.act(!m_speech.empty());
            press(keys, std::exchange(held, keys.held), game);
            ++m_now;
            game.advance();
        }
        return m_tally;
    }

private:
    struct Sound {
        qint64 due = 0;
        Cue cue = Cue::Focus;
        int pan = 0;
    };
    struct Words {
        qint64 end = 0;
        std::string text;
    };

    void deliver(listeners::Listener &listener)
    {
        for (; !m_cues.empty() && m_cues.front().due <= m_now; m_cues.pop_front())
            listener.hear(m_cues.front().cue, m_cues.front().pan);
        for (; !m_speech.empty() && m_speech.front().end + m_delaySteps <= m_now;
             m_speech.pop_front())
            listener.hear(m_speech.front().text);
    }

    void press(const listeners::Keys &keys, Input before, SoloSession &game)
    {
        // A key cuts speech off, as it does a screen reader's.
        if (keys.held.pressedSince(before) != Input() || !keys.question.empty())
            std::erase_if(m_speech, [this](const Words &words) { return words.end > m_now; });
        m_tally.changesOfKeys += keys.held != before ? 1 : 0;
        for (int number = 0; number < static_cast<int>(Control::Click); ++number) {
            if (const auto control = static_cast<Control>(number);
                keys.held.holds(control) != before.holds(control))
                game.hold(control, keys.held.holds(control));
        }
        if (!keys.question.empty()) {
            ++m_tally.questions;
            game.ask(QString::fromStdString(keys.question));
        }
    }

    const AppParts &m_app;
    Random m_random{1};
    int m_delaySteps = stepsIn(std::chrono::milliseconds(250));
    qint64 m_now = 0;
    std::deque<Sound> m_cues;
    std::deque<Words> m_speech;
    Tally m_tally;
};

} // namespace gameverse::testing
