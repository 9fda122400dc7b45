#include "shell/board/MatchNarrator.h"

#include "match/Commentary.h"
#include "services/access/ThreatSpeech.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

constexpr std::chrono::milliseconds fleetingMoment{1200};

} // namespace

MatchNarrator::MatchNarrator(const Match &match, const MatchPlan &plan, BoardInput &input,
                             Announcer &announcer, QObject *parent)
    : QObject(parent)
    , m_match(match)
    , m_plan(plan)
    , m_input(input)
    , m_announcer(announcer)
{
    for (QTimer *moment : {&m_moveMoment, &m_refusalMoment}) {
        moment->setSingleShot(true);
        moment->setInterval(fleetingMoment);
    }
    // The status line prompts for a move only while one is taken.
    connect(&m_input, &BoardInput::picksChanged, this, &MatchNarrator::changed);
    connect(&m_moveMoment, &QTimer::timeout, this, &MatchNarrator::forgetFleetingMove);
    connect(&m_refusalMoment, &QTimer::timeout, this, [this] { show(m_news); });
}

void MatchNarrator::roundBegan()
{
    m_moveMoment.stop();
    show({});
    const bool isSeries = m_plan.format != MatchFormat::Single;
    m_announcer.say(paragraphOf(
        {isSeries ? tr("Round %1.").arg(Formats::number(m_match.roundNumber())) : tr("New game."),
         m_plan.people() != 1
             ? QString()
             : tr("Your side: %1.").arg(translated(m_match.sides()[m_plan.playerOne].name)),
         turnSentence()}));
}

void MatchNarrator::movePlayed()
{
    showMove(Wording::of(describeLastTurn(m_match, m_plan.seats)));
    const std::optional<char> token =
        m_input.isOpen() ? m_input.view().preselectedToken : std::nullopt;
    const QString chosen = token ? tr("%1 is chosen.").arg(QChar::fromLatin1(*token)) : QString();
    if (m_announcer.speechStyle().brief) {
        tell({briefNews(), warning(), note(), chosen});
        return;
    }
    // Against the computer, its reply is itself the sign that the turn has come back.
    const bool namesTurn = m_plan.hasTwoPeople() && !m_match.isRoundOver();
    tell({m_news.spoken, warning(), note(), namesTurn ? turnSentence() : QString(), chosen});
}

void MatchNarrator::greet(const QString &opening)
{
    m_input.hideFleetingPieces();
    const bool hides = m_input.view().hidesPieces();
    showMove(hides ? Wording() : Wording::of(describeLastTurn(m_match, m_plan.seats)));
    tell({opening, m_news.spoken, note(), turnSentence()});
}

void MatchNarrator::setStopped(const QString &why)
{
    m_stopped = why;
    Q_EMIT changed();
}

void MatchNarrator::tookBack(const std::vector<Message> &sentences)
{
    m_input.hideFleetingPieces();
    showMove(Wording::of(sentences));
    tell({m_news.spoken, note(), turnSentence()});
}

void MatchNarrator::lookedBack(const std::vector<Message> &sentences)
{
    show(Wording::of(sentences), {}, true);
    answer({m_news.spoken});
}

void MatchNarrator::seekingHint()
{
    show(Wording::of(tr("Looking for a hint…")));
}

void MatchNarrator::hinted(const std::vector<Message> &sentences)
{
    show(Wording::of(sentences));
    tell({m_news.spoken});
}

void MatchNarrator::showMove(const Wording &news)
{
    if (m_input.view().hidesPieces())
        m_moveMoment.start();
    else
        m_moveMoment.stop();
    show(news);
}

void MatchNarrator::picked(const QString &what)
{
    show(m_news);
    answer({what});
}

void MatchNarrator::refused(const QString &reason)
{
    show(m_news, reason);
    tell({reason});
    if (m_input.view().hidesPieces())
        m_refusalMoment.start();
}

void MatchNarrator::report(const QString &news)
{
    show(Wording::of(news));
    tell({news});
}

