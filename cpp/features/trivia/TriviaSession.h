// A game of Trivia in the window: what follows from each key. Only the timer acts by itself.
#pragma once

#include "features/trivia/AskedQuestions.h"
#include "features/trivia/PackLibrary.h"
#include "features/trivia/TriviaView.h"
#include "shell/models/BackgroundWork.h"
#include "shell/models/Countdown.h"
#include "shell/session/Session.h"

namespace gameverse {

class TriviaSession : public gameverse::Session {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::TriviaView *view READ view CONSTANT)
    // Qt 6.8's moc needs the type's full name where the signal is inherited.
    Q_PROPERTY(gameverse::TriviaSession::State state READ state NOTIFY changed)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString scoreNews READ scoreNews NOTIFY changed)
    Q_PROPERTY(bool canSkip READ canSkip NOTIFY changed)
    Q_PROPERTY(bool timed READ isTimed NOTIFY changed)
    Q_PROPERTY(int secondsInAll READ secondsInAll NOTIFY ticked)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY ticked)

public:
    enum State {
        Idle,  ///< Its pack is being read, or it is closed.
        Ready, ///< For proceed(). The last answer may be showing.
        Choosing,
        Asking,
        Watching, ///< The computer has its question.
        Over
    };
    Q_ENUM(State)

    TriviaSession(const Context &context, MatchPlan plan, AskedQuestions &asked,
                  const PackLibrary &packs);

    /// A pause offers the ways of leaving.
    void pause() override;
    void resume() override;
    Snapshot snapshot() const override;
    void close() override;
    void interrupt() override;
    void escape() override;
    void stay() override { resume(); }
    void resign(int team) override;

    const TriviaGame &game() const { return m_game.value(); }
    TriviaView *view() { return &m_view; }
    State state() const { return m_state; }
    bool isPaused() const { return m_isPaused; }
    QString status() const { return m_status; }
    QString scoreNews() const { return m_scoreNews; }
    /// The teams whose resignation would settle the match: the profile's, and a lone rival of
    /// people.
    QStringList resigners() const override;
    bool canSkip() const;
    /// A question is being put against the clock.
    bool isTimed() const { return m_state == Asking && secondsInAll() > 0; }
    int secondsInAll() const { return m_countdown.total(); }
    int secondsLeft() const { return m_countdown.left(); }

    /// Rolls, shows the next question or the computer's answer, or opens the result.
    Q_INVOKABLE void proceed();
    /// A row of the view's options.
    Q_INVOKABLE void choose(int option);
    Q_INVOKABLE void answer(int choice);
    /// Plays the computer's turns, as far as a team of people.
    Q_INVOKABLE void skip();

    Q_INVOKABLE void sayStatus();
    /// The question, or else what there is to choose from.
    Q_INVOKABLE void sayQuestion();
    Q_INVOKABLE void sayTeams();

Q_SIGNALS:
    void ticked();
    /// The game has gone on, and the focus should follow it.
    void stepped();

private:
    using Sequel = std::function<void(const TriviaPlan &, const QString &trouble)>;

    void begin(std::uint64_t seed) override;
    void takeUp(const KeptMatch &stored) override;
    QString standingDialog() const override;
    /// Gets the plan its pack, and goes on. The trouble says why the game has the built-in
    /// questions in place of its own, if it has.
    void loadPack(TriviaPlan plan, const Sequel &sequel);
    bool isIn(State state) const { return m_state == state && !m_isPaused; }
    bool isUnfinished() const { return m_state != Idle && !game().isOver(); }
    void enter(State state, const QString &news);
    void refresh();
    void askOrOffer();
    void settle(std::optional<int> choice);
    void saveProgress();

    AskedQuestions &m_asked;
    const PackLibrary &m_packs;
    std::optional<TriviaGame> m_game;
    State m_state = Idle;
    bool m_isPaused = false;
    QString m_status;
    QString m_scoreNews;
    Countdown m_countdown{m_context.clock, this};
    TriviaView m_view{this};
    BackgroundWork m_reading;
};

} // namespace gameverse
