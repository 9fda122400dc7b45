#include "formats/tagged/WrittenGame.h"

#include "formats/Unicode.h"

#include <algorithm>

namespace gameverse::formats {

std::string_view WrittenGame::tag(std::string_view name) const
{
    const std::string_view value = valueIn(tags, name);
    return value == "?" || value == "????.??.??" ? std::string_view() : value;
}

Fault WrittenGame::faultAt(std::string_view tagName, Message cause) const
{
    const auto index =
        static_cast<std::size_t>(std::ranges::find(tags, tagName, &Property::name) - tags.begin());
    return {index < tags.size() ? tagOffsets[index] : offset, std::move(cause)};
}

Fault WrittenGame::unsupportedVariant() const
{
    return faultAt("Variant",
                   phrase("Files", "The variant \"%1\" is not supported.")
                       .with(excerptOfText(tag("Variant"))));
}

} // namespace gameverse::formats
