// All that players can say to each other. Only a key is sent, so each reads it in their own
// language.
#pragma once

#include "core/Message.h"

#include <string_view>
#include <vector>

namespace gameverse {

struct Phrase {
    std::string_view key; ///< Part of the network protocol.
    Message words;
};

const std::vector<Phrase> &phrases();
/// Null if there is none.
const Phrase *findPhrase(std::string_view key);

} // namespace gameverse
