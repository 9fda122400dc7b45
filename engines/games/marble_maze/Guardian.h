// The keeper of the last room. It shows each attack first, and always makes them in one order.
#pragma once

#include "games/marble_maze/Room.h"

namespace gameverse::marble_maze {

struct Spark {
    static constexpr double radius = 0.17;

    solo::Motion motion;
    Vector velocity;
};

class Guardian {
public:
    static constexpr double radius = 0.95;
    static constexpr double chargeSpeed = 11;

    /// In their order. Once enraged, it aims and charges twice before it is dazed.
    enum class Move : std::uint8_t { Gathering, Aiming, Poised, Charging, Dazed, Returning };

    Guardian(Vector throne, int hits);

    void advance(double seconds, Vector marble);
    void holdStill();
    void takeHit();
    /// Back to its throne and the start of its pattern, with its wounds.
    void startOver();

    const solo::Motion &motion() const { return m_motion; }
    Move move() const { return m_move; }
    /// How much of a move that has a set length is over, from 0 to 1.
    double progress() const;
    /// How far its blades are out, from 0 to 1. Only at 1 does its touch do harm.
    double blades() const;
    /// Where its charge ends.
    Vector target() const { return m_target; }
    /// The directions of the next volley.
    std::vector<Vector> spokes() const;
    const std::vector<Spark> &sparks() const { return m_sparks; }
    int hitsLeft() const { return m_hitsLeft; }
    int hitsNeeded() const { return m_hitsNeeded; }
    bool isEnraged() const { return m_hitsLeft * 2 <= m_hitsNeeded; }

private:
    void begin(Move move);
    void finishMove();
    void aimAt(Vector marble);
    /// Whether it has arrived.
    bool flyTo(Vector place, double distance);

    Vector m_throne;
    solo::Motion m_motion;
    Vector m_target;
    Move m_move = Move::Gathering;
    double m_moveTime = 0;
    int m_hitsNeeded;
    int m_hitsLeft;
    int m_volleys = 0;
    int m_chargesLeft = 0;
    std::vector<Spark> m_sparks;
};

} // namespace gameverse::marble_maze
