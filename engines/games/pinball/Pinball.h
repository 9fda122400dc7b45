// A game of pinball: the life of each ball, from the plunger to its bonus.
#pragma once

#include "games/pinball/Guide.h"
#include "games/pinball/Rules.h"
#include "games/pinball/TiltBob.h"

#include <deque>

namespace gameverse::pinball {

class Pinball : public solo::Simulation {
public:
    static constexpr double saverSeconds = 10;
    static constexpr double pullSeconds = 1.3;
    static constexpr double flashSeconds = 0.5;

    /// A scoring hit of the last moments.
    struct Flash {
        Hit hit;
        double time = 0;
        bool isNews = false;
    };

    explicit Pinball(const solo::Setup &setup);

    solo::Notices notices() const override;
    void interrupt() override { m_pull = 0; }

    const Playfield &playfield() const { return m_playfield; }
    const Rules &rules() const { return m_rules; }
    const TiltBob &tiltBob() const { return m_tiltBob; }
    const std::deque<Flash> &flashes() const { return m_flashes; }
    /// In the table's own seconds, which the pace and the rank make longer or shorter.
    double time() const { return m_time; }
    /// How many of those pass in a real one.
    double speed() const;
    /// How far the plunger is drawn, from 0 to 1.
    double pull() const { return m_pull; }
    bool awaitsLaunch() const { return m_phase == Phase::Waiting; }
    double saverSecondsLeft() const { return m_saverSecondsLeft; }
    int nextExtraBallScore() const;

protected:
    void advance(Input held, Input pressed) override;

private:
    enum class Phase : std::uint8_t { Waiting, Playing, CountingBonus };

    void guide();
    void startBall();
    void workFlippers(Input held);
    void workPlunger(Input held, double seconds);
    void launch(double pull);
    void nudge();
    void runTimers(double seconds);
    void feedBalls();
    void score(const Hit &hit);
    void scorePoints(int points);
    void drain();
    void announce(solo::Sound sound, const Message &news);
    void show(Message banner);
    void sound(solo::Sound sound, Vector place);

    Random m_random;
    Playfield m_playfield;
    Rules m_rules;
    TiltBob m_tiltBob;
    std::optional<Guide> m_guide;
    Phase m_phase = Phase::Waiting;
    double m_time = 0;
    double m_pull = 0;
    double m_saverSecondsLeft = 0;
    int m_ballsToFeed = 0;
    int m_extraBalls = 0;
    int m_bonusStepsLeft = 0;
    Message m_banner;
    int m_bannerStepsLeft = 0;
    std::deque<Flash> m_flashes;
};

} // namespace gameverse::pinball
