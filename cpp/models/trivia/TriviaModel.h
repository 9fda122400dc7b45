// A game of Trivia in the window: what follows from each key. Only the timer acts by itself.
#pragma once

#include "Announcer.h"
#include "AskedQuestions.h"
#include "Countdown.h"
#include "Mixer.h"
#include "PacksModel.h"
#include "QuizKeeper.h"
#include "QuizView.h"

namespace gameverse {

class TriviaModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.trivia")
    Q_PROPERTY(gameverse::QuizView *view READ view CONSTANT)
    Q_PROPERTY(State state READ state NOTIFY changed)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString scoreNews READ scoreNews NOTIFY changed)
    Q_PROPERTY(QStringList resigners READ resigners NOTIFY changed)
    Q_PROPERTY(bool canSkip READ canSkip NOTIFY changed)
    Q_PROPERTY(bool timed READ isTimed NOTIFY changed)
    Q_PROPERTY(int secondsInAll READ secondsInAll NOTIFY ticked)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY ticked)

public:
    enum State {
        Idle,
        Ready, ///< For proceed(). The last answer may be showing.
        Choosing,
        Asking,
        Watching, ///< The computer has its question.
        Over
    };
    Q_ENUM(State)

    TriviaModel(Announcer &announcer, Mixer &mixer, QuizKeeper keeper, AskedQuestions &asked,
                const PacksModel &packs, QObject *parent = nullptr);

    void start(const QuizPlan &plan, std::uint64_t seed);
    void takeUp(const ResumableQuiz &kept);
    /// It stays saved.
    void close();

    const QuizSession &session() const { return m_session.value(); }
    Countdown &countdown() { return m_countdown; }
    QuizView *view() { return &m_view; }
    State state() const { return m_state; }
    bool isPaused() const { return m_isPaused; }
    QString status() const { return m_status; }
    QString scoreNews() const { return m_scoreNews; }
    /// The teams whose resignation would settle the match: the profile's, and a lone rival of
    /// people.
    QStringList resigners() const;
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
    Q_INVOKABLE void pause();
    Q_INVOKABLE void resume();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void keepForLater();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void resign(int team);

    Q_INVOKABLE void sayStatus();
    /// The question, or else what there is to choose from.
    Q_INVOKABLE void sayQuestion();
    Q_INVOKABLE void sayTeams();

Q_SIGNALS:
    void changed();
    void ticked();
    /// The game has gone on, and the focus should follow it.
    void stepped();
    void left();

private:
    bool isIn(State state) const { return m_state == state && !m_isPaused; }
    bool isUnfinished() const { return m_state != Idle && !session().isOver(); }
    void enter(State state, const QString &news);
    void refresh();
    void askOrOffer();
    void settle(std::optional<int> choice);
    void saveProgress();
    void leaveSaying(const QString &news);

    Announcer &m_announcer;
    Mixer &m_mixer;
    QuizKeeper m_keeper;
    AskedQuestions &m_asked;
    const PacksModel &m_packs;
    std::optional<QuizSession> m_session;
    State m_state = Idle;
    bool m_isPaused = false;
    QString m_status;
    QString m_scoreNews;
    Countdown m_countdown{this};
    QuizView m_view{this};
};

} // namespace gameverse
