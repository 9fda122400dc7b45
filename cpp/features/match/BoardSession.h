// A board game's match at this computer: who is asked to move, and what follows from a move.
#pragma once

#include "features/match/ComputerPlayer.h"
#include "match/TakeBack.h"
#include "services/access/WaitNotice.h"
#include "services/external/ApprovedEngines.h"
#include "services/external/ExternalEngine.h"
#include "shell/board/MatchPresenter.h"
#include "shell/files/GameCopier.h"
#include "shell/files/GameSaveModel.h"

namespace gameverse {

/// Its further dialogs are "restartRound", "save", "engine", "engineWait" and "approval".
class BoardSession : public gameverse::MatchPresenter {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(bool offersHints READ offersHints NOTIFY changed)
    Q_PROPERTY(bool hasFileFormat READ hasFileFormat NOTIFY changed)
    Q_PROPERTY(bool fromFile READ isFromFile NOTIFY changed)
    Q_PROPERTY(QString engineProblem READ engineProblem NOTIFY changed)
    Q_PROPERTY(QString unapprovedCommand READ unapprovedCommand NOTIFY changed)
    Q_PROPERTY(QStringList unapprovedOptions READ unapprovedOptions NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool searching READ isSearching NOTIFY searchingChanged)
    Q_PROPERTY(gameverse::SaveModel *saver READ saver CONSTANT)
    Q_PROPERTY(gameverse::GameCopier *copier READ copier CONSTANT)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)

public:
    enum Phase { PersonToMove, ComputerToMove, RoundOver, MatchOver };
    Q_ENUM(Phase)

    BoardSession(const Context &context, MatchPlan plan, ApprovedEngines &approved);

    /// Only the clocks run by themselves, and the next move starts them again.
    void pause() override { m_clock.stop(); }
    Snapshot snapshot() const override;
    void close() override;
    bool isTicking() const override { return m_clock.isRunning(); }

    SaveModel *saver() { return &m_saver; }
    GameCopier *copier() { return &m_copier; }
    /// A worker thread is looking for a move or a hint, even one that is no longer wanted.
    bool isSearching() const { return m_computer.isBusy() || m_hinting.isBusy(); }
    bool offersHints() const { return help().hints && !m_plan.game->traits.hidesPieces; }
    bool hasFileFormat() const;
    bool isFromFile() const { return m_match.record().isFromFile(); }
    /// Why the installed engine has not moved, while the match waits for the player to decide.
    QString engineProblem() const { return m_engineProblem; }
    /// What the engine's seat would run, while the match waits for the player to allow that.
    QString unapprovedCommand() const { return m_unapprovedCommand; }
    QStringList unapprovedOptions() const { return spelledOutOptions(m_plan.engineSettings); }
    /// The last of what the installed engine has printed.
    Q_INVOKABLE QStringList engineOutput() const { return m_engine.lastWords(); }
    bool canUndo() const { return help().undo && gameverse::canUndo(m_match, m_plan.seats); }
    bool canRedo() const { return m_match.canRedo(); }
    Phase phase() const;

    bool play(const QString &move) override;
    void offerDraw() override;
    /// Asks first if that would throw moves away.
    Q_INVOKABLE void askToRestartRound();
    Q_INVOKABLE void restartRound();
    Q_INVOKABLE void startNextRound();
    Q_INVOKABLE void hint();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void replay();
    Q_INVOKABLE void askToSave();
    Q_INVOKABLE void retryEngine();
    Q_INVOKABLE void approveEngine();
    /// Master takes the engine's seat.
    Q_INVOKABLE void replaceEngine();
    /// A person loses the whole match, on either side's turn or between rounds.
    void resign(int side) override;

Q_SIGNALS:
    void searchingChanged();

private:
    void begin(std::uint64_t seed) override;
    void takeUp(const KeptMatch &stored) override;
    bool hasBegun() const override;
    QString standingDialog() const override;
    void askToLeave() override { leaveForLibrary(); }
    void stopThinking();
    bool applyMove(const QString &move);
    void beginRound();
    void endRound();
    void endWithoutMove(RoundEnding ending);
    void askComputer(const Opponent &computer);
    ExternalEngine::Launch engineLaunch() const;
    void askEngine();
    void noteEngineIsSlow();
    void noteEngineIsThinking();
    void endEngineWait();
    void noteEngineProblem(const QString &reason);
    void playOn();
    void takeBack(TakeBack (*retrace)(Match &, const Seats &));
    void showEnding();
    void presentPosition();
    void refuseOutOfTurn() override;
    bool isOpponentStuck() const override
    {
        return m_isEngineSlow || !m_engineProblem.isEmpty() || !m_unapprovedCommand.isEmpty();
    }

    ApprovedEngines &m_approved;
    ComputerPlayer m_computer;
    ExternalEngine m_engine;
    QString m_engineProblem;
    QString m_unapprovedCommand;
    bool m_isEngineSlow = false;
    BackgroundWork m_hinting;
    WaitNotice m_thinking{m_context.announcer, [this] { return m_narrator.turnSentence(); }};
    GameSaveModel m_saver{m_context, this};
    GameCopier m_copier{m_input, [this] { return PastMatch{m_match, m_plan.seats}; }, this};
};

} // namespace gameverse
