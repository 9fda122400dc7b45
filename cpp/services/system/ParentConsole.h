// On Windows, a program with a window has no console to print to unless it asks for one.
#pragma once

namespace gameverse {

/// Standard output and error go to the console that started the program, unless they are
/// redirected.
void attachToParentConsole();

} // namespace gameverse
