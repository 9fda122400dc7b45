// A client's copy of a match. It takes nothing on trust that its own engine can check.
#pragma once

#include "services/net/Protocol.h"

#include <set>

namespace gameverse {

class RemoteMatch {
public:
    /// Throws a ProtocolError at news that cannot be right.
    explicit RemoteMatch(const protocol::MatchNews &news) : RemoteMatch(news, true) {}

    /// Throws as the constructor does, and is then of no further use.
    void update(const protocol::MatchNews &news);

    /// The referee may report as this player's doing only what has been asked of it.
    void expectMove(std::string notation) { m_expectedMoves.insert(std::move(notation)); }
    void expectEnding(RoundEnding ending) { m_expectedEndings.insert(ending); }
    void expectRematch() { m_expectsRematch = true; }
    void expectTakeback(Side asker) { m_takebackFor = asker; }
    bool expectsRematch() const { return m_expectsRematch; }

    const protocol::MatchNews &news() const { return m_news; }
    const Match &match() const { return m_match; }
    bool is(OnlineMatch::State state) const { return m_news.state == state; }
    bool isOwnTurn() const;

private:
    RemoteMatch(const protocol::MatchNews &news, bool isFirstSight);

    void takeTakeback(const protocol::MatchNews &news);
    void takeSteps(const protocol::MatchNews &news, bool isFirstSight);
    void takeEnding(const protocol::MatchNews &news, bool isFirstSight);

    protocol::MatchNews m_news;
    Match m_match;
    std::set<std::string> m_expectedMoves;
    std::set<RoundEnding> m_expectedEndings;
    bool m_expectsRematch = false;
    std::optional<Side> m_takebackFor;
};

} // namespace gameverse
