// The life cycle that every kind of game has, from its start to its result, and the ways out of it.
#pragma once

#include "core/Stopwatch.h"
#include "services/audio/Cue.h"
#include "shell/navigation/ScreenModel.h"
#include "shell/session/KeptMatches.h"
#include "shell/session/MatchPlan.h"
#include "shell/session/MatchRecorder.h"

#include <QTimer>

namespace gameverse {

/// What whoever starts a game lets the player ask for.
struct Help {
    bool hints = true;
    bool undo = true;
};

/// What there is to save of a game that goes on: nothing, all of it, or its score so far.
using Snapshot = std::variant<std::monostate, KeptGame, SoloRun>;

struct SessionResult {
    /// A lesson has neither.
    std::variant<std::monostate, FinishedMatch, SoloRun> entry;
    bool isRecorded = true; ///< A practice is not, and nor is a game from a file.
    ProfileKey scorer;      ///< Whose run it is.
};

/// It knows nothing of saving: a SessionKeeper listens to it. Its dialogs are "leave", "resign",
/// "restart" and "result".
class Session : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    Q_PROPERTY(bool won READ isWon NOTIFY changed)
    Q_PROPERTY(bool rated READ isRated NOTIFY changed)
    Q_PROPERTY(bool binding READ isBinding NOTIFY changed)
    Q_PROPERTY(bool inTournament READ isInTournament CONSTANT)
    Q_PROPERTY(bool canResign READ canResign NOTIFY changed)
    Q_PROPERTY(QStringList resigners READ resigners NOTIFY changed)
    Q_PROPERTY(gameverse::KeptMatches *kept READ kept CONSTANT)
    Q_PROPERTY(gameverse::MatchRecorder *recorder READ recorder CONSTANT)

public:
    void allow(Help help) { m_help = help; }
    /// Has open() go on with that match, which its factory has found sound, and not start one.
    void continueWith(KeptMatch stored) { m_toContinue = std::move(stored); }
    /// Makes it that game of a tournament, which starts from that seed.
    void playFor(const Fixture &fixture, std::uint64_t seed);

    void open() override;
    /// From the beginning, by the same plan.
    void start(std::uint64_t seed);
    /// Whatever runs by itself stands still.
    Q_INVOKABLE virtual void pause() {}
    Q_INVOKABLE virtual void resume() {}
    virtual Snapshot snapshot() const { return {}; }
    void close() override;
    bool isEngaged() const override { return !m_isOver; }

    const MatchPlan &plan() const { return m_plan; }
    /// The uid, the times and the marks of help.
    KeptMatch progress() const;
    /// It has given its result.
    bool isOver() const { return m_isOver; }
    /// Its last result is one to celebrate.
    bool isWon() const { return m_isWon; }
    bool isRated() const { return m_plan.isRated && !m_progress.usedHints && !m_progress.usedUndo; }
    bool isInTournament() const { return m_fixture.has_value(); }
    /// It can be kept or resigned, but not discarded or restarted.
    bool isBinding() const { return !m_isOver && (isInTournament() || (isRated() && hasBegun())); }
    bool canResign() const { return !resigners().join(QString()).isEmpty(); }
    /// Its snapshot changes as time passes, and not only when it says so.
    virtual bool isTicking() const { return false; }
    /// A name for each side, or the empty text for one that cannot resign.
    virtual QStringList resigners() const { return m_plan.resigners(); }
    /// News for the player that is no move.
    virtual void report(const QString &news);
    KeptMatches *kept() const { return &m_context.kept; }
    MatchRecorder *recorder() const { return &m_context.recorder; }

    // These ask first while there is something to lose.
    Q_INVOKABLE void askToRestart();
    Q_INVOKABLE void leaveForSetup();
    /// Or for its tournament.
    Q_INVOKABLE void leaveForLibrary();
    Q_INVOKABLE virtual void askToResign();

    // The answers.
    Q_INVOKABLE virtual void stay() {}
    /// Once it is over, this is a rematch.
    Q_INVOKABLE virtual void restart();
    Q_INVOKABLE void keepForLater();
    Q_INVOKABLE void discard();
    Q_INVOKABLE virtual void resign(int /*side*/) {}

Q_SIGNALS:
    void changed();
    void started();
    /// There is a new snapshot.
    void progressed();
    void discarded();
    void finished(const gameverse::SessionResult &result);

protected:
    void carryOn() override { resume(); }
    Session(const Context &context, QString page, MatchPlan plan);

    virtual void begin(std::uint64_t seed) = 0;
    virtual void takeUp(const KeptMatch & /*stored*/) {}
    /// Until then, even a rated match may be called off.
    virtual bool hasBegun() const { return true; }
    /// Each does the act, or asks the player.
    virtual void confirmRestart(const std::function<void()> &act);
    virtual void confirmLeaving(const std::function<void()> &act);
    virtual void showResult() { Q_EMIT dialogsChanged(); }

    const Help &help() const { return m_help; }
    void noteHint() { m_progress.usedHints = true; }
    void noteUndo() { m_progress.usedUndo = true; }
    /// Only time for which this is set counts as play.
    void setRunning(bool running);
    /// Adds what progress() has.
    SoloRun stamped(SoloRun run) const;
    void finish(SessionResult result);
    /// Cue::Win also has the result celebrated.
    void soundResult(Cue cue);
    void leaveSaying(const QString &news);

    /// The last move is seen and heard, and the keys let go, before the result's panel opens.
    void holdResult() { m_resultDelay.start(); }
    void releaseResult() { m_resultDelay.stop(); }
    bool isResultHeld() const { return m_resultDelay.isActive(); }

    MatchPlan m_plan;

private:
    void reset(const KeptMatch &progress);
    void leave();

    Help m_help;
    std::optional<KeptMatch> m_toContinue;
    std::optional<Fixture> m_fixture;
    std::uint64_t m_fixtureSeed = 0;
    KeptMatch m_progress;
    Stopwatch m_playing;
    bool m_isOver = false;
    bool m_isWon = false;
    QTimer m_resultDelay;
};

} // namespace gameverse
