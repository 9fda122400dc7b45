#include "core/Text.h"

#include "core/Utf8.h"

#include <algorithm>

namespace gameverse {
namespace {

constexpr std::string_view spaces = " \t\r\n\v\f";

bool isControl(char byte)
{
    return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    const auto first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lowerCased(std::string_view text)
{
    std::string result(text);
    for (char &letter : result) {
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::vector<std::string> splitIntoWords(std::string_view text)
{
    std::vector<std::string> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text)) {
        const auto length = std::min(text.find_first_of(spaces), text.size());
        words.emplace_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return words;
}

std::string joined(const std::vector<std::string> &parts, std::string_view separator)
{
    std::string result;
    for (const std::string &part : parts) {
        if (&part != &parts.front())
            result += separator;
        result += part;
    }
    return result;
}

std::string excerptOf(std::string_view text)
{
    constexpr std::size_t longest = 40;
    auto length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && utf8::continuesCharacter(text[length]))
        --length;
    std::string excerpt(text.substr(0, length));
    std::ranges::replace_if(excerpt, isControl, '?');
    return length < text.size() ? excerpt + "..." : excerpt;
}

} // namespace gameverse
