// Teaches the guide's calls one at a time, and then with a ball in play.
#pragma once

#include "games/pinball/Pinball.h"

namespace gameverse::pinball {

class Lesson : public Pinball {
public:
    static constexpr int flipsNeeded = 5;

    explicit Lesson(std::uint64_t seed);

    solo::Notices notices() const override;

private:
    void advance(Input held, Input pressed) override;
    void drill(Input pressed);
    void judgeFlips(Input pressed);
    Message instruction() const;

    std::size_t m_drill = 0; ///< Beyond the last, the ball is in play.
    bool m_isDrilling = false;
    int m_stepsSinceCall = 0;
    std::optional<solo::Sound> m_call; ///< The one that awaits its answer.
    int m_flips = 0;
};

} // namespace gameverse::pinball