void MatchNarrator::timeIsLow(Side side, int seconds)
{
    answer({tr("%1 has %n second(s) left.", nullptr, seconds)
                .arg(toQString(m_plan.seats[side].name))});
}

void MatchNarrator::engineFailed()
{
    show(m_news, tr("The engine has failed. Press Enter on the board to choose what to do."));
}

void MatchNarrator::show(const Wording &news, const QString &refusal, bool isLookingBack)
{
    m_isLookingBack = isLookingBack;
    if (refusal.isEmpty())
        m_refusalMoment.stop();
    m_news = news;
    m_refusal = refusal;
    Q_EMIT changed();
}

void MatchNarrator::tell(const QStringList &sentences)
{
    // What a viewer sees only for a moment, a listener hears only once.
    if (m_input.view().hidesPieces())
        answer(sentences);
    else
        m_announcer.say(m_announcer.speechStyle().pronounced(paragraphOf(sentences)));
}

void MatchNarrator::answer(const QStringList &sentences)
{
    m_announcer.sayOnce(m_announcer.speechStyle().pronounced(paragraphOf(sentences)));
}

void MatchNarrator::forgetFleetingMove()
{
    m_input.hideFleetingPieces();
    show({}, m_refusal);
}

void MatchNarrator::sayStatus()
{
    const auto details = m_match.isRoundOver() ? resultDetails(m_match, m_plan.seats)
                                               : describeScores(m_match, m_plan.seats);
    answer(QStringList{turnSentence(), note()} + translated(details)
           + QStringList{m_news.spoken, timeLeft()});
}

void MatchNarrator::sayClocks()
{
    answer({timeLeft().isEmpty() ? tr("This match has no clocks.") : timeLeft()});
}

QString MatchNarrator::statusAfter(const QString &news) const
{
    if (isRefusing())
        return m_refusal;
    if (m_isLookingBack)
        return news;
    if (m_match.isRoundOver())
        return paragraphOf({turnSentence(), translated(m_match.position().outcome().reason)});
    return paragraphOf({news, note(), turnSentence(), translated(m_input.prompt())});
}

QString MatchNarrator::turnSentence() const
{
    if (!m_stopped.isEmpty())
        return m_stopped;
    const auto side = moverOf(m_match.position().turn());
    if (!side)
        return tr("%1.").arg(translated(resultHeadline(m_match, m_plan.seats)));
    const Seat &seat = m_plan.seats[*side];
    return (seat.isComputer() ? tr("%1 is thinking.") : tr("%1 to move."))
        .arg(toQString(seat.name));
}

QString MatchNarrator::briefNews() const
{
    QStringList sentences;
    for (const Step &step : m_match.lastTurn()) {
        if (step.by != Turn::Chance)
            sentences << tr("%1.").arg(translated(step.words.name.aloud()));
        sentences << Wording::of(step.effects).spoken;
    }
    return paragraphOf(sentences);
}

QString MatchNarrator::timeLeft() const
{
    if (m_clock == nullptr || !m_clock->left())
        return {};
    QStringList sentences;
    for (const Side side : bothSides) {
        const auto [time, periods] = m_clock->shown(side);
        const auto seconds =
            static_cast<int>(std::chrono::ceil<std::chrono::seconds>(time).count());
        //: A player's name, then so many minutes, then so many seconds.
        sentences << tr("%1 has %2 and %3.")
                         .arg(toQString(m_plan.seats[side].name),
                              tr("%n minute(s)", nullptr, seconds / 60),
                              tr("%n second(s)", nullptr, seconds % 60));
        if (periods > 0)
            sentences << tr("Then %n period(s) of byo-yomi.", nullptr, periods);
    }
    return paragraphOf(sentences);
}

QString MatchNarrator::warning() const
{
    const Insight &insight = m_match.game().insight;
    return insight.chainAt == nullptr ? QString()
                                      : ThreatSpeech(insight, m_match.position()).warning();
}

QString MatchNarrator::note() const
{
    return m_input.isOpen() ? translated(m_input.view().note) : QString();
}

} // namespace gameverse
