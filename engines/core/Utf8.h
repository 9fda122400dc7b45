// The characters of UTF-8 text.
#pragma once

#include <bit>
#include <string_view>

namespace gameverse::utf8 {

struct Character {
    char32_t code = 0;
    std::size_t length = 0; ///< Nought where the bytes are not a character.
};

constexpr bool isSurrogate(char32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

constexpr bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Any control character does.
constexpr bool breaksLine(char32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

constexpr std::size_t lengthInUtf8(char32_t code)
{
    if (code < 0x800)
        return code < 0x80 ? 1 : 2;
    return code < 0x10000 ? 3 : 4;
}

/// The bytes must not be empty.
constexpr Character firstOfUtf8(std::string_view bytes)
{
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead < 0x80)
        return {lead, 1};
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > bytes.size())
        return {};
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        if (!continuesCharacter(byte))
            return {};
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    if (lengthInUtf8(code) != length || isSurrogate(code) || code > 0x10FFFF)
        return {};
    return {code, length};
}

} // namespace gameverse::utf8
