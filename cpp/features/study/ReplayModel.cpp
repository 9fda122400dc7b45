#include "features/study/ReplayModel.h"

#include "features/study/NoteWords.h"
#include "match/Commentary.h"
#include "services/audio/Mixer.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {

ReplayModel::ReplayModel(const Context &context, PastMatch past)
    : ScreenModel(context, "study/Replay")
    , m_past(std::move(past))
{
    m_work.announceWaits(context.announcer, [this] { return reviewStatus(); });
    present();
    reader()->face(Side::First);
    m_input.resetCursor();
    publish();
    connect(&m_input, &BoardInput::edgeReached, this, [this] { m_context.mixer.play(Cue::Edge); });
    connect(&m_branches, &ChoiceModel::chosen, this,
            [this] { takeBranch(frame(), static_cast<std::size_t>(m_branches.index())); });
}

void ReplayModel::close()
{
    m_work.cancel();
    m_isReviewing = false;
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
    const Position &position = m_line.frames()[frame()].position;
    m_input.present(position, false);
    reader()->setViewer(moverOf(position.turn()).value_or(Side::First));

    static const QStringList shapes{"label", "triangle", "square", "circle", "cross", "arrow"};
    const auto pointOf = [](Cell cell) { return QPoint(cell.column(), cell.row()); };
    QList<MarkRow> marks;
    for (const BoardMark &mark : boardMarksOf(m_line.nodeAt(frame()).notes.marks, m_input.view()))
        marks.append({shapes[static_cast<int>(mark.shape)], toQString(mark.label),
                      pointOf(mark.from), pointOf(mark.cell)});
    m_marks.set(marks);

    QList<ChoiceModel::Option> branches;
    for (const Message &move : m_line.branchesAt(frame()))
        branches.append(
            {QString::number(branches.size()), translated(move), translated(move.aloud())});
    m_branches.offer(branches, {QString::number(m_line.branchTakenAt(frame()))});
}

bool ReplayModel::isAnnotated() const
{
    for (GameTree::Id id = 0; m_past.source && id < m_past.source->tree.size(); ++id) {
        const GameTree &tree = m_past.source->tree;
        if (tree.beginsVariation(id)
            || !paragraphsOf(tree[id].notes, fileFormatOf(m_past.match.game().key).value())
                    .isEmpty())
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
    close();
    const bool hasMoved = frame != this->frame();
    // The list goes there first, since the rows after it are about to change.
    goTo(static_cast<int>(frame));
    m_line.takeBranch(frame, branch);
    present();
    publish();
    Q_EMIT lineChanged(hasMoved);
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
    m_saver.hold(m_past);
    openDialog("save");
}

void ReplayModel::review()
{
    if (!m_isReviewing && progress() < 1) {
        m_isReviewing = true;
        m_work.start([this, game = &m_past.match.game(), frames = m_line.frames()](
                         const std::stop_token &stop, const BackgroundWork::Post &post) {
            gameverse::review(
                *game, frames, stop, [&](std::size_t frame, const MoveAssessment &assessment) {
                    post([this, frame, assessment] { takeAssessment(frame, assessment); });
                });
        });
        Q_EMIT changed();
    }
    say(reviewStatus());
}

void ReplayModel::takeAssessment(std::size_t frame, const MoveAssessment &assessment)
{
    m_assessments[m_line.keyOf(frame)] = assessment;
    m_isReviewing = progress() < 1;
    QList<FrameRow> rows = m_rows.all();
    FrameRow &row = rows[static_cast<qsizetype>(frame)];
    row = FrameRows(m_past, m_line).at(frame, row.inVariation, &assessment);
    m_rows.set(rows);
    Q_EMIT changed();
    if (!m_isReviewing)
        m_context.announcer.say(reviewStatus());
}

const MoveAssessment *ReplayModel::assessmentAt(std::size_t frame) const
{
    const auto found = m_assessments.find(m_line.keyOf(frame));
    return found == m_assessments.end() ? nullptr : &found->second;
}

double ReplayModel::progress() const
{
    double moves = 0;
    double assessed = 0;
    for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame) {
        moves += m_line.frames()[frame].steps.empty() ? 0 : 1;
        assessed += assessmentAt(frame) == nullptr ? 0 : 1;
    }
    return moves == 0 ? 1 : assessed / moves;
}

QString ReplayModel::reviewStatus() const
{
    if (m_isReviewing)
        return tr("Reviewing: %1% done.").arg(Formats::number(qRound(100 * progress())));
    if (progress() < 1)
        return {};
    const auto count = [this](MoveAssessment::Kind kind) {
        int found = 0;
        for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame) {
            const MoveAssessment *assessment = assessmentAt(frame);
            found += assessment != nullptr && assessment->kind == kind ? 1 : 0;
        }
        return found;
    };
    const int unsettled = count(MoveAssessment::Kind::Unsettled);
    const int mistakes = count(MoveAssessment::Kind::Mistake);
    if (mistakes + count(MoveAssessment::Kind::Sound) > 0)
        return tr("Review done: the computer thinks that %n move(s) went wrong.", nullptr,
                  mistakes + count(MoveAssessment::Kind::ThrownAway));
    return paragraphOf(
        {tr("Review done: %n move(s) threw away a win or a draw.", nullptr,
            count(MoveAssessment::Kind::ThrownAway)),
         unsettled > 0 ? tr("%n move(s) could not be judged.", nullptr, unsettled) : QString()});
}

void ReplayModel::publish()
{
    QList<FrameRow> rows;
    bool inVariation = false;
    for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame) {
        inVariation = inVariation || m_line.branchTakenAt(frame) > 0;
        rows.append(FrameRows(m_past, m_line).at(frame, inVariation, assessmentAt(frame)));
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
    say(paragraphOf(
        {m_rows.all().value(m_index).spoken, m_isReviewing ? reviewStatus() : QString()}));
}

void ReplayModel::say(const QString &text)
{
    m_context.announcer.sayOnce(m_context.announcer.speechStyle().pronounced(text));
}

} // namespace gameverse
