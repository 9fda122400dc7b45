// A run of Brick Breaker: serves, rallies, power-ups, the score and the way from level to level.
#pragma once

#include "core/Random.h"
#include "games/brick_breaker/Combo.h"
#include "games/brick_breaker/Guide.h"
#include "games/brick_breaker/Layout.h"

namespace gameverse::brick_breaker {

enum class Phase : std::uint8_t { Serving, Rally, Cleared };

/// Something that has just happened, kept for a moment so that it can be shown.
struct Trace {
    enum class Cause : std::uint8_t { Knock, Smash, Return, Catch, Lightning, Drop };
    static constexpr double seconds = 0.6;

    Cause cause = Cause::Knock;
    Vector place;
    Brick brick;
    double age = 0; ///< From 0 to 1.
};

class BrickBreaker final : public solo::Simulation {
public:
    static constexpr std::size_t mostBalls = 6;
    /// Lightning is ready with so few bricks left, or after so long without a ball harming one.
    static constexpr int lastBricks = 4;
    static constexpr double droughtSeconds = 7;

    explicit BrickBreaker(const solo::Setup &setup, std::vector<Layout> layouts = builtInLayouts());

    solo::Notices notices() const override;
    void settle() override;

    Phase phase() const { return m_phase; }
    const Wall &wall() const { return m_wall; }
    const Paddle &paddle() const { return m_paddle; }
    std::span<const Ball> balls() const { return m_balls; }
    std::span<const Capsule> capsules() const { return m_capsules; }
    std::span<const Trace> traces() const { return m_traces; }
    const ActivePowers &powers() const { return m_powers; }
    const Combo &combo() const { return m_combo; }
    /// In a second of the game, which lasts longer at the Relaxed pace.
    double ballSpeed() const;
    /// The next return then destroys the nearest brick, so that no level drags on.
    bool isLightningReady() const;

private:
    void advance(Input held, Input pressed) override;
    double stepSeconds() const { return setup().speed() / stepsPerSecond; }
    const Layout &layout() const;
    bool isFlawless() const { return livesLost() == m_livesLostBeforeLevel; }
    int levelBonus() const { return 500 * standing().level * (isFlawless() ? 2 : 1); }

    void beginLevel();
    void beginServe();
    void playRally();
    void clearLevel();
    void leaveLevel();

    void carry(Ball &ball, bool isLaunched);
    void fly(Ball &ball);
    void returnBall(Ball &ball);
    void strikeLightning();
    void settle(std::span<const Damage> damage);

    void dropCapsule(const Damage &broken);
    void moveCapsules();
    void collect(Power power);
    void addBalls();

    void sound(solo::Sound sound, Vector place, Message words = {});

    std::vector<Layout> m_layouts;
    Random m_random;
    Phase m_phase = Phase::Serving;
    Wall m_wall;
    Paddle m_paddle;
    std::vector<Ball> m_balls;
    std::vector<Capsule> m_capsules;
    std::vector<Power> m_giftsToDeal;
    std::vector<Trace> m_traces;
    ActivePowers m_powers;
    Combo m_combo;
    Guide m_guide;
    int m_returns = 0; ///< Since the serve.
    int m_livesLostBeforeLevel = 0;
    int m_stepsToNextLevel = 0;
    double m_secondsWithoutHit = 0;
};

} // namespace gameverse::brick_breaker
