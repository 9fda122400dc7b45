#include "features/study/ProblemModel.h"

#include "match/Commentary.h"
#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "shell/board/MoveCue.h"
#include "shell/board/TypedMove.h"
#include "shell/input/InputNames.h"
#include "study/Review.h"

namespace gameverse {

ProblemModel::ProblemModel(const Context &context, ProblemSeries::Owned series)
    : ScreenModel(context, "study/Problem")
    , m_series(std::move(series))
{
    using namespace std::chrono_literals;
    m_work.announceWaits(context.announcer, [this] { return spokenStatus(); });
    m_beforeReply.setSingleShot(true);
    m_beforeReply.setInterval(500ms);
    connect(&m_beforeReply, &QTimer::timeout, this, &ProblemModel::reply);
    m_guide.box()->playThrough([this](const QString &text) { return playTyped(text); });
    connect(m_input.choices(), &RowModel::countChanged, this, &ScreenModel::dialogsChanged);
    connect(&m_input, &BoardInput::moveEntered, this, &ProblemModel::play);
    connect(&m_input, &BoardInput::refused, this, &ProblemModel::refuse);
    connect(&m_input, &BoardInput::pickedOutOfTurn, this, &ProblemModel::sayStatus);
    connect(&m_input, &BoardInput::picked, this, [this](const QString &spoken) {
        m_context.mixer.play(Cue::Confirm);
        m_context.announcer.sayOnce(m_context.announcer.speechStyle().pronounced(spoken));
    });
    connect(&m_input, &BoardInput::edgeReached, this, [this] { m_context.mixer.play(Cue::Edge); });
    begin();
}

void ProblemModel::close()
{
    m_work.cancel();
    m_beforeReply.stop();
}

void ProblemModel::escape()
{
    if (!m_input.dropPick())
        goBack();
}

QString ProblemModel::standingDialog() const
{
    return m_input.offersChoice() ? "promotion" : QString();
}

void ProblemModel::begin()
{
    m_position = m_problem.position;
    m_ply = 0;
    m_isRecorded = false;
    m_status = {};
    m_isRefusing = false;
    m_input.present(m_position, true);
    m_guide.reader()->setViewer(solver());
    m_guide.reader()->face(solver());
    m_input.resetCursor();
    Q_EMIT changed();
}

void ProblemModel::goOn()
{
    if (m_series->hasNext()) {
        close();
        const Message outcome = record(false);
        m_problem = m_series->takeNext();
        begin();
        if (!outcome.isEmpty())
            tell({outcome});
        m_context.announcer.say(tr("%1.").arg(heading()));
        sayTask();
    } else if (m_series->leadsToMatch()) {
        m_context.routes.openSetup(toQString(m_problem.game->key));
    } else {
        goBack();
    }
}

QString ProblemModel::onwardText() const
{
    if (m_series->hasNext())
        return isSolved() ? tr("Next") : tr("Skip");
    return m_series->leadsToMatch() ? tr("Play a Match") : tr("Done");
}

QStringList ProblemModel::rules() const
{
    return translated(rulesOf(*m_problem.game, m_problem.variant));
}

QString ProblemModel::moverArt() const
{
    return toQString(m_problem.game->sidesIn(m_problem.variant)[solver()].emblem.art);
}

bool ProblemModel::playTyped(const QString &text)
{
    if (!m_input.isOpen())
        return play(text);
    const auto reading = readTypedMove(*m_problem.game, m_position, text);
    const auto *move = std::get_if<QString>(&reading);
    return move != nullptr ? play(*move) : refuse(translated(std::get<Refusal>(reading).reason));
}

bool ProblemModel::play(const QString &move)
{
    if (!m_input.isOpen()) {
        sayStatus();
        return true;
    }
    Position next = m_position;
    if (const auto refusal = next.play(move.toStdString()))
        return refuse(translated(refusal->reason));
    const std::string tried = next.lastStep().notation;
    if (m_problem.puzzle.accepts(m_position, m_ply, tried)
        || (m_ply == 0 && std::ranges::count(m_problem.alsoRight, tried) > 0)) {
        accept(tried, {phrase("Problem", "%1 is right.").with(nameOf(tried))});
    } else if (m_problem.mistake && tried == m_problem.mistake->played) {
        m_input.present(m_position, true);
        return refuse(tr("That is the move that was played. Look for another."));
    } else if (m_problem.mistake) {
        search(tried);
    } else {
        reject({phrase("Problem", "%1 is not the move.").with(nameOf(tried))});
    }
    return true;
}

void ProblemModel::search(const std::string &move)
{
    m_input.present(after(m_position, move), false);
    m_status = Wording::of({phrase("Problem", "Checking %1.").with(nameOf(move))});
    m_isRefusing = false;
    Q_EMIT changed();
    const auto judge = [this, move](const MoveAssessment &found) {
        if (found.grade == MoveGrade::Good) {
            accept(move,
                   {phrase("Problem", "%1 is good. The computer's choice is %2.")
                        .with(nameOf(move))
                        .with(nameOf(m_problem.puzzle.solution.front()))});
            return;
        }
        std::vector sentences{phrase("Problem", "%1: %2.").with(nameOf(move)).with(found.summary)};
        sentences.insert(sentences.end(), found.losses.begin(), found.losses.end());
        reject(sentences);
    };
    m_work.start([judge, move, problem = m_problem](const std::stop_token &stop,
                                                    const BackgroundWork::Post &post) {
        const MoveEvidence evidence =
            examine(*problem.game, problem.position, problem.mistake.value().best, move, stop);
        post([judge, found = assess(*problem.game, problem.position, move, evidence)] {
            judge(found);
        });
    });
}

void ProblemModel::showMove()
{
    if (isSolved() || m_beforeReply.isActive()) {
        sayStatus();
        return;
    }
    m_work.cancel();
    const std::string move = m_problem.puzzle.solution[m_ply];
    accept(move, {phrase("Problem", "The move is %1.").with(nameOf(move)), record(false)});
}

void ProblemModel::accept(const std::string &move, std::vector<Message> sentences)
{
    const std::vector<std::string> &solution = m_problem.puzzle.solution;
    m_ply = move == solution[m_ply] ? m_ply + 1 : solution.size();
    m_position = after(m_position, move);
    m_input.present(m_position, false);
    m_context.mixer.play(isSolved() ? Cue::Win : Cue::Score);
    if (isSolved()) {
        sentences.insert(sentences.end(),
                         {m_problem.moral, record(true),
                          phrase("Problem", "%1: %2.")
                              .with(InputNames::ofAction("onward").toStdString())
                              .with(onwardText().toStdString())});
    } else {
        m_beforeReply.start();
    }
    tell(sentences);
}

void ProblemModel::reply()
{
    const std::string &move = m_problem.puzzle.solution[m_ply++];
    const Message answer = phrase("Problem", "The answer is %1. Go on.").with(nameOf(move));
    const Position before = std::exchange(m_position, after(m_position, move));
    m_input.present(m_position, true);
    m_context.mixer.play(cueForMove(before, m_position));
    tell({answer});
}

void ProblemModel::reject(std::vector<Message> sentences)
{
    sentences.insert(sentences.end(), {record(false), phrase("Problem", "Try another move.")});
    m_input.present(m_position, true);
    m_context.mixer.play(Cue::Error);
    tell(sentences, true);
}

Message ProblemModel::record(bool isSolved)
{
    if (std::exchange(m_isRecorded, true))
        return {};
    return Message::verbatim(m_series->record(m_problem, isSolved).toStdString());
}

void ProblemModel::tell(const std::vector<Message> &sentences, bool isRefusal)
{
    m_status = Wording::of(sentences);
    m_isRefusing = isRefusal;
    m_guide.readout()->clearAnswer();
    Q_EMIT changed();
    m_context.announcer.say(m_context.announcer.speechStyle().pronounced(m_status.spoken));
}

bool ProblemModel::refuse(const QString &reason)
{
    m_guide.readout()->refuse(reason);
    return false;
}

void ProblemModel::sayTask()
{
    m_context.announcer.say(
        m_context.announcer.speechStyle().pronounced(Wording::of(m_problem.task).spoken));
}

void ProblemModel::sayStatus()
{
    const QString task = isSolved() ? QString() : Wording::of(m_problem.task).spoken;
    m_context.announcer.sayOnce(
        m_context.announcer.speechStyle().pronounced(paragraphOf({task, m_status.spoken})));
}

} // namespace gameverse
