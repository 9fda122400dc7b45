// From the bytes of a file to text that is safe to show.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gameverse::formats {

inline constexpr std::size_t longestText = 255; ///< In bytes.
inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

constexpr bool isCapital(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

constexpr bool isLetter(char byte)
{
    return isCapital(byte) || (byte >= 'a' && byte <= 'z');
}

constexpr bool isLetterOrDigit(char byte)
{
    return isLetter(byte) || isDigit(byte);
}

constexpr bool isLineEnd(char byte)
{
    return byte == '\n' || byte == '\r';
}

/// Control characters count, such as the Ctrl+Z that ends a file from DOS.
constexpr bool isBlank(char byte)
{
    return static_cast<unsigned char>(byte) <= ' ';
}

bool isAscii(std::string_view bytes);
bool isUtf8(std::string_view bytes);

/// In UTF-8. None unless the bytes open with the byte-order mark of UTF-16.
std::optional<std::string> fromUtf16(std::string_view bytes);

/// A whole file as UTF-8 without a byte-order mark. It may be in UTF-16, UTF-8 or Windows-1252.
std::string asUtf8(std::string_view bytes);

/// Valid UTF-8 with one space for each run of spaces and control characters, and none at its ends.
std::string onOneLine(std::string_view text);
std::size_t countOfCharacters(std::string_view text);

/// UTF-8, or failing that Windows-1252, as one trimmed line of UTF-8 that has no control
/// characters and is no longer than longestText.
std::string plainText(std::string_view bytes);

/// With a backslash before each backslash, and before each sign that would close the text.
std::string escaped(std::string_view text, char closingSign);

} // namespace gameverse::formats
