#include "services/net/RemoteMatch.h"

#include "online/RecordLimits.h"
#include "online/Takeback.h"

namespace gameverse {
namespace {

using protocol::MatchNews;

/// A move at the limit may still draw chance steps after it.
constexpr std::size_t mostSteps = record_limits::mostSteps + 100;

void require(bool holds, const char *field)
{
    if (!holds)
        Fields::objectTo(field);
}

Match startOf(const OnlineSetup &setup)
{
    std::variant<Match, Refusal> match = setup.newMatch(0);
    if (const auto *refusal = std::get_if<Refusal>(&match))
        throw ProtocolError{ProtocolError::Code::BadSetup, refusal->reason};
    return std::get<Match>(std::move(match));
}

} // namespace

RemoteMatch::RemoteMatch(const MatchNews &news, bool isFirstSight)
    : m_news(news)
    , m_match(startOf(news.setup))
    , m_expectsRematch(isFirstSight && news.you && news.presence[*news.you].wantsRematch)
{
    takeSteps(news, isFirstSight);
    takeEnding(news, isFirstSight);
}

void RemoteMatch::update(const MatchNews &news)
{
    require(news.id == m_news.id, "id");
    require(news.setup == m_news.setup, "game");
    if (news.number != m_news.number && m_news.you && is(OnlineMatch::State::Active)) {
        takeTakeback(news);
    } else if (news.number != m_news.number) {
        // A spectator may have missed whole matches, but none begins without both players.
        require(!m_news.you || (is(OnlineMatch::State::Finished) && m_expectsRematch), "number");
        require(news.state != OnlineMatch::State::Waiting, "state");
        require(news.number > m_news.number, "number");
        require(news.you.has_value() == m_news.you.has_value(), "you");
        *this = RemoteMatch(news, false);
        return;
    }
    require(news.you == m_news.you, "you");
    require(news.state >= m_news.state, "state");
    takeSteps(news, false);
    takeEnding(news, false);
    m_news = news;
}

bool RemoteMatch::isOwnTurn() const
{
    return is(OnlineMatch::State::Active) && m_news.you && m_news.turn == turnOf(*m_news.you);
}

// The player has asked for it or allowed it, so the engine can tell what it must leave.
void RemoteMatch::takeTakeback(const MatchNews &news)
{
    const std::optional<Side> asker = std::exchange(m_takebackFor, std::nullopt);
    require(asker && news.number == m_news.number + 1 && news.takebacks == m_news.takebacks + 1,
            "number");
    require(!refusalOfTakeback(m_match, *asker), "number");
    takeBack(m_match, *asker);
    m_expectedMoves.clear();
}

void RemoteMatch::takeSteps(const MatchNews &news, bool isFirstSight)
{
    const std::vector<std::string> &known = m_match.record().rounds.back();
    const std::size_t total = news.from + news.steps.size();
    require(news.from <= known.size(), "from");
    require(total >= known.size() && total <= mostSteps, "steps");
    require(total == 0 || news.state != OnlineMatch::State::Waiting, "steps");

    std::size_t place = news.from;
    for (const std::string &step : news.steps) {
        if (place < known.size()) {
            require(step == known[place++], "steps");
            continue;
        }
        if (!isFirstSight && news.you && m_match.position().turn() == turnOf(*news.you))
            require(std::exchange(m_expectedMoves, {}).contains(step), "steps");
        if (const auto refusal = m_match.follow(step))
            throw ProtocolError{ProtocolError::Code::IllegalMove, refusal->reason};
        ++place;
    }
}

void RemoteMatch::takeEnding(const MatchNews &news, bool isFirstSight)
{
    const bool needsConsent = news.you && !isFirstSight && !m_match.isRoundOver()
        && (news.ending == RoundEnding::DrawAgreed
            || (news.ending == RoundEnding::Resigned && news.endedBy == news.you));
    require(!needsConsent || m_expectedEndings.contains(news.ending), "ending");
    require(news.ending != RoundEnding::OutOfTime || news.timeLeft, "ending");
    if (news.drawOfferedBy) {
        require(news.state == OnlineMatch::State::Active && m_match.game().traits.allowsDrawOffers,
                "draw_offer");
        if (news.drawOfferedBy == news.you)
            expectEnding(RoundEnding::DrawAgreed);
    }

    if (news.takebackAskedBy) {
        require(news.state == OnlineMatch::State::Active && !news.drawOfferedBy,
                "takeback_request");
        if (news.takebackAskedBy == news.you)
            expectTakeback(*news.you);
    }

    if (news.endedBy && news.ending != RoundEnding::OutOfTime)
        m_match.endBy(*news.endedBy, news.ending);
    else
        m_match.end(news.ending);
    if (news.timeLeft)
        m_match.noteTimeLeft(*news.timeLeft);

    require(news.ending == m_match.record().ending && news.endedBy == m_match.endedBy(), "ending");
    require(news.turn == m_match.position().turn() && news.turn != Turn::Chance, "turn");
    require(m_match.isRoundOver() == (news.state == OnlineMatch::State::Finished), "state");
    require(news.result == (m_match.isRoundOver() ? m_match.result() : Result::Ongoing), "result");
    require(!news.you || !news.names[*news.you].empty(), "you");
}

} // namespace gameverse
