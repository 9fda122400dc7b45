// A pad that SDL takes for a real one, from being plugged in until it is destroyed.
#pragma once

#include "services/pads/Gamepads.h"

namespace gameverse::testing {

/// Each change has reached the program by the time that its function returns.
class VirtualPad {
    Q_DISABLE_COPY_MOVE(VirtualPad)

public:
    /// Starts the pads, blind to this computer's own. They must be listening.
    explicit VirtualPad(Gamepads &pads);
    ~VirtualPad();

    void hold(PadButton button, bool isDown = true);
    void press(PadButton button, int times = 1);
    /// The left stick, from -1 to 1 each way.
    void lean(double x, double y);

private:
    void deliver();

    Gamepads &m_pads;
    int m_instanceId = 0;
};

} // namespace gameverse::testing
