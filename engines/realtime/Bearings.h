// The words in which the games say where something is.
#pragma once

#include "core/Message.h"

namespace gameverse::solo {

/// As in "6 right, 2 up". Right and down are positive.
Message offsetOf(int across, int down);
/// With commas between. Like paragraphFrom(), it leaves out what is empty.
Message listFrom(const std::vector<Message> &items);
Message paragraphFrom(const std::vector<Message> &sentences);

} // namespace gameverse::solo
