// A fixture: the program on a data file that outlasts restarts, with a clock that the test moves.
#pragma once

#include "support/AppSupport.h"

namespace gameverse::testing {

class TimedApp {
protected:
    void startAfresh()
    {
        m_file = std::make_unique<ScratchFile>();
        restart();
    }

    void restart()
    {
        m_app.reset();
        m_app = std::make_unique<RunningApp>(m_file->path());
        m_app->clock().driveSteady([this] { return m_now; });
    }

    BoardSetup &setup() { return *m_app->boardSetup(); }
    BoardSession &match() { return *m_app->match(); }

    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;
    GameClock::Time m_now{};
};

} // namespace gameverse::testing
