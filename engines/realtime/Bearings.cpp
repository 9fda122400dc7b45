#include "realtime/Bearings.h"

#include <cstdlib>

namespace gameverse::solo {
namespace {

Message joined(const std::vector<Message> &parts, const Message &pair)
{
    Message whole;
    for (const Message &part : parts) {
        if (!part.isEmpty())
            whole = whole.isEmpty() ? part : pair.with(whole).with(part);
    }
    return whole;
}

} // namespace

Message offsetOf(int across, int down)
{
    std::vector<Message> parts;
    //: A distance in cells, towards the left.
    const Message left = phrase("Bearings", "%1 left");
    if (across != 0)
        parts.push_back(
            (across < 0 ? left : phrase("Bearings", "%1 right")).with(std::abs(across)));
    if (down != 0)
        parts.push_back((down < 0 ? phrase("Bearings", "%1 up") : phrase("Bearings", "%1 down"))
                            .with(std::abs(down)));
    return parts.empty() ? phrase("Bearings", "here") : listFrom(parts);
}

Message listFrom(const std::vector<Message> &items)
{
    return joined(items, phrase("Bearings", "%1, %2"));
}

Message paragraphFrom(const std::vector<Message> &sentences)
{
    //: Two sentences.
    return joined(sentences, phrase("Bearings", "%1 %2"));
}

} // namespace gameverse::solo
