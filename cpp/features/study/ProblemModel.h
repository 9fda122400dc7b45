// The board on which a series of problems is solved, one after another.
#pragma once

#include "features/study/ProblemSeries.h"
#include "services/text/Translation.h"
#include "shell/board/BoardGuide.h"
#include "shell/models/BackgroundWork.h"
#include "shell/navigation/ScreenModel.h"
#include "study/Assessment.h"

#include <QTimer>

namespace gameverse {

class ProblemModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::BoardInput *input READ input CONSTANT)
    Q_PROPERTY(gameverse::BoardGuide *guide READ guide CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(QString howToType READ howToType NOTIFY changed)
    Q_PROPERTY(int mover READ mover NOTIFY changed)
    Q_PROPERTY(QString moverArt READ moverArt NOTIFY changed)
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QString spokenStatus READ spokenStatus NOTIFY changed)
    Q_PROPERTY(bool refusing MEMBER m_isRefusing NOTIFY changed)
    Q_PROPERTY(bool solved READ isSolved NOTIFY changed)
    Q_PROPERTY(QString onwardText READ onwardText NOTIFY changed)

public:
    /// The series has a problem, and all of its problems are of one game.
    ProblemModel(const Context &context, ProblemSeries::Owned series);

    void open() override { sayTask(); }
    void close() override;
    void escape() override;

    BoardInput *input() { return &m_input; }
    BoardGuide *guide() { return &m_guide; }
    QString title() const { return translated(m_problem.game->name); }
    QString heading() const { return m_series->heading(); }
    QStringList rules() const;
    QString howToType() const { return translated(m_position.form().howToWrite()); }
    int mover() const { return static_cast<int>(solver()); }
    QString moverArt() const;
    QString task() const { return Wording::of(m_problem.task).shown; }
    QString status() const { return m_status.shown; }
    QString spokenStatus() const { return m_status.spoken; }
    bool isSolved() const { return m_ply >= m_problem.puzzle.solution.size(); }
    /// What goOn() does.
    QString onwardText() const;

    /// False when the move is not legal, or is the mistake itself.
    Q_INVOKABLE bool play(const QString &move);
    /// Plays the solution's next move.
    Q_INVOKABLE void showMove();
    /// To the next problem, or out of the series. A problem that is left unsolved has failed.
    Q_INVOKABLE void goOn();
    Q_INVOKABLE void sayStatus();

Q_SIGNALS:
    void changed();

protected:
    QString standingDialog() const override;

private:
    Side solver() const { return moverOf(m_problem.position.turn()).value(); }
    Message nameOf(const std::string &move) const { return m_position.wordsFor(move).name; }
    void begin();
    void sayTask();
    bool playTyped(const QString &text);
    void search(const std::string &move);
    void accept(const std::string &move, std::vector<Message> sentences);
    void reject(std::vector<Message> sentences);
    void reply();
    Message record(bool isSolved);
    void tell(const std::vector<Message> &sentences, bool isRefusal = false);
    bool refuse(const QString &reason);

    ProblemSeries::Owned m_series;
    Problem m_problem = m_series->takeNext();
    Position m_position = m_problem.position;
    std::size_t m_ply = 0; ///< How much of the solution has been played.
    bool m_isRecorded = false;
    Wording m_status;
    bool m_isRefusing = false;
    BoardInput m_input{this};
    BoardGuide m_guide{m_context, *m_problem.game, m_input, this};
    QTimer m_beforeReply;
    BackgroundWork m_work;
};

} // namespace gameverse
