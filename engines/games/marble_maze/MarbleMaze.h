// A run of Marble Maze: room after room, with the score, the lives and the boons between.
#pragma once

#include "games/marble_maze/Beacon.h"
#include "games/marble_maze/Nearness.h"

#include <deque>

namespace gameverse::marble_maze {

class MarbleMaze : public solo::Simulation {
public:
    enum class Phase : std::uint8_t { Waiting, Rolling, Falling, Shattered, Leaving, Choosing };

    /// How long a happening is remembered, for the painter to show.
    static constexpr double afterglowSeconds = 0.8;

    explicit MarbleMaze(const solo::Setup &setup, std::vector<Room> rooms = designedRooms());

    solo::Notices notices() const override;
    std::vector<Message> ask(solo::Question question) override;
    void settle() override;

    Phase phase() const { return m_phase; }
    /// How much of a fall, a shattering or a leaving is over, from 0 to 1.
    double phaseProgress() const;
    const std::vector<Room> &allRooms() const { return m_rooms; }
    const Stage &stage() const { return *m_stage; }
    /// Only while choosing.
    const std::optional<Offer> &offer() const { return m_offer; }
    /// The place that the marble falls into or leaves by.
    Vector vanishingPoint() const { return m_vanishingPoint; }
    /// Where the mouse leads the marble to, if it does.
    std::optional<Vector> lure() const { return m_lure; }
    const std::deque<Happening> &afterglow() const { return m_afterglow; }
    /// The marble's last places, the newest first.
    const std::deque<Vector> &trail() const { return m_trail; }
    /// Seconds since the run began, at its pace.
    double time() const { return m_time; }

private:
    void advance(Input held, Input pressed) override;
    virtual bool offersBoons() const { return true; }
    void guide(Input held);
    void enter(Phase phase);
    void enterRoom();
    Steering steeringBy(Input held, Input pressed) const;
    void roll(double seconds, Steering steering);
    void respondTo(const Happening &happening);
    void scoreGem();
    void scoreRoom();
    void award(int points) { addScore(points * m_difficulty.scoreFactor); }
    int timeBonus() const;
    int chain() const;
    void recover();
    void leaveRoom();
    void choose(Input held, Input pressed);
    std::vector<Message> notes() const;

    std::vector<Room> m_rooms;
    Difficulty m_difficulty;
    Boons m_boons;
    std::optional<Stage> m_stage;
    std::optional<Offer> m_offer;
    Beacon m_beacon;
    Nearness m_nearness;
    Phase m_phase = Phase::Waiting;
    double m_time = 0;
    double m_phaseStart = 0;
    int m_chain = 0;
    double m_lastGemTime = 0;
    bool m_hasNet = false;
    bool m_isUnharmed = true;
    Message m_banner;
    double m_bannerEnd = 0;
    Vector m_vanishingPoint;
    std::optional<Vector> m_lure;
    std::deque<Happening> m_afterglow;
    std::deque<Vector> m_trail;
};

} // namespace gameverse::marble_maze
