// The tokenizer of PGN and PDN. It takes what real files hold, which is more than either allows.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gameverse::formats {

struct Token {
    enum class Kind : std::uint8_t {
        End,
        Tag,
        UnclosedTag,
        Comment,
        Glyph,
        Setup, ///< PDN's /FEN "..."/.
        UnclosedComment,
        OpenVariation,
        CloseVariation,
        MoveNumber,
        Word, ///< Perhaps a move or a result.
    };

    Kind kind = Kind::End;
    std::size_t offset = 0;
    std::string_view text;  ///< A tag's name, the digits of a number, a comment's body or a word.
    std::string_view value; ///< A tag's or a setup's, with its escapes.
};

class Tokens {
public:
    Tokens(std::string_view text, std::size_t offset) : m_text(text), m_at(offset) {}

    Token next();
    std::size_t offset() const { return m_at; }
    void goTo(std::size_t offset) { m_at = offset; }
    /// To the end of the line, or to a tag that comes before it.
    void skipProse();

private:
    char at(std::size_t offset) const { return offset < m_text.size() ? m_text[offset] : '\n'; }
    template <class Test>
    std::size_t endOfRun(std::size_t from, Test belongs) const;
    std::size_t lengthOfSpaceAt(std::size_t offset) const;
    bool beginsLine(std::size_t offset) const;
    bool opensTag(std::size_t offset) const;
    bool opensGame(std::size_t offset) const;
    std::size_t endOfPaddedMove(std::size_t from) const;
    std::size_t endOfPromotion(std::size_t from) const;

    /// Its text leaves out a sign of that length at its start.
    Token taken(Token::Kind kind, std::size_t end, std::size_t sign = 0);
    Token comment();
    Token bracketed();
    Token quotedTag(std::string_view name, std::size_t quote);
    Token slashed();
    Token word();

    std::string_view m_text;
    std::size_t m_at;
};

/// A tag's value, on one line.
std::string unescapedTag(std::string_view value);

} // namespace gameverse::formats
