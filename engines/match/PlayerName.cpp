#include "match/PlayerName.h"

#include "core/Utf8.h"

namespace gameverse {

std::optional<Refusal> checkPlayerName(std::string_view utf8)
{
    if (utf8.empty())
        return Refusal{phrase("Names", "A name cannot be empty.")};
    int units = 0;
    while (!utf8.empty()) {
        const auto [code, length] = utf8::firstOfUtf8(utf8);
        if (length == 0)
            return Refusal{phrase("Names", "A name must be valid Unicode text.")};
        if (utf8::breaksLine(code))
            return Refusal{phrase(
                "Names", "A name cannot hold control characters, such as a tab or a line break.")};
        units += code > 0xFFFF ? 2 : 1;
        utf8.remove_prefix(length);
    }
    if (units > longestName)
        return Refusal{pluralPhrase("Names", "A name can be at most %n character(s) long.")
                           .counting(longestName)};
    return std::nullopt;
}

} // namespace gameverse
