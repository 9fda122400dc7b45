// A Subwords match in the window: its turns, its clock, and what follows from each key.
#pragma once

#include "core/Stopwatch.h"
#include "features/subwords/KeptSubwords.h"
#include "features/subwords/LetterRack.h"
#include "features/subwords/SubwordsNarrator.h"
#include "games/subwords/Computer.h"
#include "services/net/OnlineDictionary.h"
#include "shell/models/Countdown.h"
#include "shell/session/Session.h"

#include <QTimer>

#include <deque>

namespace gameverse {

/// Its further dialogs are "handOver" and "pause".
class SubwordsSession : public gameverse::Session {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::LetterRack *rack READ rack CONSTANT)
    Q_PROPERTY(gameverse::SubwordsNarrator *narrator READ narrator CONSTANT)
    // Qt 6.8's moc needs the type's full name where the signal is inherited.
    Q_PROPERTY(gameverse::SubwordsSession::State state READ state NOTIFY changed)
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

    SubwordsSession(const Context &context, MatchPlan plan);

    void pause() override;
    void resume() override;
    Snapshot snapshot() const override;
    void close() override;
    void interrupt() override { pause(); }
    void escape() override;
    void resign(int side) override;
    bool isTicking() const override { return m_state == Playing; }

    /// Does what has fallen due. A timer calls it.
    void advance();

    const subwords::SubwordsMatch &match() const { return m_match.value(); }
    OnlineDictionary &online() { return m_online; }
    LetterRack *rack() { return &m_rack; }
    SubwordsNarrator *narrator() { return &m_narrator; }
    State state() const { return m_state; }
    int mover() const;
    bool skipsToResults() const { return m_match && m_match->isLastTurn(); }
    /// 0 where no clock runs: in an untimed match, and for the computer.
    int turnSeconds() const;
    int secondsLeft() const { return m_countdown.left(); }

    Q_INVOKABLE void beginTurn();
    /// Ends a person's turn, or skips the rest of the computer's.
    Q_INVOKABLE void endTurn();

    Q_INVOKABLE void type(const QString &letter);
    Q_INVOKABLE void toggleTile(int tile);
    Q_INVOKABLE void erase();
    Q_INVOKABLE void shuffle();
    Q_INVOKABLE void enter();

    Q_INVOKABLE void sayStatus();
    Q_INVOKABLE void spellLetters();

Q_SIGNALS:
    void ticked();

private:
    void begin(std::uint64_t seed) override;
    void takeUp(const KeptMatch &stored) override;
    QString standingDialog() const override;
    void stopChecking();
    bool takesInput();
    bool isComputersTurn() const;
    void setState(State state);
    void prepareTurn(std::chrono::milliseconds timeUsed = {});
    void pressComputersKey();
    void closeTurn();
    void endMatch();
    void reportClaim(const std::string &word, std::optional<subwords::Fault> fault);
    void takeAnswer(const QString &word, OnlineDictionary::Answer answer, const QString &cause);

    std::uint64_t m_seed = 0;
    std::optional<subwords::SubwordsMatch> m_match;
    State m_state = Idle;
    bool m_hasBeenTyped = false; // Since the last panel.
    Stopwatch m_turn;
    Countdown m_countdown{m_context.clock, this};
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
