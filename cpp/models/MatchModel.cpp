#include "MatchModel.h"

#include "HistoryEntry.h"
#include "MatchSounds.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"
#include "match/Commentary.h"

#include <QRandomGenerator>

namespace gameverse {
namespace {

Match newMatch(const MatchPlan &plan)
{
    return {*plan.game, plan.variant, plan.format, QRandomGenerator::global()->generate64()};
}

int numberOf(std::optional<Side> side)
{
    return side ? static_cast<int>(*side) : nobody;
}

} // namespace

MatchModel::MatchModel(Announcer &announcer, Mixer &mixer, MatchRecorder &recorder, QObject *parent)
    : QObject(parent)
    , m_mixer(mixer)
    , m_recorder(recorder)
    , m_plan{.game = boardGames().front()}
    , m_match(newMatch(m_plan))
    , m_narrator(m_match, m_plan, m_input, announcer, this)
{
    connect(&m_computer, &ComputerPlayer::moved, this, &MatchModel::applyMove);
    connect(&m_input, &BoardInput::moveEntered, this, &MatchModel::play);
    connect(&m_input, &BoardInput::refused, this, &MatchModel::refuse);
    connect(&m_input, &BoardInput::pickedOutOfTurn, this, &MatchModel::refuseOutOfTurn);
    connect(&m_input, &BoardInput::picked, this, [this](const QString &spoken) {
        m_mixer.play(Cue::Confirm);
        m_narrator.picked(spoken);
    });
    connect(&m_input, &BoardInput::edgeReached, this, [this] { m_mixer.play(Cue::Edge); });
}

void MatchModel::start(MatchPlan plan)
{
    m_plan = std::move(plan);
    m_match = newMatch(m_plan);
    m_recorder.begin();
    beginRound();
}

void MatchModel::restartRound()
{
    if (isRoundOver())
        return;
    m_match.restartRound(QRandomGenerator::global()->generate64());
    if (m_match.roundNumber() == 1)
        m_recorder.begin();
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
    presentPosition();
    m_input.resetCursor();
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
    const auto pointsBefore = m_match.position().outcome().points;
    if (const auto refusal = m_match.play(move.toStdString())) {
        refuse(translated(refusal->reason));
        return false;
    }
    presentPosition();
    m_narrator.movePlayed();
    m_mixer.play(cueForLastMove(m_match, pointsBefore));
    if (isRoundOver())
        endRound();
    return true;
}

void MatchModel::endRound()
{
    m_recorder.setRunning(false);
    if (phase() == MatchOver)
        m_recorder.finish(historyEntryOf(m_plan, m_match));
    m_mixer.play(cueForResult(m_match.position().outcome().result, m_plan.seats));
    Q_EMIT roundEnded();
}

void MatchModel::presentPosition()
{
    m_computer.cancel();
    m_input.present(m_match.position(), phase() == PersonToMove);
    m_seats.set(SeatRow::of(m_match, m_plan.seats));
    m_moves.set(areMovesHidden() ? QList<MoveRow>() : MoveRow::of(m_match.steps()));
    Q_EMIT changed();

    const auto side = moverOf(m_match.position().turn());
    if (side && m_plan.seats[*side].isComputer())
        m_computer.think(*m_plan.seats[*side].computer, m_match);
}

void MatchModel::refuse(const QString &reason)
{
    m_mixer.play(Cue::Error);
    m_narrator.refused(reason);
}

void MatchModel::refuseOutOfTurn()
{
    if (isRoundOver())
        Q_EMIT resultWanted();
    else
        refuse(m_narrator.turnSentence());
}

QString MatchModel::title() const
{
    return translated(m_plan.game->name);
}

QString MatchModel::subtitle() const
{
    if (const Variant *variant = m_plan.game->findVariant(m_plan.variant))
        return translated(variant->name);
    if (!isSeries())
        return {};
    const QString round =
        tr("%1 · Round %2").arg(translated(nameOf(m_plan.format))).arg(m_match.roundNumber());
    const int draws = m_match.series().draws;
    return draws == 0 ? round : tr("%1 · %n drawn", nullptr, draws).arg(round);
}

QStringList MatchModel::rules() const
{
    return translated(rulesOf(*m_plan.game, m_plan.variant));
}

QString MatchModel::howToType() const
{
    return translated(m_match.position().form().howToWrite());
}

int MatchModel::mover() const
{
    return numberOf(moverOf(m_match.position().turn()));
}

MatchModel::Phase MatchModel::phase() const
{
    if (const auto side = moverOf(m_match.position().turn()))
        return m_plan.seats[*side].isComputer() ? ComputerToMove : PersonToMove;
    return m_match.result() == Result::Ongoing ? RoundOver : MatchOver;
}

int MatchModel::winner() const
{
    return numberOf(winnerOf(m_match.position().outcome().result));
}

QString MatchModel::resultHeadline() const
{
    return isRoundOver() ? translated(gameverse::resultHeadline(m_match, m_plan.seats)) : QString();
}

QStringList MatchModel::resultDetails() const
{
    return isRoundOver() ? translated(gameverse::resultDetails(m_match, m_plan.seats))
                         : QStringList();
}

} // namespace gameverse
