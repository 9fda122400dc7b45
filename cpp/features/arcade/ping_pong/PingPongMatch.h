// A Ping Pong match in sounds and words.
#pragma once

#include "features/arcade/ping_pong/CourtGame.h"
#include "games/ping_pong/PingPong.h"

#include <QCoreApplication>

namespace gameverse {

class PingPongMatch : public CourtGame {
    Q_DECLARE_TR_FUNCTIONS(PingPongMatch)

public:
    PingPongMatch(const MatchPlan &plan, std::uint64_t seed);

    bool step(Input input, const Audience &audience) override;
    Display display() const override;
    std::optional<Ending> ending() const override;
    Points points() const { return m_match.points(); }

private:
    void report(ping_pong::Event event, const Audience &audience);
    QString nameOf(Side side) const;
    QString scoreSentence() const;

    MatchPlan m_plan;
    ping_pong::PingPong m_match;
    int m_rally = 0; ///< The returns since the serve.
    int m_longestRally = 0;
};

} // namespace gameverse
