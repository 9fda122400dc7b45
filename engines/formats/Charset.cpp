#include "formats/Charset.h"

#include "core/Text.h"
#include "formats/Transcoding.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <utility>

namespace gameverse::formats {

// Each is read as its widest relative, since files often use more than they declare.
std::optional<Charset> Charset::named(std::string_view name)
{
    std::string key = lowerCased(name);
    std::erase_if(key, [](char byte) { return byte == '-' || byte == '_' || byte == ' '; });
    const auto isOneOf = [&key](std::initializer_list<std::string_view> keys) {
        return std::ranges::count(keys, key) > 0;
    };
    if (isOneOf({"utf8", "iso88591", "latin1", "windows1252", "cp1252"}))
        return Charset();
    if (isOneOf({"shiftjis", "sjis", "xsjis", "cp932", "ms932", "windows31j"}))
        return Charset("CP932", Pairs::ShiftJis);
    if (isOneOf({"gb2312", "gbk", "gb18030", "cp936", "euccn"}))
        return Charset("GB18030", Pairs::AnyHighByte);
    if (isOneOf({"big5", "cp950"}))
        return Charset("CP950", Pairs::AnyHighByte);
    if (isOneOf({"euckr", "cp949", "ksc56011987"}))
        return Charset("CP949", Pairs::None);
    if (key == "eucjp")
        return Charset("EUC-JP", Pairs::None);
    if (key == "koi8r")
        return Charset("KOI8-R", Pairs::None);
    for (const auto &[family, iconvFamily] :
         {std::pair<std::string_view, std::string>{"iso8859", "ISO-8859-"},
          {"windows125", "CP125"},
          {"cp125", "CP125"}}) {
        if (key.starts_with(family) && wholeNumber<std::uint8_t>(key.substr(family.size())))
            return Charset(iconvFamily + key.substr(family.size()), Pairs::None);
    }
    return std::nullopt;
}

// Chinese comes as runs of pairs of high bytes, where a European name has one here and there.
Charset Charset::guessedFrom(std::string_view bytes)
{
    std::size_t run = 0;
    std::size_t longestRun = 0;
    for (const char byte : bytes) {
        if (static_cast<unsigned char>(byte) > 0xA0)
            longestRun = std::max(longestRun, ++run);
        else if (std::exchange(run, 0) % 2 != 0)
            return {};
    }
    return longestRun >= 4 && !isUtf8(bytes) ? *named("GB2312") : Charset();
}

bool Charset::opensPair(char byte) const
{
    const auto code = static_cast<unsigned char>(byte);
    const bool isHalfWidthKana = m_pairs == Pairs::ShiftJis && code >= 0xA0 && code < 0xE0;
    return m_pairs != Pairs::None && code > 0x80 && !isHalfWidthKana;
}

std::string Charset::decoded(std::string_view bytes) const
{
    if (m_iconvName.empty() || isAscii(bytes))
        return std::string(bytes);
    bytes = bytes.substr(0, 8 * longestText);
    if (auto text = transcodedToUtf8(std::string(bytes), m_iconvName))
        return std::move(*text);

    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += opensPair(bytes[at]) ? 2U : 1U)
        text += isAscii(bytes.substr(at, 1)) ? bytes.substr(at, 1) : unknownCharacter;
    return text;
}

} // namespace gameverse::formats
