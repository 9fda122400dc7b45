// A match of Ping Pong, or the lesson in playing it by ear.
#pragma once

#include "features/arcade/ArcadeSession.h"
#include "match/MatchRecord.h"

namespace gameverse {

class PingPongSession : public ArcadeSession {
    Q_OBJECT

public:
    PingPongSession(const Context &context, const MatchPlan &plan);

    ArcadeGame &game() const override { return *m_game; }
    QString subtitle() const override;
    void resign(int side) override;

private:
    Points points() const;
    bool hasBegun() const override { return points() != Points(); }
    void newGame(std::uint64_t seed) override;
    Input steered(Input input, int pad, QPointF stick) override;
    void noteInput(Input input) override;
    void conclude(Ending &ending) override;

    std::unique_ptr<ArcadeGame> m_game;
    MatchRecord m_record;
    Input m_lastInput;
    std::array<double, 2> m_stickTravel{}; // For each side, in steps that are still to be taken.
    int m_steps = 0;
};

} // namespace gameverse
