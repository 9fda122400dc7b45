// The lists that a referee sends, whenever they change, to those who have asked and are at no game.
#pragma once

#include "services/referee/RefereeState.h"

namespace gameverse {

class Feeds {
public:
    using Time = OnlineMatch::Time;

    explicit Feeds(RefereeState &state) : m_state(state) {}

    /// Sends it at once, and from then on.
    void subscribe(Visitor &visitor, Feed feed);
    void advance(Time now);

private:
    struct Issue {
        QString text;
        quint64 number = 0;
        bool isFresh = false;
    };

    const Issue &latest(Feed feed);
    QString people() const;

    RefereeState &m_state;
    std::map<Feed, Issue> m_issues;
    Time m_staleAt{};
    ClientId m_nextClient = 0; // Where the last round of sending had to stop.
};

} // namespace gameverse
