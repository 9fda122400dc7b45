#include "formats/Unicode.h"

#include "core/Text.h"
#include "core/Utf8.h"

#include <algorithm>

namespace gameverse::formats {

using namespace utf8;

namespace {

bool isPrintableAscii(std::string_view bytes)
{
    return std::ranges::all_of(bytes, [](char byte) { return byte >= ' ' && byte <= '~'; });
}

} // namespace

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

bool isAscii(std::string_view bytes)
{
    return std::ranges::all_of(bytes,
                               [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

std::string onOneLine(std::string_view text)
{
    if (isPrintableAscii(text) && text.find("  ") == std::string_view::npos)
        return std::string(trimmed(text));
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

std::string shortLine(std::string_view text)
{
    std::string line = onOneLine(text);
    std::size_t length = std::min(line.size(), longestText);
    while (continuesCharacter(line[length]))
        --length;
    return std::string(trimmed(line.substr(0, length)));
}

std::string excerptOfText(std::string_view text)
{
    return excerptOf(onOneLine(text.substr(0, longestText)));
}

std::string inLines(std::string_view text)
{
    if (isPrintableAscii(text))
        return std::string(trimmed(text));
    std::string lines;
    lines.reserve(text.size());
    while (!text.empty()) {
        const auto [code, length] = firstOfUtf8(text);
        if (!breaksLine(code))
            lines += text.substr(0, length);
        else if (!text.starts_with("\r\n"))
            lines += isLineEnd(text.front()) ? '\n' : ' ';
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return std::string(trimmed(lines));
}

std::size_t countOfCharacters(std::string_view text)
{
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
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
