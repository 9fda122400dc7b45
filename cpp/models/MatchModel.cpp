#include "MatchModel.h"

#include "HistoryEntry.h"
#include "Translation.h"
#include "formats/GameFile.h"
#include "match/DrawOffer.h"
#include "match/Hint.h"

#include <QRandomGenerator>

namespace gameverse {
namespace {

Match newMatch(const MatchPlan &plan)
{
    return plan.newMatch(QRandomGenerator::global()->generate64());
}

} // namespace

MatchModel::MatchModel(Announcer &announcer, Mixer &mixer, MatchRecorder &recorder,
                       KeptMatches &kept, ApprovedEngines &approved, QObject *parent)
    : MatchPresenter(announcer, mixer, parent)
    , m_recorder(recorder)
    , m_kept(kept)
    , m_approved(approved)
{
    connect(&m_computer, &ComputerPlayer::moved, this, &MatchModel::applyMove);
    connect(&m_engine, &ExternalEngine::moved, this, &MatchModel::applyMove);
    connect(&m_engine, &ExternalEngine::resigned, this,
            [this] { endWithoutMove(RoundEnding::Resigned); });
    connect(&m_engine, &ExternalEngine::failed, this, &MatchModel::noteEngineProblem);
    connect(&m_drawOffer, &DrawOfferModel::accepted, this,
            [this] { endWithoutMove(RoundEnding::DrawAgreed); });
    connect(&m_drawOffer, &DrawOfferModel::declined, &m_narrator, &MatchNarrator::report);
    connect(&kept, &KeptMatches::overtaken, this, [this](const QString &news) {
        if (m_clock.isRunning()) {
            m_clock.stop();
            m_narrator.report(news);
        }
    });
    connect(&m_clock, &MatchClock::ranOut, this,
            [this] { endWithoutMove(RoundEnding::OutOfTime); });
}

void MatchModel::start(MatchPlan plan)
{
    m_plan = std::move(plan);
    m_match = newMatch(m_plan);
    m_recorder.begin();
    beginRound();
}

void MatchModel::resume(const Resumable &kept)
{
    m_plan = kept.plan;
    m_match = kept.match;
    m_match.startNextRound();
    m_recorder.resume(kept.stored);
    m_drawOffer.withdraw();
    m_clock.load();
    m_clock.allowForBoard();
    presentPosition();
    faceThePlayer();
    m_narrator.resumed();
}

void MatchModel::stopThinking()
{
    m_computer.cancel();
    m_engine.cancel();
    m_hinting.cancel();
}

void MatchModel::close()
{
    stopThinking();
    m_drawOffer.withdraw();
    m_clock.stop();
    m_engine.close();
}

void MatchModel::keepClock()
{
    if (!m_clock.isRunning())
        return;
    m_clock.follow();
    keep();
}

void MatchModel::rematch()
{
    m_kept.discard(m_recorder.progress().uid);
    start(m_plan);
}

void MatchModel::restartRound()
{
    if (isRoundOver())
        return;
    m_match.restartRound(QRandomGenerator::global()->generate64());
    if (m_match.roundNumber() == 1) {
        m_kept.discard(m_recorder.progress().uid);
        m_recorder.begin();
    } else {
        keep();
    }
    beginRound();
}

void MatchModel::startNextRound()
{
    if (phase() != RoundOver)
        return;
    m_match.startNextRound();
    beginRound();
}

void MatchModel::beginRound()
{
    m_recorder.setRunning(true);
    m_clock.load();
    presentPosition();
    faceThePlayer();
    m_narrator.roundBegan();
}

bool MatchModel::play(const QString &move)
{
    if (phase() == PersonToMove)
        return applyMove(move);
    refuseOutOfTurn();
    return false;
}

bool MatchModel::applyMove(const QString &move)
{
    if (m_clock.hasRunOut()) {
        endWithoutMove(RoundEnding::OutOfTime);
        return true;
    }
    const auto pointsBefore = m_match.position().outcome().points;
    if (const auto refusal = m_match.play(move.toStdString())) {
        refuse(translated(refusal->reason));
        return false;
    }
    m_clock.press();
    if (phase() != MatchOver)
        keep();
    presentPosition();
    tellOfMove(pointsBefore);
    if (isRoundOver())
        endRound();
    return true;
}

void MatchModel::endRound()
{
    m_recorder.setRunning(false);
    if (phase() == MatchOver)
        record();
    tellOfEnd();
}

void MatchModel::endWithoutMove(RoundEnding ending)
{
    m_match.end(ending);
    showEnding();
}

void MatchModel::resign(int side)
{
    if (phase() == MatchOver || resigners().value(side).isEmpty())
        return;
    m_match.startNextRound();
    m_match.endBy(static_cast<Side>(side), RoundEnding::Resigned);
    showEnding();
}

void MatchModel::showEnding()
{
    m_clock.stop();
    presentPosition();
    m_narrator.report(translated(m_match.position().outcome().reason));
    endRound();
}

void MatchModel::offerDraw()
{
    if (const auto refusal = refusalOfDrawOffer(m_match))
        refuse(translated(refusal->reason));
    else if (phase() != PersonToMove)
        refuseOutOfTurn();
    else if (m_drawOffer.question().isEmpty())
        m_drawOffer.make();
}

void MatchModel::hint()
{
    if (const auto refusal = refusalOfHint(m_match)) {
        refuse(translated(refusal->reason));
        return;
    }
    if (phase() != PersonToMove) {
        refuseOutOfTurn();
        return;
    }
    m_narrator.seekingHint();
    m_hinting.start(
        [this, match = m_match](const std::stop_token &stop, const BackgroundWork::Post &post) {
            post([this, hint = hintFor(match.game(), match.position(), match.thinking(stop))] {
                m_recorder.noteHint();
                keep();
                m_input.suggest(hint.move.picks);
                m_narrator.hinted(hint.sentences);
            });
        });
}

void MatchModel::undo()
{
    takeBack(undoTurn);
}

void MatchModel::redo()
{
    takeBack(redoTurn);
}

void MatchModel::takeBack(TakeBack (*retrace)(Match &, const Seats &))
{
    const std::size_t stepsBefore = m_match.steps().size();
    const TakeBack done = retrace(m_match, m_plan.seats);
    if (const auto *refusal = std::get_if<Refusal>(&done)) {
        refuse(translated(refusal->reason));
        return;
    }
    m_recorder.noteUndo();
    m_clock.retrace(stepsBefore);
    keep();
    presentPosition();
    m_mixer.play(Cue::Back);
    m_narrator.tookBack(std::get<std::vector<Message>>(done));
}

void MatchModel::keepForLater()
{
    if (phase() == MatchOver)
        return;
    m_clock.stop();
    keep();
    leaveSaying(tr("The match is kept for later."));
}

void MatchModel::discard()
{
    if (phase() == MatchOver)
        return;
    m_kept.discard(m_recorder.progress().uid);
    leaveSaying(tr("The match is discarded."));
}

void MatchModel::keep()
{
    m_kept.keep(Resumable::of(m_plan, m_match, m_recorder.progress()));
}

void MatchModel::record()
{
    if (isFromFile()) {
        m_kept.discard(m_recorder.progress().uid);
        return;
    }
    m_kept.forget(m_recorder.progress().uid);
    m_recorder.finish(historyEntryOf(m_plan, m_match));
}

void MatchModel::leaveSaying(const QString &how)
{
    Q_EMIT left();
    m_narrator.left(how);
}

void MatchModel::presentPosition()
{
    stopThinking();
    m_drawOffer.follow();
    m_engineProblem.clear();
    m_unapprovedCommand.clear();
    if (!isRoundOver() && m_approved.needsApproval(m_plan.engineCommand)) {
        m_unapprovedCommand = spelledOutCommand(m_plan.engineCommand);
        m_clock.stop();
        showPosition(false);
        return;
    }
    showPosition(phase() == PersonToMove);
    const auto side = moverOf(m_match.position().turn());
    if (side && m_plan.seats[*side].isComputer())
        askComputer(*m_plan.seats[*side].computer);
}

void MatchModel::askComputer(const Opponent &computer)
{
    constexpr auto usualTime = ExternalEngine::usualThinkingTime;
    if (computer.level != Level::Engine)
        m_computer.think(computer, m_match, m_clock.allowance());
    else if (engineCanMove(m_match))
        m_engine.think(m_plan.engineCommand, m_match,
                       std::min(usualTime, m_clock.allowance().value_or(usualTime)));
    else
        m_computer.think(*m_plan.game->findOpponent(keyOf(Level::Hard)), m_match);
}

void MatchModel::noteEngineProblem(const QString &reason)
{
    m_engineProblem = reason;
    m_clock.stop();
    keep();
    m_mixer.play(Cue::Error);
    m_narrator.engineFailed();
    Q_EMIT changed();
    Q_EMIT engineFailed();
}

void MatchModel::approveEngine()
{
    if (m_unapprovedCommand.isEmpty())
        return;
    m_approved.approve(m_plan.engineCommand);
    retryEngine();
}

void MatchModel::retryEngine()
{
    if (m_engineProblem.isEmpty() && m_unapprovedCommand.isEmpty())
        return;
    m_clock.follow();
    presentPosition();
    m_narrator.report({});
}

void MatchModel::replaceEngine()
{
    if (m_engineProblem.isEmpty() && m_unapprovedCommand.isEmpty())
        return;
    m_plan.seats[opposite(m_plan.playerOne)].computer =
        m_plan.game->findOpponent(keyOf(Level::Master));
    m_plan.engineCommand.clear();
    keep();
    retryEngine();
}

void MatchModel::refuseOutOfTurn()
{
    if (isRoundOver())
        Q_EMIT resultWanted();
    else if (!m_engineProblem.isEmpty())
        Q_EMIT engineFailed();
    else
        refuse(m_narrator.turnSentence());
}

bool MatchModel::hasFileFormat() const
{
    return fileFormatOf(m_plan.game->key).has_value();
}

MatchModel::Phase MatchModel::phase() const
{
    if (const auto side = moverOf(m_match.position().turn()))
        return m_plan.seats[*side].isComputer() ? ComputerToMove : PersonToMove;
    return m_match.result() == Result::Ongoing ? RoundOver : MatchOver;
}

} // namespace gameverse
