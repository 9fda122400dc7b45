#include "formats/Unicode.h"

#include "core/Text.h"
#include "core/Utf8.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

using namespace utf8;

Character firstOfWindows1252(std::string_view bytes)
{
    // Elsewhere it is Latin-1, whose bytes are their own code points.
    constexpr std::u32string_view from0x80 = U"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    static_assert(from0x80.size() == 0x20);
    const auto byte = static_cast<unsigned char>(bytes.front());
    return {byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80U] : byte, 1};
}

void append(std::string &text, char32_t code)
{
    const std::size_t length = lengthInUtf8(code);
    const char32_t leadBits = length == 1 ? 0 : 0xFF00U >> length;
    text += static_cast<char>(leadBits | (code >> (6 * (length - 1))));
    for (std::size_t left = length - 1; left > 0; --left)
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
}

} // namespace

bool isAscii(std::string_view bytes)
{
    return std::ranges::all_of(bytes,
                               [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

bool isUtf8(std::string_view bytes)
{
    while (!bytes.empty()) {
        const std::size_t length = firstOfUtf8(bytes).length;
        if (length == 0)
            return false;
        bytes.remove_prefix(length);
    }
    return true;
}

std::optional<std::string> fromUtf16(std::string_view bytes)
{
    const bool isBigEndian = bytes.starts_with("\xFE\xFF");
    if (!isBigEndian && !bytes.starts_with("\xFF\xFE"))
        return std::nullopt;
    const auto unitAt = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size())
            return 0;
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return isBigEndian ? (first << 8U) | second : (second << 8U) | first;
    };

    std::string text;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if ((code & 0xFC00U) == 0xD800 && (unitAt(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
        }
        append(text, isSurrogate(code) ? replacementCharacter : code);
    }
    return text;
}

std::string asUtf8(std::string_view bytes)
{
    // Some programs leave out the mark, but no other encoding opens with half a zero.
    if (bytes.size() > 1 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return asUtf8((bytes[0] == '\0' ? "\xFE\xFF" : "\xFF\xFE") + std::string(bytes));
    if (auto converted = fromUtf16(bytes))
        return std::move(*converted);
    const bool isMarked = bytes.starts_with(byteOrderMark);
    bytes.remove_prefix(isMarked ? byteOrderMark.size() : 0);
    if (isUtf8(bytes))
        return std::string(bytes);
    std::string text;
    while (!bytes.empty()) {
        // After the mark, a stray byte must not spoil the characters that are sound.
        Character character = isMarked ? firstOfUtf8(bytes) : Character();
        if (character.length == 0)
            character = firstOfWindows1252(bytes);
        append(text, character.code);
        bytes.remove_prefix(character.length);
    }
    return text;
}

std::string onOneLine(std::string_view text)
{
    constexpr std::u32string_view spaces = U" \u00A0\u202F\u200B\uFEFF";
    std::string line;
    while (!text.empty()) {
        const auto [code, length] = firstOfUtf8(text);
        if (!breaksLine(code) && spaces.find(code) == std::u32string_view::npos)
            line += text.substr(0, length);
        else if (!line.empty() && line.back() != ' ')
            line += ' ';
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return std::string(trimmed(line));
}

std::size_t countOfCharacters(std::string_view text)
{
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
}

std::string plainText(std::string_view bytes)
{
    const auto firstOf = isUtf8(bytes) ? firstOfUtf8 : firstOfWindows1252;
    std::string text;
    for (bytes = trimmed(bytes); !bytes.empty();) {
        const Character character = firstOf(bytes);
        if (text.size() + lengthInUtf8(character.code) > longestText)
            break;
        append(text, breaksLine(character.code) ? U' ' : character.code);
        bytes.remove_prefix(character.length);
    }
    return std::string(trimmed(text));
}

std::string escaped(std::string_view text, char closingSign)
{
    std::string result;
    for (const char byte : text) {
        if (byte == '\\' || byte == closingSign)
            result += '\\';
        result += byte;
    }
    return result;
}

} // namespace gameverse::formats
