#include "features/study/ReplayModel.h"

#include "features/study/AnalysisModel.h"
#include "features/study/NoteWords.h"
#include "features/study/ProblemModel.h"
#include "match/Commentary.h"
#include "services/audio/Mixer.h"
#include "services/text/Translation.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

ReplayModel::ReplayModel(const Context &context, PastMatch past, QString page)
    : ScreenModel(context, std::move(page))
    , m_past(std::move(past))
{
    present();
    reader()->face(Side::First);
    m_input.resetCursor();
    publish();
    connect(&m_input, &BoardInput::edgeReached, this, [this] { m_context.mixer.play(Cue::Edge); });
    connect(&m_branches, &ChoiceModel::chosen, this,
            [this] { takeBranch(frame(), static_cast<std::size_t>(m_branches.index())); });
    connect(&m_review, &ReviewModel::reviewed, this, &ReplayModel::showReviewOf);
    connect(&m_review, &ReviewModel::failed, this, &ReplayModel::complain);
    m_review.followLine();
}

void ReplayModel::goTo(int index)
{
    if (index == m_index || index < 0 || index >= m_rows.rowCount())
        return;
    m_index = index;
    present();
    Q_EMIT changed();
}

void ReplayModel::present()
{
    const std::span frames = std::span(m_line.frames()).first(frame() + 1);
    const Position position = m_takesMoves
        ? withRulesInForce(m_past.match.game(), m_past.match.record(), frames)
        : frames.back().position;
    m_input.present(position, m_takesMoves && moverOf(position.turn()));
    reader()->setViewer(moverOf(position.turn()).value_or(Side::First));
    showMarks();

    QList<ChoiceModel::Option> branches;
    for (const Message &move : m_line.branchesAt(frame()))
        branches.append(
            {QString::number(branches.size()), translated(move), translated(move.aloud())});
    m_branches.offer(branches, {QString::number(m_line.branchTakenAt(frame()))});
    Q_EMIT presented();
}

void ReplayModel::showNode(GameTree::Id node)
{
    const int index = static_cast<int>(m_line.goThrough(node));
    // The list keeps to a row that both lines have while its rows change.
    m_index = std::min(m_index, index);
    Q_EMIT changed();
    m_review.followLine();
    publish();
    m_index = index;
    present();
    Q_EMIT changed();
}

void ReplayModel::analyse()
{
    const auto [game, node] =
        m_line.toAnalyse(m_review.annotatedMatch(ReviewModel::Annotations::BetterLines), frame());
    auto &board = m_context.navigator.push<AnalysisModel>(game, node);
    board.input()->board()->setFlipped(m_input.board()->isFlipped());
}

void ReplayModel::showMarks()
{
    QList<MarkRow> marks =
        MarkRow::of(boardMarksOf(m_line.nodeAt(frame()).notes.marks, m_input.view()));
    if (canRetry()) {
        const std::string &better = m_review.at(frame())->assessment.better.front();
        for (const LegalMove &move : m_line.frames()[frame() - 1].position.legalMoves()) {
            if (move.notation == better)
                marks << MarkRow::ofRoute(move.picks.cells);
        }
    }
    m_marks.set(marks);
}

bool ReplayModel::isAnnotated() const
{
    for (GameTree::Id id = 0; m_past.source && id < m_past.source->tree.size(); ++id) {
        const GameTree &tree = m_past.source->tree;
        if (tree.beginsVariation(id)
            || !paragraphsOf(tree[id].notes, formatOfNotes(m_past.match.game())).isEmpty())
            return true;
    }
    return false;
}

void ReplayModel::stepBranch(int by)
{
    if (m_branches.names().isEmpty())
        complain(tr("No other line parts from this move."));
    else
        m_branches.step(by);
}

void ReplayModel::leaveVariation()
{
    if (const auto start = m_line.variationStart(frame()))
        takeBranch(*start, 0);
    else
        complain(tr("This is the main line."));
}

void ReplayModel::takeBranch(std::size_t frame, std::size_t branch)
{
    const bool hasMoved = frame != this->frame();
    // The list goes there first, since the rows after it are about to change.
    goTo(static_cast<int>(frame));
    m_line.takeBranch(frame, branch);
    m_review.followLine();
    present();
    publish();
    Q_EMIT jumped(hasMoved);
}

bool ReplayModel::hasFileFormat() const
{
    return fileFormatOf(m_past.match.game().key).has_value();
}

bool ReplayModel::canPlayOn() const
{
    // A start may be a draw by rules that the file's own moves were let through.
    if (m_line.frames()[frame()].steps.empty())
        return m_line.toPlayOnFrom(frame()).has_value();
    return isFromFile() && m_input.position().turn() != Turn::None;
}

void ReplayModel::playOn()
{
    if (const auto match = m_line.toPlayOnFrom(frame()))
        m_context.routes.openSetupAfter(*match);
}

void ReplayModel::askToSave()
{
    m_saver.hold(m_review.annotatedMatch());
    openDialog("save");
}

void ReplayModel::review()
{
    m_review.start();
    say(m_review.status());
}

void ReplayModel::showReviewOf(std::size_t frame)
{
    QList<FrameRow> rows = m_rows.all();
    FrameRow &row = rows[static_cast<qsizetype>(frame)];
    row = FrameRows(m_past, m_line).at(frame, row.inVariation, m_review.at(frame));
    m_rows.set(rows);
    if (frame == this->frame())
        showMarks();
    Q_EMIT changed();
}

void ReplayModel::stepToMistake(int step)
{
    if (const auto mistake = m_review.mistakeFrom(frame(), step >= 0)) {
        const bool hasMoved = *mistake != frame();
        goTo(static_cast<int>(*mistake));
        Q_EMIT jumped(hasMoved);
    } else if (m_review.progress() < 1) {
        review();
    } else {
        complain(tr("The review found no mistakes."));
    }
}

bool ReplayModel::canRetry() const
{
    const ReviewedMove *move = m_review.at(frame());
    return move != nullptr && !move->assessment.better.empty();
}

void ReplayModel::retry()
{
    const auto problem =
        canRetry() ? problemOf(m_past.match.game(), m_review.mistakeAt(frame())) : std::nullopt;
    if (problem)
        m_context.navigator.push<ProblemModel>(ProblemSeries::ofRetry(*problem));
    else
        complain(tr("The review has no better move to look for here."));
}

void ReplayModel::publish()
{
    QList<FrameRow> rows;
    bool inVariation = false;
    for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame) {
        inVariation = inVariation || m_line.branchTakenAt(frame) > 0;
        rows.append(FrameRows(m_past, m_line).at(frame, inVariation, m_review.at(frame)));
    }
    m_rows.set(rows);
    Q_EMIT changed();
}

QString ReplayModel::title() const
{
    return translated(m_past.match.game().name);
}

QStringList ReplayModel::rules() const
{
    return translated(rulesOf(m_past.match.game(), m_past.match.record().variant));
}

void ReplayModel::sayStatus()
{
    say(paragraphOf({m_rows.all().value(m_index).spoken,
                     m_review.isRunning() ? m_review.headline() : QString()}));
}

void ReplayModel::say(const QString &text)
{
    m_context.announcer.sayOnce(m_context.announcer.speechStyle().pronounced(text));
}

} // namespace gameverse
