// Kinds of character, and text that is safe to show. All text here is UTF-8.
#pragma once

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
bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words);

/// With one space for each run of spaces and control characters, and none at its ends.
std::string onOneLine(std::string_view text);
/// The same, and no longer than longestText.
std::string shortLine(std::string_view text);
/// The same, and short enough for a message.
std::string excerptOfText(std::string_view text);
/// With \n for every line end, a space for any other control character, and no blank at its ends.
std::string inLines(std::string_view text);
std::size_t countOfCharacters(std::string_view text);

/// With a backslash before each backslash, and before each sign that would close the text.
std::string escaped(std::string_view text, char closingSign);

} // namespace gameverse::formats
