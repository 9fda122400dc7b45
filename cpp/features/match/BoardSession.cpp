#include "features/match/BoardSession.h"

#include "core/Random.h"
#include "features/match/KeptBoardMatch.h"
#include "formats/GameFile.h"
#include "match/DrawOffer.h"
#include "match/Hint.h"
#include "services/storage/RecordJson.h"
#include "services/text/Translation.h"
#include "shell/session/HistoryEntry.h"
#include "shell/session/SeatsJson.h"

namespace gameverse {

BoardSession::BoardSession(const Context &context, MatchPlan plan, ApprovedEngines &approved)
    : MatchPresenter(context, "match/Match", std::move(plan))
    , m_approved(approved)
{
    connect(&m_computer, &ComputerPlayer::busyChanged, this, &BoardSession::searchingChanged);
    connect(&m_hinting, &BackgroundWork::busyChanged, this, &BoardSession::searchingChanged);
    m_hinting.announceWaits(context.announcer, [] { return tr("Looking for a hint…"); });
    connect(&m_computer, &ComputerPlayer::moved, this, &BoardSession::applyMove);
    connect(&m_engine, &ExternalEngine::moved, this, &BoardSession::applyMove);
    const auto takeResignation = [this] { endWithoutMove(RoundEnding::Resigned); };
    connect(&m_computer, &ComputerPlayer::resigned, this, takeResignation);
    connect(&m_engine, &ExternalEngine::resigned, this, takeResignation);
    connect(&m_engine, &ExternalEngine::keptWaiting, this, &BoardSession::noteEngineIsSlow);
    connect(&m_engine, &ExternalEngine::beganThinking, this, &BoardSession::noteEngineIsThinking);
    connect(&m_engine, &ExternalEngine::failed, this, &BoardSession::noteEngineProblem);
    connect(&m_drawOffer, &DrawOfferModel::accepted, this,
            [this] { endWithoutMove(RoundEnding::DrawAgreed); });
    connect(&m_drawOffer, &DrawOfferModel::declined, &m_narrator, &MatchNarrator::report);
    connect(&m_clock, &MatchClock::ranOut, this,
            [this] { endWithoutMove(RoundEnding::OutOfTime); });
}

void BoardSession::begin(std::uint64_t seed)
{
    m_match = m_plan.newMatch(seed);
    beginRound();
}

void BoardSession::takeUp(const KeptMatch &stored)
{
    auto kept = std::get<KeptBoardMatch>(KeptBoardMatch::read(stored));
    m_plan = std::move(kept.plan);
    m_match = std::move(kept.match);
    m_match.startNextRound();
    m_clock.load(std::chrono::seconds(1));
    presentPosition();
    faceThePlayer();
    m_narrator.greet(tr("Match continued."));
}

bool BoardSession::hasBegun() const
{
    return m_match.roundNumber() > 1 || isRoundOver() || gameverse::canUndo(m_match, m_plan.seats);
}

Snapshot BoardSession::snapshot() const
{
    if (phase() == MatchOver)
        return {};
    MatchRecord record = m_match.record();
    if (const auto left = m_clock.left())
        record.timeLeft = left;
    KeptMatch stored = progress();
    stored.gameKey = toQString(m_plan.game->key);
    stored.seats = seatsAsJson(m_plan);
    stored.record = toJson(record);
    return KeptGame{stored, m_plan.keptSummary()};
}

QString BoardSession::standingDialog() const
{
    return m_unapprovedCommand.isEmpty() ? MatchPresenter::standingDialog() : "approval";
}

void BoardSession::stopThinking()
{
    m_thinking.setWaiting(false);
    m_computer.cancel();
    m_engine.cancel();
    endEngineWait();
    m_hinting.cancel();
}

void BoardSession::close()
{
    MatchPresenter::close();
    stopThinking();
    m_engine.close();
}

void BoardSession::askToRestartRound()
{
    if (isBinding())
        refuse(tr("This match counts, and so cannot be restarted. It can be resigned."));
    else if (m_match.ownSteps().empty() && !m_match.canRedo())
        restartRound();
    else
        openDialog(isSeries() ? "restartRound" : "restart");
}

void BoardSession::restartRound()
{
    // A round may end while the question stands, and the answer is not for the next.
    if (isRoundOver() || isBinding())
        return;
    if (m_match.roundNumber() == 1) {
        restart();
        return;
    }
    m_match.restartRound(m_context.seeds.next());
    beginRound();
    Q_EMIT progressed();
}

void BoardSession::startNextRound()
{
    if (phase() != RoundOver)
        return;
    m_match.startNextRound();
    beginRound();
}

void BoardSession::beginRound()
{
    releaseResult();
    setRunning(true);
    m_clock.load();
    presentPosition();
    faceThePlayer();
    m_narrator.roundBegan();
}

bool BoardSession::play(const QString &move)
{
    if (phase() == PersonToMove)
        return applyMove(move);
    refuseOutOfTurn();
    return false;
}

bool BoardSession::applyMove(const QString &move)
{
    if (m_clock.hasRunOut()) {
        endWithoutMove(RoundEnding::OutOfTime);
        return true;
    }
    const Position before = m_match.position();
    if (const auto refusal = m_match.play(move.toStdString())) {
        refuse(translated(refusal->reason));
        return false;
    }
    m_clock.press();
    Q_EMIT progressed();
    presentPosition();
    tellOfMove(before);
    if (isRoundOver())
        endRound();
    return true;
}

void BoardSession::endRound()
{
    setRunning(false);
    if (phase() == MatchOver)
        finish({historyEntryOf(m_plan, m_match), !isFromFile()});
    tellOfEnd();
}

void BoardSession::endWithoutMove(RoundEnding ending)
{
    m_match.end(ending);
    showEnding();
}

void BoardSession::resign(int side)
{
    if (phase() == MatchOver || resigners().value(side).isEmpty())
        return;
    m_match.startNextRound();
    m_match.endBy(static_cast<Side>(side), RoundEnding::Resigned);
    showEnding();
}

void BoardSession::showEnding()
{
    m_clock.stop();
    presentPosition();
    m_narrator.report(translated(m_match.position().outcome().reason));
    endRound();
}

void BoardSession::offerDraw()
{
    if (const auto refusal = refusalOfDrawOffer(m_match))
        refuse(translated(refusal->reason));
    else if (phase() != PersonToMove)
        refuseOutOfTurn();
    else if (m_drawOffer.question().isEmpty())
        m_drawOffer.make();
}

void BoardSession::hint()
{
    if (!help().hints) {
        refuse(tr("This match has no hints."));
        return;
    }
    if (const auto refusal = refusalOfHint(m_match)) {
        refuse(translated(refusal->reason));
        return;
    }
    if (phase() != PersonToMove) {
        refuseOutOfTurn();
        return;
    }
    if (asksToUnrate([this] {
            noteHint();
            Q_EMIT progressed();
            hint();
        }))
        return;
    m_narrator.seekingHint();
    m_hinting.start(
        [this, match = m_match](const std::stop_token &stop, const BackgroundWork::Post &post) {
            post([this, hint = hintFor(match.game(), match.position(), match.thinking(stop))] {
                noteHint();
                Q_EMIT progressed();
                suggest(hint.move.picks);
                m_narrator.hinted(hint.sentences);
            });
        });
}

void BoardSession::undo()
{
    takeBack(undoTurn);
}

void BoardSession::redo()
{
    takeBack(redoTurn);
}

void BoardSession::takeBack(TakeBack (*retrace)(Match &, const Seats &))
{
    if (!help().undo) {
        refuse(tr("This match has no undo."));
        return;
    }
    if (canUndo() && retrace == undoTurn && asksToUnrate([this] {
            noteUndo();
            undo();
        }))
        return;
    const std::size_t stepsBefore = m_match.steps().size();
    const TakeBack done = retrace(m_match, m_plan.seats);
    if (const auto *refusal = std::get_if<Refusal>(&done)) {
        refuse(translated(refusal->reason));
        return;
    }
    noteUndo();
    m_clock.retrace(stepsBefore);
    Q_EMIT progressed();
    presentPosition();
    m_context.mixer.play(Cue::Back);
    m_narrator.tookBack(std::get<std::vector<Message>>(done));
}

void BoardSession::replay()
{
    m_context.routes.openReplay({m_match, m_plan.seats});
}

void BoardSession::askToSave()
{
    m_saver.hold({m_match, m_plan.seats});
    openDialog("save");
}

void BoardSession::presentPosition()
{
    stopThinking();
    m_drawOffer.follow();
    m_engineProblem.clear();
    m_unapprovedCommand.clear();
    if (!isRoundOver() && m_approved.needsApproval(m_plan.engineCommand, m_plan.engineSettings)) {
        m_unapprovedCommand = spelledOutCommand(m_plan.engineCommand);
        m_clock.stop();
        showPosition(false);
        return;
    }
    showPosition(phase() == PersonToMove);
    const auto side = moverOf(m_match.position().turn());
    if (side && m_plan.seats[*side].isComputer())
        askComputer(*m_plan.seats[*side].computer);
    else if (side && !m_plan.engineCommand.isEmpty())
        m_engine.prepare(engineLaunch());
}

void BoardSession::askComputer(const Opponent &computer)
{
    // A reply that takes its usual few seconds needs no word before it.
    m_thinking.setWaiting(true, std::chrono::seconds(5));
    if (computer.level != Level::Engine)
        m_computer.think(computer, m_match, m_clock.allowComputer());
    else if (engineCanMove(m_match))
        askEngine();
    else
        m_computer.think(*m_plan.game->findOpponent(keyOf(Level::Hard), m_plan.variant), m_match);
}

ExternalEngine::Launch BoardSession::engineLaunch() const
{
    return {m_plan.game->protocol, m_plan.engineCommand, m_plan.engineSettings};
}

void BoardSession::askEngine()
{
    // It is charged for its search, and not for starting or for hearing the game.
    m_clock.stop();
    m_engine.think(engineLaunch(), m_match, m_clock.reading());
    if (m_engine.isStarting())
        m_narrator.setStopped(tr("The engine is starting."));
}

void BoardSession::noteEngineIsSlow()
{
    m_isEngineSlow = true;
    m_narrator.report(paragraphOf(
        {m_engine.isStarting() ? tr("An engine can take minutes to start, and no clock runs.")
                               : QString(),
         tr("Press Enter on the board to see what the engine has printed, or to stop waiting.")}));
}

void BoardSession::noteEngineIsThinking()
{
    m_clock.follow();
    const bool wasSlow = m_isEngineSlow;
    endEngineWait();
    if (wasSlow)
        m_narrator.report(tr("The engine has started."));
}

void BoardSession::endEngineWait()
{
    m_isEngineSlow = false;
    m_narrator.setStopped({});
    closeDialog("engineWait");
}

void BoardSession::noteEngineProblem(const QString &reason)
{
    endEngineWait();
    m_engineProblem = reason;
    m_thinking.setWaiting(false);
    m_clock.stop();
    Q_EMIT progressed();
    m_context.mixer.play(Cue::Error);
    m_narrator.engineFailed();
    Q_EMIT changed();
    openDialog("engine");
}

void BoardSession::approveEngine()
{
    if (m_unapprovedCommand.isEmpty())
        return;
    m_approved.approve(m_plan.engineCommand, m_plan.engineSettings);
    retryEngine();
}

void BoardSession::retryEngine()
{
    if (!m_engineProblem.isEmpty() || !m_unapprovedCommand.isEmpty())
        playOn();
}

void BoardSession::replaceEngine()
{
    if (m_engineProblem.isEmpty() && m_unapprovedCommand.isEmpty() && !m_isEngineSlow)
        return;
    m_engine.close();
    m_plan.seats[opposite(m_plan.playerOne)].computer =
        m_plan.game->findOpponent(keyOf(Level::Master), m_plan.variant);
    m_plan.engineCommand.clear();
    m_plan.engineSettings = {};
    Q_EMIT progressed();
    playOn();
}

void BoardSession::playOn()
{
    m_clock.follow();
    presentPosition();
    m_narrator.report({});
}

void BoardSession::refuseOutOfTurn()
{
    if (isRoundOver())
        showResult();
    else if (!m_engineProblem.isEmpty())
        openDialog("engine");
    else if (m_isEngineSlow)
        openDialog("engineWait");
    else
        refuse(m_narrator.turnSentence());
}

bool BoardSession::hasFileFormat() const
{
    return fileFormatOf(m_plan.game->key).has_value();
}

BoardSession::Phase BoardSession::phase() const
{
    if (const auto side = moverOf(m_match.position().turn()))
        return m_plan.seats[*side].isComputer() ? ComputerToMove : PersonToMove;
    return m_match.result() == Result::Ongoing ? RoundOver : MatchOver;
}

} // namespace gameverse
