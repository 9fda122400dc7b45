// A board game's match at this computer: who is asked to move, and what follows from a move.
#pragma once

#include "ApprovedEngines.h"
#include "ComputerPlayer.h"
#include "ExternalEngine.h"
#include "KeptMatches.h"
#include "MatchPresenter.h"
#include "MatchRecorder.h"
#include "match/TakeBack.h"

namespace gameverse {

// Qt 6.4's qmllint finds a base class only by its full name.
class MatchModel : public gameverse::MatchPresenter {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.match")
    Q_PROPERTY(bool offersHints READ offersHints NOTIFY changed)
    Q_PROPERTY(bool hasFileFormat READ hasFileFormat NOTIFY changed)
    Q_PROPERTY(bool fromFile READ isFromFile NOTIFY changed)
    Q_PROPERTY(QString engineProblem READ engineProblem NOTIFY changed)
    Q_PROPERTY(QString unapprovedCommand READ unapprovedCommand NOTIFY changed)
    Q_PROPERTY(bool hasMoves READ hasMoves NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QStringList resigners READ resigners NOTIFY changed)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)

public:
    enum Phase { PersonToMove, ComputerToMove, RoundOver, MatchOver };
    Q_ENUM(Phase)

    MatchModel(Announcer &announcer, Mixer &mixer, MatchRecorder &recorder, KeptMatches &kept,
               ApprovedEngines &approved, QObject *parent = nullptr);

    void start(MatchPlan plan);
    void resume(const Resumable &kept);
    void stopThinking();
    /// The position stays, as a screen that is on its way out still shows it.
    void close();
    /// Saves the time that has run since the last move.
    void keepClock();

    ExternalEngine &engine() { return m_engine; }
    bool offersHints() const { return !m_plan.game->traits.hidesPieces; }
    bool hasFileFormat() const;
    bool isFromFile() const { return m_match.record().isFromFile(); }
    /// Why the installed engine has not moved, while the match waits for the player to decide.
    QString engineProblem() const { return m_engineProblem; }
    /// What the engine's seat would run, while the match waits for the player to allow that.
    QString unapprovedCommand() const { return m_unapprovedCommand; }
    /// Restarting the round would throw moves away.
    bool hasMoves() const { return !m_match.ownSteps().empty() || m_match.canRedo(); }
    bool canUndo() const { return gameverse::canUndo(m_match, m_plan.seats); }
    bool canRedo() const { return m_match.canRedo(); }
    QStringList resigners() const { return m_plan.resigners(); }
    Phase phase() const;

    bool play(const QString &move) override;
    void offerDraw() override;
    Q_INVOKABLE void restartRound();
    Q_INVOKABLE void startNextRound();
    /// Begins a new match with the same players and choices.
    Q_INVOKABLE void rematch();
    Q_INVOKABLE void hint();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void replay() { Q_EMIT replayWanted(); }
    /// Gets the game ready for the dialog that saves it to a file.
    Q_INVOKABLE void prepareSave() { Q_EMIT saveWanted(); }
    Q_INVOKABLE void retryEngine();
    Q_INVOKABLE void approveEngine();
    /// Master takes the engine's seat.
    Q_INVOKABLE void replaceEngine();
    // The ways out of a match that is not over.
    Q_INVOKABLE void keepForLater();
    Q_INVOKABLE void discard();
    /// A person loses the whole match, on either side's turn or between rounds.
    Q_INVOKABLE void resign(int side);

Q_SIGNALS:
    void replayWanted();
    void saveWanted();
    /// The engine has failed, or the player has tried to move since.
    void engineFailed();
    void left();

private:
    bool applyMove(const QString &move);
    void beginRound();
    void endRound();
    void endWithoutMove(RoundEnding ending);
    void askComputer(const Opponent &computer);
    void noteEngineProblem(const QString &reason);
    void takeBack(TakeBack (*retrace)(Match &, const Seats &));
    void showEnding();
    void keep();
    void record();
    void leaveSaying(const QString &how);
    void presentPosition();
    void refuseOutOfTurn() override;

    MatchRecorder &m_recorder;
    KeptMatches &m_kept;
    ApprovedEngines &m_approved;
    ComputerPlayer m_computer;
    ExternalEngine m_engine;
    QString m_engineProblem;
    QString m_unapprovedCommand;
    BackgroundWork m_hinting;
};

} // namespace gameverse
