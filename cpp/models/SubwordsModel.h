// A Subwords match in the window: its turns, its clock, and what follows from each key.
#pragma once

#include "Countdown.h"
#include "KeptMatches.h"
#include "LetterRack.h"
#include "OnlineDictionary.h"
#include "SettingsModel.h"
#include "SubwordsNarrator.h"
#include "core/Stopwatch.h"
#include "games/subwords/Computer.h"

#include <QTimer>

#include <deque>

namespace gameverse {

class SubwordsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.subwords")
    Q_PROPERTY(gameverse::LetterRack *rack READ rack CONSTANT)
    Q_PROPERTY(gameverse::SubwordsNarrator *narrator READ narrator CONSTANT)
    Q_PROPERTY(State state READ state NOTIFY changed)
    Q_PROPERTY(QStringList resigners READ resigners NOTIFY changed)
    Q_PROPERTY(int mover READ mover NOTIFY changed)
    Q_PROPERTY(bool skipsToResults READ skipsToResults NOTIFY changed)
    Q_PROPERTY(int turnSeconds READ turnSeconds NOTIFY changed)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY ticked)

public:
    enum State {
        Idle,
        HandOver,
        Playing,
        Checking, ///< The turn is over, but for words that the online dictionary is asked about.
        ComputerTyping,
        Paused,
        Over
    };
    Q_ENUM(State)

    /// Reads a clock that never goes back.
    using Clock = std::function<Stopwatch::Time()>;

    SubwordsModel(Announcer &announcer, Mixer &mixer, MatchRecorder &recorder, KeptMatches &kept,
                  const SettingsModel &settings, QObject *parent = nullptr);

    void useClock(Clock clock);
    void start(MatchPlan plan, std::uint64_t seed);
    void takeUp(const ResumableSubwords &kept);
    /// The match stays kept.
    void leave();
    /// Saves the time that has run since the last word.
    void keepClock();
    /// Does what has fallen due. A timer calls it.
    void advance();

    const subwords::Contest &contest() const { return m_contest.value(); }
    OnlineDictionary &online() { return m_online; }
    LetterRack *rack() { return &m_rack; }
    SubwordsNarrator *narrator() { return &m_narrator; }
    State state() const { return m_state; }
    QStringList resigners() const { return m_plan.resigners(); }
    int mover() const;
    bool skipsToResults() const { return m_contest && m_contest->isLastTurn(); }
    /// 0 where no clock runs: in an untimed match, and for the computer.
    int turnSeconds() const;
    int secondsLeft() const { return m_countdown.left(); }

    Q_INVOKABLE void restart();
    Q_INVOKABLE void beginTurn();
    /// Ends a person's turn, or skips the rest of the computer's.
    Q_INVOKABLE void endTurn();
    Q_INVOKABLE void pause();
    Q_INVOKABLE void resume();
    // The ways out of a match that is not over.
    Q_INVOKABLE void keepForLater();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void resign(int side);

    /// False when the text is no letter.
    Q_INVOKABLE bool type(const QString &text);
    Q_INVOKABLE void toggleTile(int tile);
    Q_INVOKABLE void erase();
    /// False when there was no word to clear.
    Q_INVOKABLE bool clearWord();
    Q_INVOKABLE void shuffle();
    Q_INVOKABLE void enter();

    Q_INVOKABLE void sayStatus();
    Q_INVOKABLE void spellLetters();

Q_SIGNALS:
    void changed();
    void ticked();
    void left();

private:
    bool takesInput();
    bool isComputersTurn() const;
    void setState(State state);
    bool isUnfinished() const { return m_state != Idle && m_state != Over; }
    void keep();
    void leaveSaying(const QString &news);
    void prepareTurn(std::chrono::milliseconds timeUsed = {});
    void pressComputersKey();
    void closeTurn();
    void finish();
    void report(const std::string &word, std::optional<subwords::Fault> fault);
    void takeAnswer(const QString &word, OnlineDictionary::Answer answer, const QString &cause);

    Mixer &m_mixer;
    Announcer &m_announcer;
    MatchRecorder &m_recorder;
    KeptMatches &m_kept;
    const SettingsModel &m_settings;
    Clock m_clock;
    MatchPlan m_plan;
    std::uint64_t m_seed = 0;
    std::optional<subwords::Contest> m_contest;
    State m_state = Idle;
    Stopwatch m_turn;
    Countdown m_countdown{this};
    std::vector<std::string> m_computersWords;
    std::deque<subwords::Keystroke> m_keystrokes;
    Stopwatch::Time m_computersEnd{0};
    QTimer m_tick;
    QTimer m_reading; // Leaves the last answer of a turn that is over on the screen.
    OnlineDictionary m_online;
    LetterRack m_rack{this};
    SubwordsNarrator m_narrator;
};

} // namespace gameverse
