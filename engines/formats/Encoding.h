// Between the bytes of a file and UTF-8 text, by iconv.
#pragma once

#include "core/Message.h"

#include <string_view>
#include <variant>

namespace gameverse {

struct Encoding {
    std::string_view name; ///< iconv's.
    Message script;
};

/// Those that the window offers. The console takes any name that iconv knows.
std::vector<Encoding> commonEncodings();

/// How a file's bytes were read.
struct Decoding {
    std::string encoding = "UTF-8";
    bool isAssumed = false; ///< The file is not Unicode, and neither it nor the player named one.
    bool isDamaged = false; ///< Bytes that the encoding lacks became U+FFFD.

    /// The player is then told, and may choose another encoding.
    bool isInDoubt() const { return isAssumed || isDamaged; }
    /// Empty unless it is in doubt.
    Message notice() const;
};

struct DecodedText {
    std::string text; ///< Without a byte-order mark.
    Decoding decoding;
};

/// None if iconv does not know the name.
std::optional<DecodedText> decodedAs(std::string_view bytes, std::string_view encoding);

/// In the chosen encoding. With none chosen it is Unicode, or is assumed to be Windows-1252.
std::variant<DecodedText, Refusal> decodedFile(std::string_view bytes, std::string_view chosen);

/// None if the encoding lacks one of the text's characters.
std::optional<std::string> encodedAs(std::string_view text, std::string_view encoding);

} // namespace gameverse
