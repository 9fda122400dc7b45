#include "features/arcade/ping_pong/PingPongMatch.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {

using ping_pong::Court;
using ping_pong::Event;
using ping_pong::PingPong;

namespace {

constexpr int notableRally = 4;

PingPong::Setup setupFor(const MatchPlan &plan, std::uint64_t seed)
{
    PingPong::Setup setup{
        .pace = plan.variant == ping_pong::relaxedKey ? ping_pong::relaxedPace : 1, .seed = seed};
    for (const Side side : bothSides) {
        if (plan.seats[side].isComputer())
            setup.computers[side] = plan.seats[side].computer->level;
    }
    return setup;
}

} // namespace

PingPongMatch::PingPongMatch(const MatchPlan &plan, std::uint64_t seed)
    : m_plan(plan)
    , m_match(setupFor(plan, seed))
{
    follow(m_match.court(), true);
}

bool PingPongMatch::step(Input input, const Audience &audience)
{
    const Event event = m_match.step(input);
    const Court &court = m_match.court();
    follow(court, event == Event::Count);
    report(event, audience);
    const bool isIncoming =
        m_match.phase() == PingPong::Phase::Rally && m_match.isPerson(court.receiver());
    guide(court, audience.wantsGuide && isIncoming, audience.mixer);
    return event != Event::None && event != Event::WallBounce;
}

void PingPongMatch::report(Event event, const Audience &audience)
{
    switch (event) {
    case Event::None:
        break;
    case Event::Count:
        m_rally = 0;
        audience.mixer.play(Cue::Count);
        audience.announcer.sayOnce(Formats::number(m_match.count()));
        break;
    case Event::Serve:
        audience.mixer.play(Cue::Serve);
        break;
    case Event::WallBounce:
        strike(Court::Contact::Wall, Cue::WallBounce, audience.mixer);
        break;
    case Event::PaddleHit:
        m_longestRally = std::max(m_longestRally, ++m_rally);
        strike(Court::Contact::Paddle, Cue::PaddleHit, audience.mixer);
        break;
    case Event::Point:
        strike(Court::Contact::Goal,
               m_match.isPerson(m_match.lastScorer()) ? Cue::Score : Cue::PointLost,
               audience.mixer);
        audience.announcer.say(
            tr("%1 scores. %2").arg(nameOf(m_match.lastScorer()), scoreSentence()));
        break;
    }
}

Display PingPongMatch::display() const
{
    Display display;
    for (const Side side : bothSides) {
        const Seat &seat = m_plan.seats[side];
        const Message detail = seat.isComputer() ? gameverse::nameOf(seat.computer->level)
                                                 : m_plan.game->sides[side].name;
        display.scores.append(
            {nameOf(side), translated(detail), Formats::number(m_match.points()[side])});
    }
    if (m_match.phase() == PingPong::Phase::Countdown)
        display.banner = Formats::number(m_match.count());
    else if (m_match.phase() != PingPong::Phase::Rally)
        display.banner = tr("%1 scores").arg(nameOf(m_match.lastScorer()));
    if (m_rally >= notableRally)
        display.notes << tr("Rally: %1").arg(Formats::number(m_rally));
    return display;
}

std::optional<Ending> PingPongMatch::ending() const
{
    const auto winner = winnerOf(m_match.result());
    if (!winner)
        return std::nullopt;
    return Ending{
        tr("%1 wins").arg(nameOf(*winner)),
        paragraphOf({tr("Final score: %1").arg(scoreSentence()),
                     m_longestRally < notableRally
                         ? QString()
                         : tr("Longest rally: %1.").arg(Formats::number(m_longestRally))}),
        m_match.result(), m_match.points()};
}

QString PingPongMatch::nameOf(Side side) const
{
    return toQString(m_plan.seats[side].name);
}

QString PingPongMatch::scoreSentence() const
{
    const Side scorer = m_match.lastScorer();
    //: The points of whoever has just scored, then the other player's.
    return tr("%1 to %2.")
        .arg(Formats::number(m_match.points()[scorer]),
             Formats::number(m_match.points()[opposite(scorer)]));
}

} // namespace gameverse
