#include "features/study/ReviewModel.h"

#include "formats/ReviewNotes.h"
#include "services/access/Announcer.h"
#include "services/storage/PuzzleRepository.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/data/Profiles.h"
#include "study/Review.h"

#include <QCryptographicHash>

namespace gameverse {

std::vector<Message> ReviewedMove::sentences() const
{
    std::vector<Message> told{phrase("Review", "%1.").with(assessment.summary)};
    told.insert(told.end(), assessment.losses.begin(), assessment.losses.end());
    told.push_back(assessment.advice);
    return told;
}

ReviewModel::ReviewModel(const Context &context, const PastMatch &past, const ReplayLine &line,
                         QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_past(past)
    , m_line(line)
{
    m_work.announceWaits(context.announcer, [this] { return status(); });
}

void ReviewModel::start()
{
    if (m_isRunning || progress() >= 1)
        return;
    m_isRunning = true;
    m_work.start([this, game = &m_past.match.game(), record = m_past.match.record(),
                  frames = m_line.frames()](const std::stop_token &stop,
                                            const BackgroundWork::Post &post) {
        review(*game, record, frames, stop, [&](std::size_t frame, const MoveEvidence &evidence) {
            post([this, frame, evidence] { take(frame, evidence); });
        });
    });
    Q_EMIT changed();
}

void ReviewModel::stop()
{
    m_work.cancel();
    m_isRunning = false;
    ++m_stops;
}

void ReviewModel::followLine()
{
    const QString earlier = std::exchange(m_digest, digest());
    if (earlier == m_digest && (m_isRunning || progress() >= 1))
        return;
    stop();
    Q_EMIT changed();
    const std::optional<Profile> owner = m_context.profiles.active();
    if (!owner)
        return;
    m_context.store.run(
        this,
        [owner, digest = m_digest](Database &database) {
            return ReviewRepository(database).find(*owner, digest);
        },
        [this, stops = m_stops](const KeptReview &kept) {
            if (stops != m_stops || m_isRunning)
                return;
            for (const auto &[frame, evidence] : kept) {
                if (frame < m_line.frames().size() && isReviewed(m_line.frames()[frame]))
                    add(frame, evidence);
            }
            Q_EMIT changed();
        },
        // The game can still be reviewed afresh.
        [](const StorageError &) {});
}

void ReviewModel::add(std::size_t frame, const MoveEvidence &evidence)
{
    const std::vector<Frame> &frames = m_line.frames();
    m_moves[m_line.keyOf(frame)] = {evidence,
                                    assess(m_past.match.game(), frames[frame - 1].position,
                                           frames[frame].steps.front().notation, evidence)};
    Q_EMIT reviewed(frame);
}

void ReviewModel::take(std::size_t frame, const MoveEvidence &evidence)
{
    add(frame, evidence);
    if (progress() >= 1)
        stop();
    Q_EMIT changed();
    if (m_isRunning)
        return;
    m_context.announcer.say(status());
    keep();
}

void ReviewModel::keep()
{
    const std::optional<Profile> owner = m_context.profiles.active();
    if (!owner)
        return;
    KeptReview kept;
    for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame) {
        if (const ReviewedMove *move = at(frame))
            kept[frame] = move->evidence;
    }
    m_context.store.run(
        this,
        [owner, game = toQString(m_past.match.game().key), digest = m_digest, kept,
         mistakes = mistakesOf(*owner), now = m_context.clock.wall()](Database &database) {
            database.transaction([&] {
                ReviewRepository(database).keep(*owner, game, digest, kept, now);
                for (const Mistake &mistake : mistakes)
                    PuzzleRepository(database, *owner, game).addAttempt(mistake, false, now);
            });
            return true;
        },
        [](bool) {},
        [this](const StorageError &error) {
            Q_EMIT failed(tr("The review could not be kept. %1").arg(error.message()));
        });
}

std::vector<Mistake> ReviewModel::mistakesOf(const Profile &player) const
{
    std::vector<Mistake> mistakes;
    for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame) {
        const ReviewedMove *move = at(frame);
        if (move == nullptr || !move->assessment.isMistake() || m_line.variationStart(frame)
            || m_past.match.game().traits.hidesPieces)
            continue;
        const Seat &seat = m_past.seats[moverOf(m_line.frames()[frame].steps.front().by).value()];
        if (seat.profile ? seat.profile == player.key() : toQString(seat.name) == player.name)
            mistakes.push_back(mistakeAt(frame));
    }
    return mistakes;
}

Mistake ReviewModel::mistakeAt(std::size_t frame) const
{
    const std::span frames(m_line.frames());
    return {Lead::to(m_past.match.game(), m_past.match.record(), frames.first(frame)),
            frames[frame].steps.front().notation, at(frame)->evidence.before};
}

