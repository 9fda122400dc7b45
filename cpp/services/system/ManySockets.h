// Readies a process for thousands of open sockets.
#pragma once

namespace gameverse {

/// To be called before the application is made.
void prepareForManySockets();

} // namespace gameverse
