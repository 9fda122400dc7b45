#include "formats/packs/Entities.h"

#include "core/Text.h"
#include "core/Utf8.h"
#include "formats/Encoding.h"

#include <cstdint>
#include <map>

namespace gameverse::formats {
namespace {

using Names = std::map<std::string, std::uint32_t, std::less<>>;

Names makeNames()
{
    Names names{{"apos", 0x27},     {"quot", 0x22},     {"amp", 0x26},     {"lt", 0x3C},
                {"gt", 0x3E},       {"OElig", 0x152},   {"oelig", 0x153},  {"Scaron", 0x160},
                {"scaron", 0x161},  {"Yuml", 0x178},    {"fnof", 0x192},   {"circ", 0x2C6},
                {"tilde", 0x2DC},   {"ensp", 0x2002},   {"emsp", 0x2003},  {"thinsp", 0x2009},
                {"zwnj", 0x200C},   {"zwj", 0x200D},    {"lrm", 0x200E},   {"rlm", 0x200F},
                {"ndash", 0x2013},  {"mdash", 0x2014},  {"lsquo", 0x2018}, {"rsquo", 0x2019},
                {"sbquo", 0x201A},  {"ldquo", 0x201C},  {"rdquo", 0x201D}, {"bdquo", 0x201E},
                {"dagger", 0x2020}, {"Dagger", 0x2021}, {"bull", 0x2022},  {"hellip", 0x2026},
                {"permil", 0x2030}, {"prime", 0x2032},  {"Prime", 0x2033}, {"lsaquo", 0x2039},
                {"rsaquo", 0x203A}, {"frasl", 0x2044},  {"euro", 0x20AC},  {"trade", 0x2122},
                {"larr", 0x2190},   {"uarr", 0x2191},   {"rarr", 0x2192},  {"darr", 0x2193},
                {"harr", 0x2194},   {"sum", 0x2211},    {"minus", 0x2212}, {"radic", 0x221A},
                {"infin", 0x221E},  {"cap", 0x2229},    {"cup", 0x222A},   {"int", 0x222B},
                {"asymp", 0x2248},  {"ne", 0x2260},     {"equiv", 0x2261}, {"le", 0x2264},
                {"ge", 0x2265},     {"spades", 0x2660}, {"clubs", 0x2663}, {"hearts", 0x2665},
                {"diams", 0x2666}};
    // A dash stands for a character that has no name.
    const auto addRun = [&](std::uint32_t code, std::string_view run) {
        for (const std::string &name : splitIntoWords(run))
            names[name] = code++;
    };
    addRun(0xA0,
           "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr "
           "deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 "
           "frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute "
           "Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml "
           "times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc "
           "atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml "
           "eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml "
           "yacute thorn yuml ");
    addRun(0x391,
           "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron "
           "Pi Rho - Sigma Tau Upsilon Phi Chi Psi Omega - - - - - - - alpha beta gamma delta "
           "epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau "
           "upsilon phi chi psi omega ");
    names.erase("-");
    return names;
}

/// Of what stands between the ampersand and the semicolon. Nought if it names none.
std::uint32_t codeOf(std::string_view reference)
{
    static const Names names = makeNames();
    if (!reference.starts_with('#')) {
        const auto found = names.find(reference);
        return found == names.end() ? 0 : found->second;
    }
    const bool isHex = reference.starts_with("#x") || reference.starts_with("#X");
    reference.remove_prefix(isHex ? 2 : 1);
    const char *const last = reference.data() + reference.size();
    std::uint32_t code = 0;
    const bool isWhole = std::from_chars(reference.data(), last, code, isHex ? 16 : 10).ptr == last;
    return isWhole && code <= 0x10FFFF && !utf8::isSurrogate(code) ? code : 0;
}

std::string characterOf(std::uint32_t code)
{
    // HTML takes these numbers, which are control characters in Unicode, from Windows-1252.
    if (code >= 0x80 && code < 0xA0)
        return decodedAs(std::string(1, static_cast<char>(code)), "Windows-1252").value().text;
    const std::size_t length = utf8::lengthInUtf8(code);
    std::string bytes(length, '\0');
    for (std::size_t at = length - 1; at > 0; --at, code >>= 6U)
        bytes[at] = static_cast<char>(0x80U | (code & 0x3FU));
    bytes[0] = static_cast<char>((length == 1 ? 0 : 0xFF00U >> length) | code);
    return bytes;
}

} // namespace

std::string withEntitiesDecoded(std::string_view text)
{
    constexpr std::size_t longestReference = 10;
    std::string decoded;
    for (std::size_t at = 0; (at = text.find('&')) != std::string_view::npos;) {
        decoded += text.substr(0, at);
        text.remove_prefix(at + 1);
        const std::size_t end = text.substr(0, longestReference).find(';');
        const std::uint32_t code = end == std::string_view::npos ? 0 : codeOf(text.substr(0, end));
        decoded += code == 0 ? "&" : characterOf(code);
        text.remove_prefix(code == 0 ? 0 : end + 1);
    }
    return decoded += text;
}

} // namespace gameverse::formats
