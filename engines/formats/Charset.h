// The encodings from before Unicode that SGF files come in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gameverse::formats {

/// By default UTF-8, with Windows-1252 for a text that is not.
class Charset {
public:
    Charset() = default;

    /// None for a name that is not known.
    static std::optional<Charset> named(std::string_view name);
    /// For text that does not say: GB2312 if it has the look of that, and else the default.
    static Charset guessedFrom(std::string_view bytes);

    /// The next byte then belongs to the same character, even if it is that of '\\' or ']'.
    bool opensPair(char byte) const;

    /// The beginning of the text, in a form that plainText() takes.
    std::string decoded(std::string_view bytes) const;

private:
    enum class Pairs : std::uint8_t { None, ShiftJis, AnyHighByte };

    Charset(std::string iconvName, Pairs pairs) : m_iconvName(std::move(iconvName)), m_pairs(pairs)
    {}

    std::string m_iconvName;
    Pairs m_pairs = Pairs::None;
};

} // namespace gameverse::formats
