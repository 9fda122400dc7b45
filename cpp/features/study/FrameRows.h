// The rows of a replay's list, with all that is shown and said of each frame.
#pragma once

#include "features/study/ReviewModel.h"
#include "shell/board/BoardModel.h"

#include <QCoreApplication>

namespace gameverse {

struct FrameRow {
    Q_GADGET
    Q_PROPERTY(QString number MEMBER number)
    Q_PROPERTY(QString move MEMBER move)
    Q_PROPERTY(int owner MEMBER owner)
    Q_PROPERTY(QString assessment MEMBER assessment)
    Q_PROPERTY(bool mistake MEMBER mistake)
    Q_PROPERTY(int chances MEMBER chances)
    Q_PROPERTY(QString spoken MEMBER spoken)
    Q_PROPERTY(QString shown MEMBER shown)
    Q_PROPERTY(QString notes MEMBER notes)
    Q_PROPERTY(QString digest MEMBER digest)
    Q_PROPERTY(bool inVariation MEMBER inVariation)

public:
    QString number;
    QString move;
    int owner = nobody;
    QString assessment;
    bool mistake = false;
    int chances = -1; ///< The first side's after the move, if a review has found them.
    QString spoken;   ///< With the notes and the variations.
    QString shown;    ///< Without them, and with the moves in notation.
    QString notes;
    QString digest; ///< What it has to offer: other lines, or a comment.
    bool inVariation = false;
};

class FrameRows {
    Q_DECLARE_TR_FUNCTIONS(FrameRows)

public:
    FrameRows(const PastMatch &past, const ReplayLine &line) : m_past(past), m_line(line) {}

    FrameRow at(std::size_t index, bool inVariation, const ReviewedMove *reviewed) const;

private:
    /// Returns what is said of it.
    std::vector<Message> addReview(FrameRow &row, const ReviewedMove &reviewed) const;
    QStringList endingOf(std::size_t index, bool inVariation) const;
    /// Returns what is said of them.
    QStringList addNotes(FrameRow &row, std::size_t index) const;

    const PastMatch &m_past;
    const ReplayLine &m_line;
};

} // namespace gameverse
