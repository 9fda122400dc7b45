// A board game's match in the window: who is asked to move, and what follows from a move.
#pragma once

#include "BoardReader.h"
#include "ComputerPlayer.h"
#include "DrawOfferModel.h"
#include "ExternalEngine.h"
#include "KeptMatches.h"
#include "MatchClock.h"
#include "MatchNarrator.h"
#include "MatchRecorder.h"
#include "MatchRows.h"
#include "Mixer.h"
#include "match/TakeBack.h"

namespace gameverse {

class MatchModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.match")
    Q_PROPERTY(gameverse::BoardInput *input READ input CONSTANT)
    Q_PROPERTY(gameverse::MatchNarrator *narrator READ narrator CONSTANT)
    Q_PROPERTY(gameverse::BoardReader *reader READ reader CONSTANT)
    Q_PROPERTY(gameverse::MatchClock *clock READ clock CONSTANT)
    Q_PROPERTY(gameverse::DrawOfferModel *drawOffer READ drawOffer CONSTANT)
    Q_PROPERTY(gameverse::RowModel *seats READ seats CONSTANT)
    Q_PROPERTY(gameverse::RowModel *moves READ moves CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(QString howToType READ howToType NOTIFY changed)
    Q_PROPERTY(bool series READ isSeries NOTIFY changed)
    Q_PROPERTY(bool movesHidden READ areMovesHidden NOTIFY changed)
    Q_PROPERTY(bool offersHints READ offersHints NOTIFY changed)
    Q_PROPERTY(bool offersDraws READ offersDraws NOTIFY changed)
    Q_PROPERTY(bool hasFileFormat READ hasFileFormat NOTIFY changed)
    Q_PROPERTY(bool fromFile READ isFromFile NOTIFY changed)
    Q_PROPERTY(QString engineProblem READ engineProblem NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QString playerOneName READ playerOneName NOTIFY changed)
    Q_PROPERTY(int mover READ mover NOTIFY changed)
    Q_PROPERTY(Phase phase READ phase NOTIFY changed)
    Q_PROPERTY(int winner READ winner NOTIFY changed)
    Q_PROPERTY(QString resultHeadline READ resultHeadline NOTIFY changed)
    Q_PROPERTY(QStringList resultDetails READ resultDetails NOTIFY changed)

public:
    enum Phase { PersonToMove, ComputerToMove, RoundOver, MatchOver };
    Q_ENUM(Phase)

    MatchModel(Announcer &announcer, Mixer &mixer, MatchRecorder &recorder, KeptMatches &kept,
               QObject *parent = nullptr);

    void start(MatchPlan plan);
    void resume(const Resumable &kept);
    void stopThinking();
    /// The position stays, as a screen that is on its way out still shows it.
    void close();
    /// Saves the time that has run since the last move, as when the program is about to end.
    void keepClock();

    const Match &match() const { return m_match; }
    const MatchPlan &plan() const { return m_plan; }

    BoardInput *input() { return &m_input; }
    MatchNarrator *narrator() { return &m_narrator; }
    BoardReader *reader() { return &m_reader; }
    MatchClock *clock() { return &m_clock; }
    DrawOfferModel *drawOffer() { return &m_drawOffer; }
    ExternalEngine &engine() { return m_engine; }
    RowModel *seats() { return &m_seats; }
    RowModel *moves() { return &m_moves; }
    QString title() const;
    QString subtitle() const;
    QStringList rules() const;
    QString howToType() const;
    bool isSeries() const { return m_plan.format != MatchFormat::Single; }
    bool areMovesHidden() const { return m_input.view().hidesPieces(); }
    bool offersHints() const { return !m_plan.game->traits.hidesPieces; }
    bool offersDraws() const { return m_plan.game->traits.allowsDrawOffers; }
    bool hasFileFormat() const;
    bool isFromFile() const { return m_match.record().isFromFile(); }
    /// Why the installed engine has not moved, while the match waits for the player to decide.
    QString engineProblem() const { return m_engineProblem; }
    bool canUndo() const { return gameverse::canUndo(m_match, m_plan.seats); }
    bool canRedo() const { return m_match.canRedo(); }
    QString playerOneName() const;
    int mover() const;
    Phase phase() const;
    int winner() const;
    QString resultHeadline() const;
    QStringList resultDetails() const;

    /// Plays a person's move, given as text. False when it is refused.
    Q_INVOKABLE bool play(const QString &move);
    Q_INVOKABLE void restartRound();
    Q_INVOKABLE void startNextRound();
    /// Begins a new match with the same players and choices.
    Q_INVOKABLE void rematch();
    Q_INVOKABLE void hint();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void replay() { Q_EMIT replayWanted(); }
    Q_INVOKABLE void offerDraw();
    /// Gets the game ready for the dialog that saves it to a file.
    Q_INVOKABLE void prepareSave() { Q_EMIT saveWanted(); }
    Q_INVOKABLE void retryEngine();
    /// Master takes the engine's seat.
    Q_INVOKABLE void replaceEngine();
    // The ways out of a match that is not over.
    Q_INVOKABLE void keepForLater();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void concede();

Q_SIGNALS:
    void changed();
    void roundEnded();
    /// The player has tried to move on a finished board.
    void resultWanted();
    void replayWanted();
    void saveWanted();
    /// The engine has failed, or the player has tried to move since.
    void engineFailed();
    void left();

private:
    bool isRoundOver() const { return m_match.isRoundOver(); }
    bool applyMove(const QString &move);
    void beginRound();
    void endRound();
    void endWithoutMove(RoundEnding ending);
    void faceThePlayer();
    void askComputer(const Opponent &computer);
    void noteEngineProblem(const QString &reason);
    void takeBack(const TakeBack &done);
    void keep();
    void record();
    void leaveSaying(const QString &how);
    void presentPosition();
    void refuse(const QString &reason);
    void refuseOutOfTurn();

    Mixer &m_mixer;
    MatchRecorder &m_recorder;
    KeptMatches &m_kept;
    MatchPlan m_plan;
    Match m_match;
    BoardInput m_input{this};
    ComputerPlayer m_computer;
    ExternalEngine m_engine;
    QString m_engineProblem;
    BackgroundWork m_hinting;
    MatchClock m_clock{m_match, this};
    DrawOfferModel m_drawOffer{m_match, m_plan, this};
    Rows<SeatRow> m_seats{this};
    Rows<MoveRow> m_moves{this};
    BoardReader m_reader;
    MatchNarrator m_narrator;
};

} // namespace gameverse
