// What every real-time game shares: the loop, held keys, pausing, and ending it early.
#pragma once

#include "features/arcade/ArcadeGame.h"
#include "realtime/ControlHelp.h"
#include "realtime/FixedStepLoop.h"
#include "shell/input/Action.h"
#include "shell/models/RowModel.h"
#include "shell/session/Session.h"

#include <QPointF>
#include <QQmlListProperty>
#include <QTimer>

namespace gameverse {

/// It cannot be kept. Its further dialogs are "pause", and "end" and "quit", which ask first.
class ArcadeSession : public gameverse::Session {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    // Qt 6.8's moc needs the type's full name where the signal is inherited.
    Q_PROPERTY(gameverse::ArcadeSession::State state READ state NOTIFY changed)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(QString subtitle READ subtitle CONSTANT)
    Q_PROPERTY(QStringList rules READ rules CONSTANT)
    Q_PROPERTY(bool practice READ isPractice CONSTANT)
    Q_PROPERTY(bool quittingResigns READ quittingResigns NOTIFY changed)
    Q_PROPERTY(QQmlListProperty<gameverse::Action> fieldActions READ fieldActions CONSTANT)
    Q_PROPERTY(gameverse::RowModel *scores READ scores CONSTANT)
    Q_PROPERTY(gameverse::RowModel *choices READ choices CONSTANT)
    Q_PROPERTY(QStringList notes READ notes NOTIFY changed)
    Q_PROPERTY(QString banner READ banner NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(QString resultHeadline READ resultHeadline NOTIFY changed)
    Q_PROPERTY(QString resultDetails READ resultDetails NOTIFY changed)

public:
    enum State { Idle, Running, Paused, Over };
    Q_ENUM(State)

    void pause() override;
    void resume() override;
    void close() override;
    void interrupt() override { pause(); }
    void escape() override { pause(); }
    bool mayQuit() override;

    /// Whether the game has a use for that control's key.
    bool takes(Control control) const;
    bool isShared() const;
    const std::vector<ControlHelp> &controlHelp() const { return m_controlHelp; }
    void hold(Control control, bool held);
    /// What that pad's control is in this game. Of two people, the first pad's has the letters.
    Control controlOfPad(int pad, Control control) const;
    /// Takes the steps that are due. A timer calls it, and so does each frame.
    void advance();

    virtual ArcadeGame &game() const = 0;
    /// How far to interpolate from the game's step before last to its last one.
    double fraction() const { return m_state == Running ? m_loop.fraction() : 1; }

    State state() const { return m_state; }
    QString title() const;
    virtual QString subtitle() const = 0;
    QStringList rules() const;
    bool isPractice() const { return m_plan.isPractice; }
    /// A game goes on that could not be continued if it were left.
    virtual bool isAtStake() const
    {
        return (m_state == Running || m_state == Paused) && !isPractice();
    }
    /// A tournament plays such a game again, and of two people neither is to blame.
    bool quittingResigns() const
    {
        return isBinding() && !isInTournament() && m_plan.people() == 1;
    }
    QQmlListProperty<Action> fieldActions() { return {this, &m_fieldActions}; }
    RowModel *scores() { return &m_scores; }
    RowModel *choices() { return &m_choices; }
    QStringList notes() const { return m_display.notes; }
    QString banner() const { return m_display.banner; }
    QString caption() const { return m_display.caption; }
    /// The scores as a sentence.
    QString standing() const;
    QString resultHeadline() const { return m_ending.headline; }
    QString resultDetails() const { return m_ending.details; }

    /// The mouse, in fractions of the field's width and height.
    Q_INVOKABLE void point(double x, double y);
    Q_INVOKABLE void sayStatus();
    /// The answers to "end" and "quit".
    Q_INVOKABLE void confirmEnd();
    Q_INVOKABLE void endAndQuit();

Q_SIGNALS:
    void advanced();

protected:
    ArcadeSession(const Context &context, QString page, MatchPlan plan,
                  const std::vector<ControlHelp> &controls);

    virtual void newGame(std::uint64_t seed) = 0;
    /// Adds a pad's stick, which is leaning, to the input of one step.
    virtual Input steered(Input input, int pad, QPointF stick);
    /// Is told of each step before it is taken.
    virtual void noteInput(Input /*input*/) {}
    /// Is told of each step that may have changed the display.
    virtual void noteChange() {}
    /// Gives the result through finish(), and may add to the words of the ending.
    virtual void conclude(Ending &ending) = 0;

    /// Does the act, once the player has agreed to end a game that is at stake.
    void confirmLeaving(const std::function<void()> &act) override;
    void end(Ending ending);

private:
    void begin(std::uint64_t seed) override;
    void confirmRestart(const std::function<void()> &act) override { confirmLeaving(act); }
    QString standingDialog() const override;
    void describe(const ControlHelp &help);
    Input withSticks(Input input);
    bool step(Input input);
    void setState(State state);
    bool refreshDisplay();

    std::vector<ControlHelp> m_controlHelp;
    State m_state = Idle;
    FixedStepLoop m_loop;
    QTimer m_tick; // Frames alone would not do: they can stop when the monitor is off.
    Input m_held;
    Input m_lastSteered; // With what the sticks held.
    QList<Action *> m_fieldActions;
    Display m_display;
    Ending m_ending;
    std::function<void()> m_afterEnding;
    bool m_mayEnd = false;
    Rows<ScoreRow> m_scores{this};
    Rows<ChoiceCard> m_choices{this};
};

} // namespace gameverse
