// libFuzzer's way into the reader of question packs.
#include "fuzz/CheckPack.h"

#include <cstdlib>
#include <iostream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::string flaw =
        gameverse::testing::flawInReadingPack({reinterpret_cast<const char *>(data), size});
    if (!flaw.empty()) {
        std::cerr << flaw << '\n';
        std::abort();
    }
    return 0;
}
