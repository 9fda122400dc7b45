#include "formats/tagged/Splitter.h"

#include "formats/Unicode.h"
#include "formats/tagged/Annotations.h"
#include "formats/tagged/MoveText.h"
#include "formats/tagged/Tags.h"
#include "formats/tagged/Tokens.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using Kind = Token::Kind;

bool isNullMove(std::string_view word)
{
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

struct WordParts {
    std::string_view move;
    std::string_view signs;
};

/// "12...Nf3!?" is "Nf3" and "!?". A bare move number and "e.p." are nothing.
WordParts partsOf(std::string_view word)
{
    if (const auto dots = word.find("...");
        dots <= 3 && std::ranges::all_of(word.substr(0, dots), isDigit))
        word.remove_prefix(dots + 3);
    if (isNullMove(word))
        return {word, {}};
    if (word == "inf")
        return {{}, "∞"};
    std::string_view move = word;
    while (!move.empty() && !isLetterOrDigit(move.back()))
        move.remove_suffix(1);
    if (move == "N" || move == "TN" || move == "(N")
        return {{}, word.substr(word.find_first_of("TN"))};
    const std::string_view signs = word.substr(move.size());
    if (move.ends_with("e.p") || move == "ep")
        move.remove_suffix(std::min<std::size_t>(3, move.size()));
    return {move.size() <= 3 && std::ranges::all_of(move, isDigit) ? "" : move, signs};
}

/// Outside a game, this tells one that has no tags from a title or a signature.
bool opensGame(std::string_view move, bool isNumbered)
{
    if (isNumbered)
        return std::ranges::any_of(move, isDigit) || move.starts_with("O-O");
    return move.size() <= 5 && isDigit(move.back())
        && move.find_first_of("-abcdefgh") != std::string_view::npos
        && move.find_first_not_of("Nabcdefgh-0123456789") == std::string_view::npos;
}

class Splitter {
public:
    Splitter(std::string_view text, FileFormat format, std::size_t offset)
        : m_tokens(text, offset)
        , m_format(format)
        , m_game{.file = text}
    {}

    std::optional<WrittenGame> next()
    {
        if (!findGame())
            return std::nullopt;
        Token token = m_tokens.next();
        while (take(token))
            token = m_tokens.next();
        if (!m_game.closingResult.empty())
            takeAfterword();
        m_moves.finish(token.offset);
        return std::move(m_game);
    }

    std::size_t offset() const { return m_tokens.offset(); }

private:
    /// Stops before the game's first token.
    bool findGame()
    {
        const std::size_t begin = m_tokens.offset();
        constexpr std::size_t nowhere = std::string_view::npos;
        std::size_t number = nowhere;
        int depth = 0;
        for (Token token = m_tokens.next(); token.kind != Kind::End; token = m_tokens.next()) {
            if (token.kind == Kind::Tag || token.kind == Kind::UnclosedTag
                || token.kind == Kind::UnclosedComment || token.kind == Kind::Setup)
                return beginAt(begin, token.offset);
            if (token.kind == Kind::OpenVariation || token.kind == Kind::CloseVariation)
                depth = std::max(0, depth + (token.kind == Kind::OpenVariation ? 1 : -1));
            if (token.kind == Kind::MoveNumber && depth == 0 && !token.text.empty())
                number = token.offset;
            if (token.kind != Kind::Word || depth > 0)
                continue;
            const std::string word = plainWord(token.text);
            const std::string_view move = partsOf(word).move;
            if (move.empty() || isResultWord(word, m_format))
                continue;
            if (opensGame(move, number != nowhere))
                return beginAt(begin, std::min(number, token.offset));
            number = nowhere;
            m_tokens.skipProse();
        }
        return false;
    }

    bool beginAt(std::size_t preface, std::size_t offset)
    {
        const std::string text = asRemark(m_game.file.substr(preface, offset - preface));
        if (std::ranges::any_of(text, isLetter) || !isAscii(text))
            m_game.comment = text;
        m_game.offset = offset;
        m_tokens.goTo(offset);
        return true;
    }

    // This and the next two answer whether the game goes on.
    bool take(const Token &token)
    {
        switch (token.kind) {
        case Kind::End:
            return false;
        case Kind::Tag:
        case Kind::UnclosedTag:
            return takeTag(token);
        case Kind::UnclosedComment:
            m_moves.fail(token.offset, phrase("Files", "A comment is not closed."));
            return false;
        case Kind::Comment:
            m_moves.takeComment(token.text);
            return true;
        case Kind::Glyph:
            if (const auto glyph = wholeNumber<std::uint8_t>(token.text))
                m_moves.notes().glyphs.push_back(*glyph);
            return true;
        case Kind::Word:
            return !repeatsResultTag(token) && takeWord(token);
        case Kind::MoveNumber:
            if (!token.text.empty())
                m_moves.takeNumber(wholeNumber<std::uint16_t>(token.text).value_or(0));
            break;
        case Kind::Setup:
            m_moves.takeMove(TreeNode::Kind::Setup, onOneLine(token.value), token.offset);
            break;
        case Kind::OpenVariation:
            m_moves.openVariation(token.offset);
            break;
        case Kind::CloseVariation:
            m_moves.closeVariation(token.offset);
            break;
        }
        m_hasMoveText = true;
        return !repeatsResultTag(token);
    }

    bool takeTag(const Token &token)
    {
        constexpr std::size_t mostTags = 1000;
        // A game may be tags and nothing else, and then its first tag comes round again.
        if (m_hasMoveText || token.text == m_firstTag) {
            m_tokens.goTo(token.offset);
            return false;
        }
        if (m_firstTag.empty())
            m_firstTag = token.text;
        if (token.kind == Kind::UnclosedTag) {
            m_moves.fail(
                token.offset,
                phrase("Files", "The tag %1 is not closed.").with(excerptOfText(token.text)));
        } else if (m_game.tags.size() == mostTags) {
            m_moves.fail(token.offset, phrase("Files", "The game has more than a thousand tags."));
        } else {
            const std::string name = standardTagName(token.text, m_format);
            setValue(m_game.tags, name, unescapedTag(token.value));
            m_game.tagOffsets.resize(m_game.tags.size(), token.offset);
            if (name == "Result")
                m_resultTag = trimmed(token.value);
        }
        return true;
    }

    bool takeWord(const Token &token)
    {
        const std::string word = plainWord(token.text);
        if (isResultWord(word, m_format)) {
            if (m_moves.depth() == 0)
                m_game.closingResult = word;
            else
                m_moves.takeComment(word);
            return m_moves.depth() > 0;
        }
        const auto [move, signs] = partsOf(word);
        if (!move.empty()) {
            m_hasMoveText = true;
            m_moves.takeMove(isNullMove(move) ? TreeNode::Kind::NullMove : TreeNode::Kind::Move,
                             move, token.offset);
        }
        addSigns(m_moves.notes(), signs);
        return true;
    }

    /// Such results as 0-0, 6-4 and +/- look like moves or signs, but for being the last word.
    bool repeatsResultTag(const Token &token)
    {
        if (m_resultTag.size() < 3 || m_moves.depth() > 0 || isLetter(m_resultTag.front())
            || !m_game.file.substr(token.offset).starts_with(m_resultTag))
            return false;
        const std::size_t end = token.offset + m_resultTag.size();
        if (end < m_tokens.offset())
            return false;
        Tokens ahead(m_game.file, end);
        Token following = ahead.next();
        if (following.kind == Kind::Comment)
            following = ahead.next();
        if (following.kind != Kind::End && following.kind != Kind::Tag)
            return false;
        m_game.closingResult = onOneLine(m_resultTag);
        m_tokens.goTo(end);
        return true;
    }

    /// Comments after the result are this game's if they are on its line, or end the file.
    void takeAfterword()
    {
        Tokens ahead = m_tokens;
        Token last = ahead.next();
        while (last.kind == Kind::Comment)
            last = ahead.next();
        ahead = m_tokens;
        for (Token token = ahead.next(); token.kind == Kind::Comment; token = ahead.next()) {
            const std::size_t end = m_tokens.offset();
            if (last.kind != Kind::End
                && std::ranges::any_of(m_game.file.substr(end, token.offset - end), isLineEnd))
                return;
            m_moves.takeComment(token.text);
            m_tokens = ahead;
        }
    }

    Tokens m_tokens;
    FileFormat m_format;
    WrittenGame m_game;
    MoveText m_moves{m_game};
    std::string_view m_firstTag;
    std::string_view m_resultTag;
    bool m_hasMoveText = false;
};

} // namespace

std::optional<WrittenGame> nextWrittenGame(std::string_view text, FileFormat format, Cursor &cursor)
{
    Splitter splitter(text, format, cursor.offset);
    std::optional<WrittenGame> game = splitter.next();
    cursor.offset = splitter.offset();
    return game;
}

GameReader taggedReader(FileFormat format, std::function<GameOrFault(WrittenGame)> read)
{
    return [format, read = std::move(read)](std::string_view text,
                                            Cursor &cursor) -> std::optional<FoundGame> {
        std::optional<WrittenGame> game = nextWrittenGame(text, format, cursor);
        if (!game)
            return std::nullopt;
        const std::size_t offset = game->offset;
        if (game->fault)
            return FoundGame{offset, *game->fault};
        return FoundGame{offset, read(std::move(*game))};
    };
}

} // namespace gameverse::formats
