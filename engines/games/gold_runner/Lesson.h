// Teaches the game in steps by ear, in two small mines.
#pragma once

#include "games/gold_runner/GoldRunner.h"

namespace gameverse::gold_runner {

class Lesson : public GoldRunner {
public:
    Lesson();

    solo::Notices notices() const override;
    std::vector<Message> ask(solo::Question question) override;

private:
    enum class Part : std::uint8_t { Floor, Climb, Gold, Dig, Exit, Trap, Escape, Done };

    void advance(Input held, Input pressed) override;
    Part partShown() const;
    Message instruction() const;

    Part m_part = Part::Floor;
};

} // namespace gameverse::gold_runner
