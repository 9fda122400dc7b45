#include "Uci.h"

#include <stdexcept>

namespace gameverse::console {

void speakUci(std::istream &, std::ostream &)
{
    throw std::runtime_error("this command is not built yet");
}

} // namespace gameverse::console
