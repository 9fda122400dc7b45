#include "MatchModel.h"

#include "BoardSpeech.h"
#include "HistoryEntry.h"
#include "MatchSounds.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"
#include "match/Commentary.h"

#include <QRandomGenerator>

namespace gameverse {
namespace {

constexpr std::chrono::milliseconds fleetingMoment{1200};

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
    , m_announcer(announcer)
    , m_mixer(mixer)
    , m_recorder(recorder)
    , m_plan{.game = boardGames().front()}
    , m_match(newMatch(m_plan))
{
    m_fleetingMoment.setSingleShot(true);
    m_fleetingMoment.setInterval(fleetingMoment);
    connect(&m_fleetingMoment, &QTimer::timeout, this, &MatchModel::forgetFleetingMove);
    connect(&m_computer, &ComputerPlayer::moved, this, &MatchModel::applyMove);
    connect(&m_input, &BoardInput::moveEntered, this, &MatchModel::play);
    connect(&m_input, &BoardInput::refused, this, &MatchModel::refuse);
    connect(&m_input, &BoardInput::pickedOutOfTurn, this, &MatchModel::refuseOutOfTurn);
    connect(&m_input, &BoardInput::picked, this, [this](const QString &spoken) {
        m_refusal.clear();
        Q_EMIT statusChanged();
        m_mixer.play(Cue::Confirm);
        m_announcer.sayOnce(spoken);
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

void MatchModel::leave()
{
    m_computer.cancel();
    m_fleetingMoment.stop();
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
    m_news.clear();
    presentPosition();
    m_input.resetCursor();
    const QString opening =
        isSeries() ? tr("Round %1.").arg(m_match.roundNumber()) : tr("New game.");
    m_announcer.say(paragraphOf({opening, turnSentence()}));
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
    m_news = paragraphOf(translated(describeLastTurn(m_match, m_plan.seats)));
    presentPosition();

    // Against the computer, its reply is itself the sign that the turn has come back.
    tell(paragraphOf(
        {m_news, note(), m_plan.hasTwoPeople() && !isRoundOver() ? turnSentence() : QString()}));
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

void MatchModel::tell(const QString &text)
{
    if (areMovesHidden()) {
        m_announcer.sayOnce(text);
        m_fleetingMoment.start();
    } else {
        m_announcer.say(text);
    }
}

void MatchModel::presentPosition()
{
    leave();
    m_refusal.clear();
    m_input.present(m_match.position(), phase() == PersonToMove);
    m_seats.set(SeatRow::of(m_match, m_plan.seats));
    m_moves.set(areMovesHidden() ? QList<MoveRow>() : MoveRow::of(m_match.steps()));
    Q_EMIT changed();
    Q_EMIT statusChanged();

    const auto side = moverOf(m_match.position().turn());
    if (side && m_plan.seats[*side].isComputer())
        m_computer.think(*m_plan.seats[*side].computer, m_match);
}

void MatchModel::refuse(const QString &reason)
{
    m_refusal = reason;
    Q_EMIT statusChanged();
    m_mixer.play(Cue::Error);
    tell(reason);
}

void MatchModel::refuseOutOfTurn()
{
    if (isRoundOver())
        Q_EMIT resultWanted();
    else
        refuse(turnSentence());
}

void MatchModel::forgetFleetingMove()
{
    m_input.hideFleetingPieces();
    m_news.clear();
    m_refusal.clear();
    Q_EMIT statusChanged();
}

void MatchModel::sayStatus()
{
    const QStringList standing = isRoundOver()
        ? QStringList{turnSentence()} + resultDetails()
        : QStringList{turnSentence(), note()} + translated(describeScores(m_match, m_plan.seats));
    m_announcer.sayOnce(paragraphOf(standing + QStringList{m_news}));
}

void MatchModel::readBoard()
{
    m_announcer.sayOnce(BoardSpeech::readBoard(m_input.view()));
}

void MatchModel::readLegalMoves()
{
    m_announcer.sayOnce(BoardSpeech::readLegalMoves(m_match.position()));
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

QString MatchModel::status() const
{
    if (isStatusRefusal())
        return m_refusal;
    if (isRoundOver())
        return paragraphOf({turnSentence(), translated(m_match.position().outcome().reason)});
    return paragraphOf({m_news, note(), turnSentence(), translated(m_input.prompt())});
}

QString MatchModel::turnSentence() const
{
    const auto side = moverOf(m_match.position().turn());
    if (!side)
        return tr("%1.").arg(resultHeadline());
    const Seat &seat = m_plan.seats[*side];
    return (seat.isComputer() ? tr("%1 is thinking.") : tr("%1 to move."))
        .arg(toQString(seat.name));
}

QString MatchModel::note() const
{
    return phase() == PersonToMove ? translated(m_input.view().note) : QString();
}

} // namespace gameverse
