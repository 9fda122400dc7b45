// libFuzzer's way into the PGN reader.
#include "fuzz/CheckReading.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    gameverse::testing::checkReading({data, size}, "input.pgn");
    return 0;
}
