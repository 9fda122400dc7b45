#include "features/study/ReplayModel.h"

#include "match/Commentary.h"
#include "services/access/BoardSpeech.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {

ReplayModel::ReplayModel(const Context &context, PastMatch past)
    : ScreenModel(context, "study/Replay")
    , m_past(std::move(past))
    , m_frames(framesOf(m_past.match))
{
    present();
    m_reader.face(Side::First);
    m_input.resetCursor();
    publish();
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
    const Position &position = m_frames[static_cast<std::size_t>(m_index)].position;
    m_input.present(position, false);
    m_reader.setViewer(moverOf(position.turn()).value_or(Side::First));
}

bool ReplayModel::hasFileFormat() const
{
    return fileFormatOf(m_past.match.game().key).has_value();
}

bool ReplayModel::canPlayOn() const
{
    // The start may be a draw by rules that the file's own moves were let through.
    return isFromFile()
        && (m_index == 0 ? m_past.toPlayOnAfter(0).has_value()
                         : m_input.position().turn() != Turn::None);
}

void ReplayModel::playOn()
{
    const auto match =
        canPlayOn() ? m_past.toPlayOnAfter(static_cast<std::size_t>(m_index)) : std::nullopt;
    if (match)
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
        m_work.start([this, game = &m_past.match.game(), frames = m_frames](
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
    m_assessments[frame] = assessment;
    m_isReviewing = progress() < 1;
    publish();
    if (!m_isReviewing)
        m_context.announcer.say(reviewStatus());
}

double ReplayModel::progress() const
{
    const auto moves =
        std::ranges::count_if(m_frames, [](const Frame &frame) { return frame.turn > 0; });
    return moves == 0 ? 1 : static_cast<double>(m_assessments.size()) / static_cast<double>(moves);
}

QString ReplayModel::reviewStatus() const
{
    if (m_isReviewing)
        return tr("Reviewing: %1% done.").arg(Formats::number(qRound(100 * progress())));
    if (progress() < 1)
        return {};
    const auto count = [this](MoveAssessment::Kind kind) {
        return static_cast<int>(std::ranges::count(
            m_assessments, kind, [](const auto &entry) { return entry.second.kind; }));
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
    for (std::size_t index = 0; index < m_frames.size(); ++index)
        rows.append(rowOf(index));
    m_rows.set(rows);
    Q_EMIT changed();
}

FrameRow ReplayModel::rowOf(std::size_t index) const
{
    const Frame &frame = m_frames[index];
    FrameRow row;
    QString opening;
    std::vector<Message> sentences;
    if (frame.steps.empty()) {
        const bool isSeries = m_past.match.record().format != MatchFormat::Single;
        row.move = isSeries ? tr("Round %1").arg(Formats::number(frame.round)) : tr("Start");
        opening = tr("%1: %2 against %3.")
                      .arg(row.move, toQString(m_past.seats.first.name),
                           toQString(m_past.seats.second.name));
    } else {
        row.number = tr("%1.").arg(Formats::number(frame.turn));
        row.move = translated(frame.steps.front().words.name);
        row.owner = static_cast<int>(*moverOf(frame.steps.front().by));
        opening = tr("Move %1:").arg(Formats::number(frame.turn));
        sentences = describeTurn(frame.steps, m_past.seats);
    }
    if (const auto found = m_assessments.find(index); found != m_assessments.end()) {
        const MoveAssessment &assessment = found->second;
        row.assessment = translated(assessment.summary);
        row.mistake = assessment.kind == MoveAssessment::Kind::ThrownAway
            || assessment.kind == MoveAssessment::Kind::Mistake;
        sentences.push_back(Message::verbatim(tr("%1.").arg(row.assessment).toStdString()));
        sentences.push_back(assessment.detail);
    }
    const Wording told = Wording::of(sentences);
    const QStringList ending = endingOf(frame);
    row.shown = paragraphOf(QStringList{opening, told.shown} + ending);
    row.spoken = paragraphOf(QStringList{opening, told.spoken} + ending);
    return row;
}

QStringList ReplayModel::endingOf(const Frame &frame) const
{
    const auto nameOf = [this](Side side) { return toQString(m_past.seats[side].name); };
    const auto sentenceFor = [&](Result result) {
        if (const auto winner = winnerOf(result))
            return tr("%1 wins.").arg(nameOf(*winner));
        return result == Result::Draw ? tr("It is a draw.") : QString();
    };
    const bool isLast = &frame == &m_frames.back();
    const Outcome outcome = (isLast ? m_past.match.position() : frame.position).outcome();
    QStringList sentences{sentenceFor(outcome.result), translated(outcome.reason)};
    if (isLast && m_past.concededBy)
        sentences << tr("%1 conceded the match.").arg(nameOf(*m_past.concededBy));
    if (const auto &source = m_past.source; isLast && source) {
        sentences << translated(source->notice);
        if (source->result != outcome.result && source->result != Result::Ongoing)
            sentences << tr("The file gives the result: %1").arg(sentenceFor(source->result));
    }
    return sentences;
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

void ReplayModel::readBoard()
{
    say(BoardSpeech::readBoard(m_input.view()));
}

void ReplayModel::say(const QString &text)
{
    m_context.announcer.sayOnce(m_context.announcer.speechStyle().pronounced(text));
}

} // namespace gameverse
