// What there is to study in one game, and how far the active profile has come.
#pragma once

#include "features/study/ProblemSeries.h"
#include "shell/models/ChoiceModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

class StudyModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *game READ game CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *variant READ variant CONSTANT)
    Q_PROPERTY(QString puzzlesNote READ puzzlesNote NOTIFY changed)
    Q_PROPERTY(QString dailyNote READ dailyNote NOTIFY changed)
    Q_PROPERTY(QString mistakesNote READ mistakesNote NOTIFY changed)
    Q_PROPERTY(bool hasMistakes READ hasMistakes NOTIFY changed)
    Q_PROPERTY(bool hasLesson READ hasLesson NOTIFY changed)

public:
    explicit StudyModel(const Context &context);

    void reveal() override { load(); }

    ChoiceModel *game() { return &m_game; }
    /// Of a new analysis board.
    ChoiceModel *variant() { return &m_variant; }
    QString puzzlesNote() const;
    QString dailyNote() const;
    QString mistakesNote() const;
    bool hasMistakes() const { return !m_mistakes.empty(); }
    bool hasLesson() const;

    Q_INVOKABLE void solvePuzzles();
    Q_INVOKABLE void solveDaily();
    Q_INVOKABLE void solveMistakes();
    Q_INVOKABLE void analyse();
    Q_INVOKABLE void openAnalyses();

Q_SIGNALS:
    void changed();

private:
    const GameEntry &entry() const;
    void offerVariants();
    void load();
    void take(const StudyRecord &record);
    /// Once the profile's record has been read.
    void begin(std::function<ProblemSeries::Owned()> makeSeries);

    ChoiceModel m_game{this};
    ChoiceModel m_variant{this};
    std::optional<PuzzleProgress> m_progress; ///< None while it is being read.
    std::vector<Mistake> m_mistakes;
    std::function<ProblemSeries::Owned()> m_wanted;
    int m_loads = 0; ///< Tells an answer that comes too late.
};

} // namespace gameverse
