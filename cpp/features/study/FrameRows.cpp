#include "features/study/FrameRows.h"

#include "features/study/NoteWords.h"
#include "match/Commentary.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

#include <QLocale>

namespace gameverse {

FrameRow FrameRows::at(std::size_t index, bool inVariation, const ReviewedMove *reviewed) const
{
    const Frame &frame = m_line.frames()[index];
    FrameRow row{.inVariation = inVariation};
    QString opening;
    std::vector<Message> sentences;
    if (!frame.steps.empty()) {
        const bool isReply =
            m_past.match.game().insight.numbersPairs && frame.steps.front().by == Turn::Second;
        row.number = (isReply ? tr("%1…") : tr("%1.")).arg(Formats::number(frame.number));
        row.move = translated(frame.steps.front().words.name) + signsOf(m_line.nodeAt(index).notes);
        row.owner = static_cast<int>(*moverOf(frame.steps.front().by));
        opening = tr("Move %1:").arg(Formats::number(frame.number));
        sentences = describeTurn(frame.steps, m_past.seats);
    } else if (index > 0 && m_past.source) {
        row.move = translated(nameOf(m_line.nodeAt(index).kind));
        opening = tr("%1.").arg(row.move);
    } else {
        const bool isSeries = m_past.match.record().format != MatchFormat::Single;
        row.move = isSeries ? tr("Round %1").arg(Formats::number(frame.round)) : tr("Start");
        opening = tr("%1: %2 against %3.")
                      .arg(row.move, toQString(m_past.seats.first.name),
                           toQString(m_past.seats.second.name));
    }
    if (reviewed != nullptr)
        std::ranges::copy(addReview(row, *reviewed), std::back_inserter(sentences));
    const Wording told = Wording::of(sentences);
    const QStringList notes = addNotes(row, index);
    const QStringList ending = endingOf(index, inVariation);
    const std::size_t branch = m_line.branchTakenAt(index);
    if (branch > 0)
        opening = paragraphOf({tr("Variation %L1.").arg(branch), opening});
    row.shown = paragraphOf(QStringList{opening, told.shown} + ending);
    row.spoken = paragraphOf(QStringList{opening, told.spoken} + notes + ending);
    return row;
}

std::vector<Message> FrameRows::addReview(FrameRow &row, const ReviewedMove &reviewed) const
{
    const Evaluation &reached = reviewed.evidence.after;
    row.assessment = translated(reviewed.assessment.summary);
    row.mistake = reviewed.assessment.isMistake();
    row.chances = reached.chances.value_or(-1);
    std::vector<Message> sentences = reviewed.sentences();
    if (reached.chances && !reached.forecast) {
        sentences.push_back(phrase("Review", "Chances for %1: %2 in 100.")
                                .with(m_past.seats.first.name)
                                .with(*reached.chances));
    }
    return sentences;
}

QStringList FrameRows::addNotes(FrameRow &row, std::size_t index) const
{
    if (!m_past.source)
        return {};
    const Notes &notes = m_line.nodeAt(index).notes;
    QStringList said = paragraphsOf(notes, formatOfNotes(m_past.match.game()));
    // Among right-to-left words, a comment in another script must keep its own direction.
    const bool isRightToLeft = QLocale().textDirection() == Qt::RightToLeft;
    QStringList shown = said;
    for (QString &paragraph : shown)
        paragraph = isRightToLeft ? u'\u2068' + paragraph + u'\u2069' : paragraph;
    row.notes = shown.join("\n\n");
    // A stop makes the reader pause before what follows.
    for (QString &paragraph : said) {
        if (paragraph.back().isLetterOrNumber())
            paragraph = tr("%1.").arg(paragraph);
    }
    if (!notes.comment.empty() || !notes.leadIn.empty())
        row.digest = tr("Comment");
    if (!notes.marks.empty()) {
        const BoardView board = m_line.frames()[index].position.view();
        said << describeMarks(boardMarksOf(notes.marks, board), board);
    }

    std::vector<Message> others = m_line.branchesAt(index);
    if (others.empty())
        return said;
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(m_line.branchTakenAt(index)));
    row.digest = others.size() > 2
        ? tr("%n other line(s)", nullptr, static_cast<int>(others.size()))
        : tr("or %1").arg(translated(others).join(tr(", ")));
    for (Message &move : others)
        move = move.aloud();
    return said << tr("Other lines: %1.").arg(translated(others).join(tr(", ")));
}

QStringList FrameRows::endingOf(std::size_t index, bool inVariation) const
{
    const auto nameOf = [this](Side side) { return toQString(m_past.seats[side].name); };
    const auto sentenceFor = [&](Result result) {
        if (const auto winner = winnerOf(result))
            return tr("%1 wins.").arg(nameOf(*winner));
        return result == Result::Draw ? tr("It is a draw.") : QString();
    };
    const bool isLast = index + 1 == m_line.frames().size();
    const auto &source = m_past.source;
    const Outcome outcome =
        (isLast && !source ? m_past.match.position() : m_line.frames()[index].position).outcome();
    QStringList sentences{sentenceFor(outcome.result), translated(outcome.reason)};
    if (isLast && m_past.concededBy)
        sentences << tr("%1 conceded the match.").arg(nameOf(*m_past.concededBy));
    if (isLast && inVariation) {
        sentences << tr("The variation ends here.");
    } else if (isLast && source) {
        sentences << translated(source->notices);
        if (source->result != outcome.result && source->result != Result::Ongoing)
            sentences << tr("The file gives the result: %1").arg(sentenceFor(source->result));
    }
    return sentences;
}

} // namespace gameverse
