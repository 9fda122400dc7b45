#include "ReplayModel.h"

#include "BoardSpeech.h"
#include "Formats.h"
#include "Translation.h"
#include "match/Commentary.h"

namespace gameverse {

ReplayModel::ReplayModel(Announcer &announcer, QObject *parent)
    : QObject(parent)
    , m_announcer(announcer)
{}

void ReplayModel::open(PastMatch past)
{
    close();
    m_past = std::move(past);
    m_frames = framesOf(m_past->match);
    m_verdicts.clear();
    m_index = 0;
    present();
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
    m_input.present(m_frames[static_cast<std::size_t>(m_index)].position, false);
}

void ReplayModel::review()
{
    if (!m_past)
        return;
    if (!m_isReviewing && progress() < 1) {
        m_isReviewing = true;
        m_work.start([this, game = &m_past->match.game(), frames = m_frames](
                         const std::stop_token &stop, const BackgroundWork::Post &post) {
            gameverse::review(*game, frames, stop,
                              [&](std::size_t frame, const MoveVerdict &verdict) {
                                  post([this, frame, verdict] { takeVerdict(frame, verdict); });
                              });
        });
        Q_EMIT changed();
    }
    say(reviewStatus());
}

void ReplayModel::takeVerdict(std::size_t frame, const MoveVerdict &verdict)
{
    m_verdicts[frame] = verdict;
    m_isReviewing = progress() < 1;
    publish();
    if (!m_isReviewing)
        m_announcer.say(reviewStatus());
}

double ReplayModel::progress() const
{
    const auto moves =
        std::ranges::count_if(m_frames, [](const Frame &frame) { return frame.turn > 0; });
    return moves == 0 ? 1 : static_cast<double>(m_verdicts.size()) / static_cast<double>(moves);
}

QString ReplayModel::reviewStatus() const
{
    if (m_isReviewing)
        return tr("Reviewing: %1% done.").arg(Formats::number(qRound(100 * progress())));
    if (progress() < 1)
        return {};
    const auto count = [this](MoveVerdict::Kind kind) {
        return static_cast<int>(std::ranges::count(
            m_verdicts, kind, [](const auto &entry) { return entry.second.kind; }));
    };
    const int unsettled = count(MoveVerdict::Kind::Unsettled);
    return paragraphOf(
        {tr("Review done: %n move(s) threw away a win or a draw.", nullptr,
            count(MoveVerdict::Kind::ThrownAway)),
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
    QStringList sentences;
    if (frame.steps.empty()) {
        const bool isSeries = m_past->match.record().format != MatchFormat::Single;
        row.move = isSeries ? tr("Round %1").arg(frame.round) : tr("Start");
        sentences << tr("%1: %2 against %3.")
                         .arg(row.move, toQString(m_past->seats.first.name),
                              toQString(m_past->seats.second.name));
    } else {
        row.number = tr("%1.").arg(frame.turn);
        row.move = toQString(frame.steps.front().notation);
        row.owner = static_cast<int>(*moverOf(frame.steps.front().by));
        sentences << tr("Move %1:").arg(frame.turn)
                  << translated(describeTurn(frame.steps, m_past->seats));
    }
    if (const auto found = m_verdicts.find(index); found != m_verdicts.end()) {
        row.verdict = translated(found->second.summary);
        row.mistake = found->second.kind == MoveVerdict::Kind::ThrownAway;
        sentences << tr("%1.").arg(row.verdict) << translated(found->second.detail);
    }
    row.spoken = paragraphOf(sentences + endingOf(frame));
    return row;
}

QStringList ReplayModel::endingOf(const Frame &frame) const
{
    const auto nameOf = [this](Side side) { return toQString(m_past->seats[side].name); };
    const Outcome outcome = frame.position.outcome();
    QStringList sentences;
    if (const auto winner = winnerOf(outcome.result))
        sentences << tr("%1 wins.").arg(nameOf(*winner));
    else if (outcome.result == Result::Draw)
        sentences << tr("It is a draw.");
    sentences << translated(outcome.reason);
    if (m_past->concededBy && &frame == &m_frames.back())
        sentences << tr("%1 conceded the match.").arg(nameOf(*m_past->concededBy));
    return sentences;
}

QString ReplayModel::title() const
{
    return m_past ? translated(m_past->match.game().name) : QString();
}

QStringList ReplayModel::rules() const
{
    return m_past ? translated(rulesOf(m_past->match.game(), m_past->match.record().variant))
                  : QStringList();
}

void ReplayModel::sayStatus()
{
    say(paragraphOf({status(), m_isReviewing ? reviewStatus() : QString()}));
}

void ReplayModel::readBoard()
{
    say(BoardSpeech::readBoard(m_input.view()));
}

void ReplayModel::say(const QString &text)
{
    m_announcer.sayOnce(m_announcer.diction().pronounced(text));
}

} // namespace gameverse
