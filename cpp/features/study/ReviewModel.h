// The computer's review of the line that a replay shows. A finished one is kept in the data file.
#pragma once

#include "features/study/ReplayLine.h"
#include "services/storage/ReviewRepository.h"
#include "shell/models/BackgroundWork.h"
#include "shell/models/Context.h"
#include "study/Assessment.h"
#include "study/Problem.h"

#include <QtQmlIntegration>

namespace gameverse {

struct ReviewedMove {
    MoveEvidence evidence;
    MoveAssessment assessment;

    /// Its grade, what it gives up and what was better.
    std::vector<Message> sentences() const;
};

class ReviewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a replay's reviewer")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(bool begun READ isBegun NOTIFY changed)
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(QString headline READ headline NOTIFY changed)
    Q_PROPERTY(QStringList names READ names CONSTANT)
    Q_PROPERTY(QStringList accuracies READ accuracies NOTIFY changed)

public:
    enum class Annotations : std::uint8_t { All, BetterLines };

    ReviewModel(const Context &context, const PastMatch &past, const ReplayLine &line,
                QObject *parent);

    /// Unless it is running, or done.
    void start();
    /// It takes nothing more in, from a search or from the data file.
    void stop();
    /// Of the nodes from that one on, which an undo has taken out of the tree.
    void forgetFrom(GameTree::Id node) { m_moves.erase(m_moves.lower_bound(node), m_moves.end()); }
    /// Is to be called whenever the line may be new. It then stops, and looks for a kept review.
    void followLine();

    /// Null for a frame that has not been reviewed.
    const ReviewedMove *at(std::size_t frame) const;
    /// The nearest frame with a mistake or a blunder, going round the ends.
    std::optional<std::size_t> mistakeFrom(std::size_t frame, bool forwards) const;
    /// Of a frame whose move has a better one.
    Mistake mistakeAt(std::size_t frame) const;
    /// The match, with what the review has found written into its file's game.
    PastMatch annotatedMatch(Annotations annotations = Annotations::All) const;

    bool isRunning() const { return m_isRunning; }
    bool isBegun() const { return m_isRunning || !m_moves.empty(); }
    /// From 0 to 1.
    double progress() const;
    QString headline() const;
    QStringList names() const;
    /// A sentence on how well each side played, once it is done.
    QStringList accuracies() const;
    QString status() const;

Q_SIGNALS:
    void changed();
    void reviewed(std::size_t frame);
    void failed(const QString &problem);

private:
    void add(std::size_t frame, const MoveEvidence &evidence);
    void take(std::size_t frame, const MoveEvidence &evidence);
    void keep();
    std::vector<Mistake> mistakesOf(const Profile &player) const;
    QString accuracyOf(Side side) const;
    QString digest() const;

    const Context &m_context;
    const PastMatch &m_past;
    const ReplayLine &m_line;
    std::map<std::size_t, ReviewedMove> m_moves; ///< By the line's keys.
    QString m_digest;                            ///< Of the line that it follows.
    bool m_isRunning = false;
    int m_stops = 0; ///< Tells an answer from the data file that comes too late.
    BackgroundWork m_work;
};

} // namespace gameverse
