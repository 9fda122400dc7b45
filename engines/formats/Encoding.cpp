#include "formats/Encoding.h"

#include "core/Text.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <map>

#include <iconv.h>

namespace gameverse {
namespace {

using formats::byteOrderMark;

constexpr std::string_view replacementCharacter = "\xEF\xBF\xBD";

// Files use more characters than these names allow, and iconv's own Shift_JIS has a yen sign in
// place of the backslash.
std::string iconvNameOf(std::string_view encoding)
{
    static const std::map<std::string_view, std::string_view> supersets{
        {"iso-8859-1", "Windows-1252"},
        {"shift_jis", "CP932"},
        {"shift-jis", "CP932"},
        {"sjis", "CP932"},
        {"gb2312", "GB18030"},
        {"gbk", "GB18030"},
        {"euc-kr", "CP949"},
        {"big5", "CP950"}};
    const auto found = supersets.find(lowerCased(encoding));
    return std::string(found == supersets.end() ? encoding : found->second);
}

std::optional<DecodedText> converted(std::string_view bytes, std::string_view from,
                                     std::string_view to)
{
    iconv_t converter = iconv_open(iconvNameOf(to).c_str(), iconvNameOf(from).c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;
    DecodedText result{.decoding = {std::string(from)}};
    result.text.reserve(bytes.size());
    char *input = const_cast<char *>(bytes.data()); // iconv only reads it.
    std::array<char, 4096> buffer{};
    std::size_t left = bytes.size();
    // A last call without input brings out what the converter has held back.
    for (bool isLast = false; !isLast;) {
        isLast = left == 0;
        char *output = buffer.data();
        std::size_t room = buffer.size();
        const bool isStuck =
            iconv(converter, isLast ? nullptr : &input, &left, &output, &room) == SIZE_MAX
            && errno != E2BIG;
        result.text.append(buffer.data(), output);
        if (isStuck && left > 0) {
            result.text += replacementCharacter;
            result.decoding.isDamaged = true;
            ++input;
            --left;
        }
    }
    iconv_close(converter);
    return result;
}

} // namespace

std::vector<Encoding> commonEncodings()
{
    return {{"Windows-1252", phrase("Files", "Western European")},
            {"Windows-1250", phrase("Files", "Central European")},
            {"Windows-1251", phrase("Files", "Cyrillic")},
            {"Windows-1256", phrase("Files", "Arabic")},
            {"Windows-1253", phrase("Files", "Greek")},
            {"Windows-1254", phrase("Files", "Turkish")},
            {"Windows-1255", phrase("Files", "Hebrew")},
            {"Windows-1257", phrase("Files", "Baltic")},
            {"Shift_JIS", phrase("Files", "Japanese")},
            {"GB18030", phrase("Files", "Simplified Chinese")},
            {"Big5", phrase("Files", "Traditional Chinese")},
            {"EUC-KR", phrase("Files", "Korean")},
            {"UTF-8", phrase("Files", "Unicode")}};
}

Message Decoding::notice() const
{
    if (isAssumed && !isDamaged && encoding == "UTF-8")
        return phrase(
            "Files",
            "The file fits both UTF-8 and the encoding that it names. It was read as UTF-8.");
    if (isAssumed)
        return phrase("Files", "The file does not name its encoding, and was read as %1.")
            .with(encoding);
    if (isDamaged)
        return phrase("Files", "Some characters do not fit the encoding %1, and were replaced.")
            .with(encoding);
    return {};
}

std::optional<DecodedText> decodedAs(std::string_view bytes, std::string_view encoding)
{
    // To iconv, an empty name is the locale's encoding, and a slash begins its options.
    const auto isInName = [](char byte) { return byte >= '-' && byte <= 'z' && byte != '/'; };
    if (encoding.empty() || !std::ranges::all_of(encoding, isInName))
        return std::nullopt;
    std::optional<DecodedText> decoded = converted(bytes, encoding, "UTF-8");
    if (decoded && decoded->text.starts_with(byteOrderMark))
        decoded->text.erase(0, byteOrderMark.size());
    return decoded;
}

std::variant<DecodedText, Refusal> decodedFile(std::string_view bytes, std::string_view chosen)
{
    const bool isUtf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    const std::string_view unicode = isUtf16 ? "UTF-16" : "UTF-8";
    std::optional<DecodedText> decoded = decodedAs(bytes, chosen.empty() ? unicode : chosen);
    if (!decoded)
        return Refusal{
            phrase("Files", "There is no encoding called \"%1\".").with(excerptOf(chosen))};
    if (decoded->text.substr(0, 2).find('\0') != std::string::npos)
        return Refusal{phrase("Files",
                              "The file is not text, or is UTF-16 without a byte-order mark. Save "
                              "it as UTF-8.")};
    if (decoded->decoding.isDamaged && chosen.empty() && !isUtf16
        && !bytes.starts_with(byteOrderMark)) {
        decoded = decodedAs(bytes, "Windows-1252");
        decoded.value().decoding.isAssumed = true;
    }
    return std::move(*decoded);
}

std::optional<std::string> encodedAs(std::string_view text, std::string_view encoding)
{
    std::optional<DecodedText> bytes = converted(text, "UTF-8", encoding);
    if (!bytes || bytes->decoding.isDamaged)
        return std::nullopt;
    return std::move(bytes->text);
}

} // namespace gameverse
