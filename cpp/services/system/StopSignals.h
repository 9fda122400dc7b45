// Lets a logout, a service manager or Ctrl+C end the program in good order.
#pragma once

namespace gameverse {

/// From now on SIGTERM, SIGHUP and SIGINT end the event loop, with status 0 and no questions.
void quitOnStopSignals();

} // namespace gameverse
