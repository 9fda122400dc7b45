// What the console throws for input that cannot be acted on.
#pragma once

#include <stdexcept>

namespace gameverse::console {

/// what() names the cause.
class RefusedInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace gameverse::console
