#include "match/PlayerName.h"

#include <array>
#include <bit>

namespace gameverse {
namespace {

/// Takes the first character off the text. Nothing if the bytes there are not UTF-8.
std::optional<char32_t> takeCharacter(std::string_view &text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const auto leadingOnes = static_cast<std::size_t>(std::countl_one(lead));
    const std::size_t length = leadingOnes == 0 ? 1 : leadingOnes;
    if (leadingOnes == 1 || length > 4 || length > text.size())
        return std::nullopt;

    char32_t character = lead & (0x7FU >> leadingOnes);
    for (const char byte : text.substr(1, length - 1)) {
        const auto bits = static_cast<unsigned char>(byte);
        if (std::countl_one(bits) != 1)
            return std::nullopt;
        character = (character << 6U) | (bits & 0x3FU);
    }
    text.remove_prefix(length);

    constexpr std::array<char32_t, 5> leastOfLength{0, 0, 0x80, 0x800, 0x10000};
    const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < leastOfLength[length] || character > 0x10FFFF || isSurrogate)
        return std::nullopt;
    return character;
}

bool isControl(char32_t character)
{
    const bool breaksLine = character == 0x2028 || character == 0x2029;
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) || breaksLine;
}

} // namespace

std::optional<Refusal> checkPlayerName(std::string_view utf8)
{
    if (utf8.empty())
        return Refusal{phrase("Names", "A name cannot be empty.")};
    int units = 0;
    while (!utf8.empty()) {
        const auto character = takeCharacter(utf8);
        if (!character)
            return Refusal{phrase("Names", "A name must be valid Unicode text.")};
        if (isControl(*character))
            return Refusal{phrase(
                "Names", "A name cannot hold control characters, such as a tab or a line break.")};
        units += *character > 0xFFFF ? 2 : 1;
    }
    if (units > longestName)
        return Refusal{
            phrase("Names", "A name can be at most %1 characters long.").with(longestName)};
    return std::nullopt;
}

} // namespace gameverse
