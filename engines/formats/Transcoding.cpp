#include "formats/Transcoding.h"

#ifdef _WIN32
#include "core/Text.h"

#include <map>

#include <windows.h>
#else
#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>
#endif

namespace gameverse::formats {

#ifdef _WIN32

namespace {

std::optional<UINT> codePageOf(std::string_view iconvName)
{
    static const std::map<std::string_view, UINT> named{
        {"GB18030", 54936}, {"EUC-JP", 20932}, {"KOI8-R", 20866}};
    if (named.contains(iconvName))
        return named.at(iconvName);
    if (iconvName.starts_with("CP"))
        return wholeNumber<UINT>(iconvName.substr(2));
    const auto isoPart = wholeNumber<UINT>(iconvName.substr(iconvName.rfind('-') + 1));
    return isoPart ? std::optional(28590 + *isoPart) : std::nullopt;
}

} // namespace

std::optional<std::string> transcodedToUtf8(std::string bytes, const std::string &iconvName)
{
    const std::optional<UINT> page = codePageOf(iconvName);
    if (!page || IsValidCodePage(*page) == FALSE)
        return std::nullopt;
    // A byte gives one UTF-16 unit at most, and each of those three bytes of UTF-8.
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    const int units = MultiByteToWideChar(*page, 0, bytes.data(), size, wide.data(), size);
    std::string text(3 * bytes.size(), '\0');
    text.resize(static_cast<std::size_t>(WideCharToMultiByte(
        CP_UTF8, 0, wide.data(), units, text.data(), 3 * size, nullptr, nullptr)));
    return text;
}

#else

std::optional<std::string> transcodedToUtf8(std::string bytes, const std::string &iconvName)
{
    iconv_t converter = iconv_open("UTF-8", iconvName.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    std::string text;
    char *input = bytes.data();
    for (std::size_t left = bytes.size(); left > 0;) {
        std::array<char, 256> buffer{};
        char *output = buffer.data();
        std::size_t room = buffer.size();
        const bool isStuck =
            iconv(converter, &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG;
        text.append(buffer.data(), output);
        if (isStuck && left > 0) {
            text += unknownCharacter;
            ++input;
            --left;
        }
    }
    iconv_close(converter);
    return text;
}

#endif

} // namespace gameverse::formats