QString ReviewModel::digest() const
{
    const MatchRecord &record = m_past.match.record();
    const auto komi = record.options.find(option::komi);
    std::string text = record.gameKey + ' ' + record.variant + ' '
        + (komi == record.options.end() ? "" : komi->second);
    for (const Frame &frame : m_line.frames()) {
        text += '\n' + (frame.steps.empty() ? frame.position.fen() : "");
        for (const Step &step : frame.steps)
            text += ' ' + step.notation;
    }
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256)
        .toHex();
}

const ReviewedMove *ReviewModel::at(std::size_t frame) const
{
    const auto found = m_moves.find(m_line.keyOf(frame));
    return found == m_moves.end() ? nullptr : &found->second;
}

std::optional<std::size_t> ReviewModel::mistakeFrom(std::size_t frame, bool forwards) const
{
    const std::size_t count = m_line.frames().size();
    for (std::size_t steps = 1; steps <= count; ++steps) {
        const std::size_t other = (frame + (forwards ? steps : count - steps)) % count;
        if (const ReviewedMove *move = at(other); move != nullptr && move->assessment.isMistake())
            return other;
    }
    return std::nullopt;
}

PastMatch ReviewModel::annotatedMatch(Annotations annotations) const
{
    PastMatch past = m_past;
    if (m_moves.empty() || !fileFormatOf(past.match.game().key))
        return past;
    past.source = m_past.filed();
    const auto annotate = [&](std::size_t node, const ReviewedMove &move) {
        const auto id = static_cast<GameTree::Id>(node);
        addBetterLine(past.source->tree, id, move.assessment);
        if (annotations == Annotations::All)
            addVerdict(*past.source, id, move.assessment,
                       Wording::of(move.sentences()).shown.toStdString());
    };
    if (m_past.source) {
        const GameTree &tree = m_past.source->tree;
        for (const auto &[key, move] : m_moves) {
            // The analysis board may have deleted it.
            const auto node = static_cast<GameTree::Id>(key);
            if (std::ranges::count(tree.childrenOf(tree.parentOf(node)), node) > 0)
                annotate(node, move);
        }
        return past;
    }
    // A match's own file has a node for each move, but none for the count.
    const std::vector<GameTree::Id> nodes = past.source->tree.lineThrough(GameTree::root);
    for (std::size_t frame = 0, moves = 0; frame < m_line.frames().size(); ++frame) {
        moves += isReviewed(m_line.frames()[frame]) ? 1U : 0U;
        if (const ReviewedMove *move = at(frame))
            annotate(nodes.at(moves), *move);
    }
    return past;
}

double ReviewModel::progress() const
{
    double moves = 0;
    double done = 0;
    for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame) {
        moves += isReviewed(m_line.frames()[frame]) ? 1 : 0;
        done += at(frame) == nullptr ? 0 : 1;
    }
    return moves == 0 ? 1 : done / moves;
}

QString ReviewModel::headline() const
{
    if (m_isRunning)
        return tr("Reviewing: %1% done.").arg(Formats::number(qRound(100 * progress())));
    if (progress() < 1)
        return isBegun() ? tr("This line has moves that are not reviewed.") : QString();
    int unknown = 0;
    for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame)
        unknown +=
            at(frame) != nullptr && at(frame)->assessment.grade == MoveGrade::Unknown ? 1 : 0;
    return paragraphOf(
        {tr("Review done."),
         unknown > 0 ? tr("%n move(s) could not be judged.", nullptr, unknown) : QString()});
}

QStringList ReviewModel::names() const
{
    return {toQString(m_past.seats.first.name), toQString(m_past.seats.second.name)};
}

QStringList ReviewModel::accuracies() const
{
    if (!isBegun() || progress() < 1)
        return {};
    return {accuracyOf(Side::First), accuracyOf(Side::Second)};
}

QString ReviewModel::status() const
{
    return paragraphOf(QStringList{headline()} + accuracies());
}

QString ReviewModel::accuracyOf(Side side) const
{
    std::map<MoveGrade, int> counts;
    double sum = 0;
    int judged = 0;
    for (std::size_t frame = 0; frame < m_line.frames().size(); ++frame) {
        const ReviewedMove *move = at(frame);
        if (move == nullptr || m_line.frames()[frame].steps.front().by != turnOf(side))
            continue;
        ++counts[move->assessment.grade];
        sum += move->assessment.accuracy.value_or(0);
        judged += move->assessment.accuracy ? 1 : 0;
    }
    QStringList facts;
    if (const int count = counts[MoveGrade::Blunder]; count > 0)
        facts << tr("%n blunder(s)", nullptr, count);
    if (const int count = counts[MoveGrade::Mistake]; count > 0)
        facts << tr("%n mistake(s)", nullptr, count);
    if (const int count = counts[MoveGrade::Inaccuracy]; count > 0)
        facts << tr("%n inaccurate move(s)", nullptr, count);

    if (facts.isEmpty())
        facts << tr("no mistakes found");
    if (judged > 0)
        facts.prepend(tr("accuracy %1").arg(Formats::percent(sum / judged / 100)));
    return tr("%1: %2.").arg(toQString(m_past.seats[side].name), Formats::list(facts));
}

} // namespace gameverse
