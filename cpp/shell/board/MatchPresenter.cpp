#include "shell/board/MatchPresenter.h"

#include "match/Commentary.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/board/MoveCue.h"
#include "shell/board/TypedMove.h"
#include "shell/input/InputNames.h"
#include "shell/models/GameNames.h"
#include "shell/session/MatchSounds.h"

namespace gameverse {
namespace {

int numberOf(std::optional<Side> side)
{
    return side ? static_cast<int>(*side) : nobody;
}

} // namespace

MatchPresenter::MatchPresenter(const Context &context, QString page, MatchPlan plan)
    : Session(context, std::move(page), std::move(plan))
    // The plan may not be whole until the session opens, which replaces this.
    , m_match(*m_plan.game, m_plan.game->defaultVariant(), MatchFormat::Single, 0)
    , m_narrator(m_match, m_plan, m_input, context.announcer, this)
{
    m_guide.box()->playThrough([this](const QString &move) { return playTyped(move); });
    connect(m_input.choices(), &RowModel::countChanged, this, &ScreenModel::dialogsChanged);
    connect(&m_input, &BoardInput::moveEntered, this, &MatchPresenter::play);
    connect(&m_input, &BoardInput::refused, this, &MatchPresenter::refuse);
    connect(&m_input, &BoardInput::pickedOutOfTurn, this, &MatchPresenter::pickOutOfTurn);
    connect(&m_input, &BoardInput::picked, this, [this](const QString &spoken) {
        m_context.mixer.play(Cue::Confirm);
        m_narrator.picked(spoken);
    });
    connect(&m_input, &BoardInput::edgeReached, this, [this] { m_context.mixer.play(Cue::Edge); });

    connect(&m_clock, &MatchClock::runningLow, this, [this](Side side, int seconds) {
        m_context.mixer.play(Cue::Count);
        m_narrator.timeIsLow(side, seconds);
    });
    m_narrator.useClock(m_clock);
    connect(&m_narrator, &MatchNarrator::changed, m_guide.readout(), &Readout::clearAnswer);
    connect(&m_drawOffer, &DrawOfferModel::changed, this, [this] {
        if (m_drawOffer.question().isEmpty())
            return;
        m_context.mixer.play(Cue::Count);
        m_context.announcer.say(
            paragraphOf({m_drawOffer.question(),
                         tr("%1 goes to the answers.").arg(InputNames::ofAction("draw"))}));
    });
}

void MatchPresenter::close()
{
    Session::close();
    m_premove.drop();
    m_drawOffer.withdraw();
    m_clock.stop();
}

QString MatchPresenter::standingDialog() const
{
    return m_input.offersChoice() ? "promotion" : QString();
}

void MatchPresenter::escape()
{
    if (m_lookedAt) {
        lookAt(m_match.steps().size());
    } else if (isResultHeld()) {
        showResult();
    } else if (!m_premove.cells().empty()) {
        m_premove.drop();
        showPresent();
        m_narrator.picked(Premove::tr("The premove is dropped."));
    } else if (!m_input.dropPick()) {
        askToLeave();
    }
}

void MatchPresenter::showResult()
{
    releaseResult();
    if (!isRoundOver())
        return;
    closeDialogs();
    Q_EMIT boardWanted();
    openDialog("result");
}

void MatchPresenter::sayStatus()
{
    m_narrator.sayStatus();
    m_context.announcer.sayOnce(paragraphOf({notice(), m_drawOffer.question()}));
}

void MatchPresenter::estimate()
{
    const auto take = [this] {
        noteHint();
        Q_EMIT progressed();
        estimate();
    };
    if (!allowsAdvice())
        refuse(tr("This match has no hints, and so no estimate of the score."));
    else if (!asksToUnrate(take))
        reader()->estimate();
}

bool MatchPresenter::asksToUnrate(const std::function<void()> &act)
{
    if (!isRated() || isOver())
        return false;
    m_wantedHelp = act;
    openDialog("unrate");
    return true;
}

// The match has gone on behind the question, and may have ended.
void MatchPresenter::takeHelp()
{
    const std::function<void()> act = std::exchange(m_wantedHelp, {});
    if (!act || isRoundOver())
        return;
    act();
    Q_EMIT changed();
}

bool MatchPresenter::playTyped(const QString &text)
{
    if (m_lookedAt)
        showPresent();
    if (!m_input.isOpen())
        return play(text);
    const auto reading = readTypedMove(*m_plan.game, m_match.position(), text);
    if (const auto *move = std::get_if<QString>(&reading))
        return play(*move);
    refuse(translated(std::get<Refusal>(reading).reason));
    return false;
}

void MatchPresenter::showPosition(bool takesMove)
{
    m_takesMove = takesMove;
    // A premove waits for one move of the other side's, and for nothing else, such as an undo.
    if (isRoundOver() || m_match.steps().size() < m_stepsAtPremove)
        m_premove.drop();
    showPresent();
    if (takesMove && !m_premove.cells().empty())
        QMetaObject::invokeMethod(this, &MatchPresenter::playPremove, Qt::QueuedConnection);
    const Side mover = moverOf(m_match.position().turn()).value_or(m_plan.playerOne);
    reader()->setViewer(m_plan.seats[mover].isPersonHere() ? mover : m_plan.playerOne);
    m_moves.set(areMovesHidden() ? QList<MoveRow>() : MoveRow::of(m_match.steps()));
    showSeats();
}

void MatchPresenter::showPresent()
{
    m_lookedAt.reset();
    m_input.present(m_match.position(), m_takesMove);
    QList<MarkRow> marks = MarkRow::ofRoute(m_premove.cells());
    if (m_takesMove && m_input.view().style == BoardStyle::DarkSquares) {
        // In draughts a piece that can capture must.
        for (const LegalMove &move : m_match.position().legalMoves()) {
            if (!move.captures.empty())
                marks << MarkRow::ofRoute({move.picks.cells.front()});
        }
    }
    m_marks.set(marks);
}

void MatchPresenter::suggest(const Picks &move)
{
    if (m_lookedAt)
        showPresent();
    m_input.suggest(move);
    m_marks.set(MarkRow::ofRoute(move.cells));
}

void MatchPresenter::lookBy(int step)
{
    const std::vector<Step> &steps = m_match.steps();
    std::size_t count = m_lookedAt.value_or(steps.size());
    if (count == (step < 0 ? 0 : steps.size())) {
        m_context.mixer.play(Cue::Edge);
        return;
    }
    do
        count = step < 0 ? count - 1 : count + 1;
    while (count > 0 && count < steps.size() && steps[count].by == Turn::Chance);
    lookAt(count);
}

void MatchPresenter::lookAtRow(int row)
{
    if (row >= 0 && row < m_moves.rowCount())
        lookAt(m_moves.all().at(row).steps);
}

void MatchPresenter::lookAt(std::size_t steps)
{
    const std::span played(m_match.steps());
    if (m_match.position().view().hidesPieces()) {
        refuse(tr("Earlier positions would give the marks away."));
        return;
    }
    if (steps >= played.size()) {
        showPresent();
        m_narrator.report(tr("This is the present position."));
        return;
    }
    Position position = m_match.firstPosition();
    for (const Step &step : played.first(steps))
        position = after(position, step.notation);
    m_lookedAt = steps;
    m_input.present(position, false);
    m_marks.set({});
    std::size_t turn = steps;
    while (turn > 0 && played[--turn].by == Turn::Chance) {
    }
    std::vector sentences{steps == 0 ? phrase("Commentary", "Looking back at the start.")
                                     : phrase("Commentary", "Looking back.")};
    if (steps > 0)
        std::ranges::copy(describeTurn(played.subspan(turn, steps - turn), m_plan.seats),
                          std::back_inserter(sentences));
    m_narrator.lookedBack(sentences);
}

bool MatchPresenter::takesPremoves() const
{
    const std::optional<Side> side = moverOf(m_match.position().turn());
    return side && !isRoundOver() && !isOpponentStuck() && m_input.view().isChequered()
        && !m_plan.seats[*side].isPersonHere() && m_plan.seats[opposite(*side)].isPersonHere();
}

void MatchPresenter::pickOutOfTurn()
{
    if (m_lookedAt) {
        lookAt(m_match.steps().size());
        return;
    }
    const QString news = takesPremoves()
        ? m_premove.pick(m_input.view(), opposite(moverOf(m_match.position().turn()).value()),
                         {m_input.cursorColumn(), m_input.cursorRow()})
        : QString();
    if (news.isEmpty()) {
        refuseOutOfTurn();
        return;
    }
    m_stepsAtPremove = m_match.steps().size();
    m_marks.set(MarkRow::ofRoute(m_premove.cells()));
    m_context.mixer.play(Cue::Confirm);
    m_narrator.picked(news);
}

void MatchPresenter::playPremove()
{
    const Premove premove = std::exchange(m_premove, {});
    if (!m_takesMove || premove.cells().empty())
        return;
    showPresent();
    if (!premove.isWhole()) {
        m_input.lift(premove.cells().front());
    } else if (const std::optional<std::string> move = premove.moveIn(m_match.position())) {
        play(toQString(*move));
    } else {
        m_context.mixer.play(Cue::Error);
        m_context.announcer.say(tr("The premove is not legal now."));
    }
}

void MatchPresenter::showSeats()
{
    m_seats.set(SeatRow::of(m_match, m_plan.seats));
    Q_EMIT changed();
}

void MatchPresenter::tellOfMove(const Position &before)
{
    m_narrator.movePlayed();
    m_context.mixer.play(cueForMove(before, m_match.position()));
    if (const int gain = pointsGained(before, m_match.position()); gain > 0)
        m_input.board()->showScore(gain);
}

void MatchPresenter::tellOfEnd()
{
    soundResult(cueForResult(m_match.position().outcome().result, m_plan.seats));
    holdResult();
}

void MatchPresenter::faceThePlayer()
{
    reader()->face(m_plan.playerOne);
    m_input.resetCursor();
}

void MatchPresenter::refuse(const QString &reason)
{
    m_context.mixer.play(Cue::Error);
    m_narrator.refused(reason);
}

QString MatchPresenter::title() const
{
    return translated(m_plan.game->name);
}

QString MatchPresenter::subtitle() const
{
    if (const Variant *variant = m_plan.game->findVariant(m_plan.variant)) {
        const GameOptions &options = m_match.record().options;
        const auto komi = options.find(option::komi);
        return Formats::list({translated(variant->name),
                              komi == options.end() ? QString() : GameNames::komi(komi->second)});
    }
    if (!isSeries())
        return {};
    const QString round = tr("%1 · Round %2")
                              .arg(translated(nameOf(m_plan.format)))
                              .arg(Formats::number(m_match.roundNumber()));
    const int draws = m_match.series().draws;
    return draws == 0 ? round : tr("%1 · %n drawn", nullptr, draws).arg(round);
}

QStringList MatchPresenter::rules() const
{
    return translated(rulesOf(*m_plan.game, m_plan.variant));
}

QString MatchPresenter::howToType() const
{
    return translated(m_match.position().form().howToWrite());
}

int MatchPresenter::mover() const
{
    return numberOf(moverOf(m_match.position().turn()));
}

QString MatchPresenter::resultHeadline() const
{
    return m_match.isRoundOver() ? translated(gameverse::resultHeadline(m_match, m_plan.seats))
                                 : QString();
}

QStringList MatchPresenter::resultDetails() const
{
    return m_match.isRoundOver() ? translated(gameverse::resultDetails(m_match, m_plan.seats))
                                 : QStringList();
}

} // namespace gameverse
