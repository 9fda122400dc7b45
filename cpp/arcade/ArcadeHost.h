// What every real-time game shares: the loop, held keys, pausing, the result and recording it.
#pragma once

#include "ArcadeGame.h"
#include "Setting.h"
#include "SoloScores.h"
#include "TableRow.h"
#include "core/FixedStepLoop.h"
#include "match/MatchRecord.h"

#include <QTimer>

namespace gameverse {

class SoloGame;

class ArcadeHost : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.arcade")
    Q_PROPERTY(State state READ state NOTIFY changed)
    Q_PROPERTY(QString gameKey READ gameKey NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString subtitle READ subtitle NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(bool practice READ isPractice NOTIFY changed)
    Q_PROPERTY(bool atStake READ isAtStake NOTIFY changed)
    Q_PROPERTY(bool twoPeople READ hasTwoPeople NOTIFY changed)
    Q_PROPERTY(gameverse::RowModel *scores READ scores CONSTANT)
    Q_PROPERTY(gameverse::RowModel *choices READ choices CONSTANT)
    Q_PROPERTY(gameverse::RowModel *topTen READ topTen CONSTANT)
    Q_PROPERTY(bool solo READ isSolo NOTIFY changed)
    Q_PROPERTY(QStringList notes READ notes NOTIFY changed)
    Q_PROPERTY(QString continueText READ continueText NOTIFY changed)
    Q_PROPERTY(QString banner READ banner NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(QString resultHeadline READ resultHeadline NOTIFY changed)
    Q_PROPERTY(QString resultDetails READ resultDetails NOTIFY changed)

public:
    enum State { Idle, Running, Paused, Over };
    Q_ENUM(State)

    /// Reads a clock that never goes back.
    using Clock = std::function<std::chrono::nanoseconds()>;

    ArcadeHost(Audience audience, const Setting &audioGuide, MatchRecorder &recorder,
               QObject *parent = nullptr);

    void useClock(Clock clock) { m_clock = std::move(clock); }
    /// For tests, whose games must be the same each time.
    void seedWith(std::uint64_t seed) { m_seeds = Random(seed); }
    /// Games for one player need it.
    void keepScoresIn(SoloScores &scores) { m_soloScores = &scores; }
    /// This and leave() record the score of a solo game that is still going on.
    void start(MatchPlan plan);
    void leave();
    /// Saves that score as it stands, in case the program is ended without warning.
    void saveScore();
    void hold(Control control, bool held);
    /// Takes the steps that are due. A timer calls it, and so does each frame.
    void advance();

    /// Null before the first start.
    const ArcadeGame *game() const { return m_game.get(); }
    /// Null for a game of two sides.
    const SoloGame *soloGame() const;
    /// How far to interpolate from the game's step before last to its last one.
    double fraction() const { return m_state == Running ? m_loop.fraction() : 1; }

    State state() const { return m_state; }
    QString gameKey() const;
    QString title() const;
    QString subtitle() const;
    QStringList rules() const;
    bool isPractice() const { return m_plan.isPractice; }
    /// A game goes on that could not be continued if it were left.
    bool isAtStake() const;
    bool hasTwoPeople() const { return !m_plan.isPractice && !isSolo() && m_plan.hasTwoPeople(); }
    bool isSolo() const { return m_plan.game->solo.has_value(); }
    RowModel *scores() { return &m_scores; }
    RowModel *choices() { return &m_choices; }
    RowModel *topTen() { return &m_topTen; }
    QStringList notes() const { return m_display.notes; }
    /// The offer to begin again at the level where a solo game was lost, if there is one.
    QString continueText() const;
    QString banner() const { return m_display.banner; }
    QString caption() const { return m_display.caption; }
    /// The scores as a sentence.
    QString standing() const;
    QString resultHeadline() const { return m_ending.headline; }
    QString resultDetails() const { return m_ending.details; }

    Q_INVOKABLE void pause();
    Q_INVOKABLE void resume();
    Q_INVOKABLE void restart() { start(m_plan); }
    Q_INVOKABLE void endGame();
    Q_INVOKABLE void continueGame();
    /// Each has the keys and what they do.
    Q_INVOKABLE QVariantList soloKeys() const;
    /// For a text such as "{W}, {S}".
    Q_INVOKABLE static QString withKeyNames(const QString &text);
    /// The mouse, in fractions of the field's width and height.
    Q_INVOKABLE void point(double x, double y);
    Q_INVOKABLE void click(bool held) { hold(Control::Click, held); }
    Q_INVOKABLE void rightClick(bool held) { hold(Control::RightAction, held); }
    Q_INVOKABLE void choose(int index);

Q_SIGNALS:
    void changed();
    void started();
    void advanced();

private:
    bool step(Input input);
    void setState(State state);
    bool refreshDisplay();
    void recordUnfinishedRun();
    void finishRun(const SoloRun &run);
    void finish(const Ending &ending);

    Audience m_audience;
    const Setting &m_audioGuide;
    MatchRecorder &m_recorder;
    SoloScores *m_soloScores = nullptr;
    Clock m_clock;
    Random m_seeds;
    MatchPlan m_plan;
    std::unique_ptr<ArcadeGame> m_game;
    State m_state = Idle;
    FixedStepLoop m_loop;
    QTimer m_tick; // Frames alone would not do: they can stop when the monitor is off.
    Input m_held;
    Input m_lastStepped;
    int m_steps = 0;
    MatchRecord m_record;
    Display m_display;
    Ending m_ending;
    Rows<ScoreRow> m_scores{this};
    Rows<ChoiceCard> m_choices{this};
    Rows<TableRow> m_topTen{this};
};

} // namespace gameverse
