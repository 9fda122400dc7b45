#include "Import.h"

#include <stdexcept>

namespace gameverse::console {

bool importGames(const std::string &, std::ostream &, std::ostream &)
{
    throw std::runtime_error("this command is not built yet");
}

} // namespace gameverse::console
