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
        Comment, ///< Or any other remark, such as a NAG.
        UnclosedComment,
        OpenVariation,
        CloseVariation,
        MoveNumber,
        Word, ///< Perhaps a move or a result.
    };

    Kind kind = Kind::End;
    std::size_t offset = 0;
    std::string_view text;  ///< A tag's name, a move number's digits, or a word.
    std::string_view value; ///< A tag's, with its escapes.
};

class TaggedTokens {
public:
    explicit TaggedTokens(std::string_view text) : m_text(text) {}

    Token next();
    /// The last token comes again.
    void putBack(const Token &token) { m_at = token.offset; }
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

    Token taken(Token::Kind kind, std::size_t end);
    Token comment();
    Token bracketed();
    Token quotedTag(std::string_view name, std::size_t quote);
    Token word();

    std::string_view m_text;
    std::size_t m_at = 0;
};

/// A tag's value, as plainText().
std::string unescapedTag(std::string_view value);

/// A word as plainText() without its padding, and with ASCII for figurines and typographic signs.
std::string plainWord(std::string_view word);

} // namespace gameverse::formats
