// Splits PGN or PDN into games, each with the tags that matter and the words of its main line.
#pragma once

#include "formats/MainLine.h"
#include "formats/TaggedTokens.h"

namespace gameverse::formats {

struct Tag {
    std::string value; ///< Empty when the tag is absent or says "?".
    std::size_t offset = 0;
};

struct TaggedGame {
    std::size_t offset = 0;
    Tag event, date, white, black, result, fen, variant, gameType;
    std::vector<WrittenMove> moves; ///< Up to a null move.
    Result closingResult = Result::Ongoing;
    Message notice;
    std::optional<Fault> fault;

    /// All but its moves.
    FiledGame filedAs(std::string_view gameKey, std::string_view variantKey, Side whiteSide) const;
    std::size_t setupOffset() const { return fen.value.empty() ? offset : fen.offset; }
    Fault unsupportedVariant() const;
};

class TaggedGames {
public:
    static constexpr int deepestNesting = 1000;

    TaggedGames(std::string_view text, FileFormat format) : m_tokens(text), m_format(format) {}

    std::optional<TaggedGame> next();
    bool isNestedTooDeeply() const { return m_open.depth > deepestNesting; }
    bool hasAnnotations() const { return m_hasAnnotations; }

private:
    /// The game that is being read.
    struct OpenGame {
        std::optional<TaggedGame> game;
        std::string_view firstTag;
        bool hasMoveText = false;
        int moveNumber = 0;
        int depth = 0;
        std::size_t variationOffset = 0;
    };

    // These answer whether the game goes on.
    bool take(const Token &token);
    bool takeTag(const Token &token);
    bool takeWord(const Token &token);

    void takeVariation(const Token &token);
    void takeMove(std::string move, std::size_t offset);
    TaggedGame &gameAt(std::size_t offset);
    void fail(std::size_t offset, Message cause);

    TaggedTokens m_tokens;
    FileFormat m_format;
    OpenGame m_open;
    bool m_hasAnnotations = false;
};

} // namespace gameverse::formats
