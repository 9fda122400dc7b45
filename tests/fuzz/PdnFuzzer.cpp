// libFuzzer's way into the PDN reader.
#include "fuzz/CheckReading.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    gameverse::testing::checkReading({data, size}, "input.pdn");
    return 0;
}
