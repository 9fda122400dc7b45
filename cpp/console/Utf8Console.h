// Has a Windows console take and show UTF-8 for as long as the program runs.
#pragma once

#ifdef _WIN32
#include <windows.h>
#endif

namespace gameverse::console {

class Utf8Console {
#ifdef _WIN32
public:
    Utf8Console() { use(CP_UTF8, CP_UTF8); }
    Utf8Console(const Utf8Console &) = delete;
    Utf8Console &operator=(const Utf8Console &) = delete;
    ~Utf8Console() { use(m_input, m_output); }

private:
    static void use(UINT input, UINT output)
    {
        SetConsoleCP(input);
        SetConsoleOutputCP(output);
    }

    UINT m_input = GetConsoleCP();
    UINT m_output = GetConsoleOutputCP();
#endif
};

} // namespace gameverse::console
