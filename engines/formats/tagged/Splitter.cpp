#include "formats/tagged/Splitter.h"

#include "formats/Unicode.h"
#include "formats/tagged/Annotations.h"
#include "formats/tagged/MoveText.h"
#include "formats/tagged/Tags.h"
#include "formats/tagged/Tokens.h"
#include "formats/tagged/Words.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using Kind = Token::Kind;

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
        while (take(token)) {
            m_isNumbered = token.kind == Kind::MoveNumber;
            token = m_tokens.next();
        }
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
            return !takeOddResult(token) && takeWord(token);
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
        return token.kind != Kind::MoveNumber || !takeOddResult(token);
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
            const std::string value = unescapedTag(token.value);
            // A name may come only once. Of a tag that means something here, the last is taken.
            const auto earlier = std::ranges::find(m_game.tags, name, &Property::name);
            if (earlier == m_game.tags.end() || isKnownTag(name) || m_game.tag(name).empty())
                setValue(m_game.tags, name, value);
            else if (!value.empty() && value != earlier->values.front())
                earlier->values.front() += "; " + value;
            m_game.tagOffsets.resize(m_game.tags.size(), token.offset);
            if (name == "Result")
                m_resultTag = trimmed(token.value);
        }
        return true;
    }

    bool takeWord(const Token &token)
    {
        std::string word = plainWord(token.text);
        if (word.ends_with('.') && isResultWord(word.substr(0, word.size() - 1), m_format))
            word.pop_back();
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

    /// Such results as 0-0, 6-4, 0.5-0.5 and +/- look like moves, numbers or signs, except that no
    /// move follows.
    bool takeOddResult(const Token &token)
    {
        const std::string_view rest = m_game.file.substr(token.offset);
        if (m_moves.depth() > 0 || m_isNumbered || isLetter(rest.front()))
            return false;
        const bool isForfeit =
            !m_hasMoveText && token.text.size() == 3 && resultOfScore(token.text);
        const auto take = [&](std::string_view score) {
            const std::size_t end = token.offset + score.size();
            if (score.size() < 3 || !rest.starts_with(score) || end < m_tokens.offset()
                || isMoveAhead(end))
                return false;
            m_game.closingResult = onOneLine(score);
            m_tokens.goTo(end);
            return true;
        };
        constexpr std::array halves{"0.5-0.5", "0.5:0.5", "0,5-0,5", "0,5:0,5"};
        return take(m_resultTag) || (isForfeit && take(token.text))
            || std::ranges::any_of(halves, take);
    }

    bool isMoveAhead(std::size_t offset) const
    {
        constexpr int furthest = 32;
        Tokens ahead(m_game.file, offset);
        for (int count = 0, depth = 0; count < furthest; ++count) {
            const Token token = ahead.next();
            depth += static_cast<int>(token.kind == Kind::OpenVariation)
                - static_cast<int>(token.kind == Kind::CloseVariation);
            if (token.kind == Kind::End || token.kind == Kind::Tag)
                return false;
            if (depth == 0 && token.kind == Kind::MoveNumber)
                return token.text != "1";
            if (depth == 0 && token.kind == Kind::Word)
                return token.text == "*" || token.text.starts_with("O-O")
                    || std::ranges::any_of(token.text, isDigit);
        }
        return true;
    }

    /// What follows the result is this game's up to an empty line, or to the end after the last
    /// game.
    void takeAfterword()
    {
        const std::size_t begin = m_tokens.offset();
        Splitter following(m_game.file, m_format, begin);
        const bool isLast = !following.findGame();
        const std::size_t limit = isLast ? m_game.file.size() : following.offset();
        bool hasProse = false;
        Tokens ahead = m_tokens;
        for (Token token = ahead.next(); token.kind != Kind::End && ahead.offset() <= limit;
             token = ahead.next()) {
            const std::string_view gap =
                m_game.file.substr(m_tokens.offset(), token.offset - m_tokens.offset());
            if (!isLast && std::ranges::count(gap, '\n') > 1)
                break;
            const bool isRepeat =
                token.kind == Kind::Word && isResultWord(plainWord(token.text), m_format);
            hasProse = hasProse || (token.kind != Kind::Comment && !isRepeat);
            m_tokens = ahead;
        }
        if (hasProse) {
            m_moves.takeComment(asRemark(m_game.file.substr(begin, m_tokens.offset() - begin)));
            return;
        }
        for (ahead.goTo(begin); ahead.offset() < m_tokens.offset();) {
            if (const Token token = ahead.next(); token.kind == Kind::Comment)
                m_moves.takeComment(token.text);
        }
    }

    Tokens m_tokens;
    FileFormat m_format;
    WrittenGame m_game;
    MoveText m_moves{m_game};
    std::string_view m_firstTag;
    std::string_view m_resultTag;
    bool m_hasMoveText = false;
    bool m_isNumbered = false; ///< The last token was a move number.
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
