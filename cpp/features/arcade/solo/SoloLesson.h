// A solo game's lesson in playing by ear. It has parts in place of a score, lives and levels.
#pragma once

#include "features/arcade/solo/SoloGame.h"

namespace gameverse {

class SoloLesson : public SoloGame {
    Q_DECLARE_TR_FUNCTIONS(SoloLesson)

public:
    using SoloGame::SoloGame;

    /// With the Audio Guide, whatever the setting.
    bool step(Input input, const Audience &audience) override;
    Display display() const override;

private:
    void tellOfStanding(const solo::Standing &before, int livesLostBefore,
                        const Audience &audience) const override;
    Ending endingSoFar() const override;
};

} // namespace gameverse
