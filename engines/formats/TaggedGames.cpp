#include "formats/TaggedGames.h"

#include "formats/Unicode.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using Kind = Token::Kind;

// The first figure is the first side's. In English draughts that is Black: published collections
// close "black wins" with 1-0.
std::optional<Result> resultIn(std::string_view word)
{
    if (word == "1-0" || word == "2-0")
        return Result::FirstWins;
    if (word == "0-1" || word == "0-2")
        return Result::SecondWins;
    if (word == "1/2-1/2" || word == "1/2" || word == "1-1")
        return Result::Draw;
    return word == "*" ? std::optional(Result::Ongoing) : std::nullopt;
}

bool isNullMove(std::string_view word)
{
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

/// "12...Nf3!?" is "Nf3". Nothing is left of a glyph such as "+-", or of a bare move number.
std::string_view moveIn(std::string_view word)
{
    if (const auto dots = word.find("...");
        dots <= 3 && std::ranges::all_of(word.substr(0, dots), isDigit))
        word.remove_prefix(dots + 3);
    while (!word.empty() && !isLetterOrDigit(word.back()))
        word.remove_suffix(1);
    if (word.ends_with("e.p"))
        word.remove_suffix(3);
    const bool isNumber = word.size() <= 3 && std::ranges::all_of(word, isDigit);
    return isNumber || word == "N" ? std::string_view() : word;
}

/// Outside a game, this tells one that has no tags from a title or a signature.
bool opensGame(std::string_view word, bool isNumbered)
{
    if (isNumbered)
        return std::ranges::any_of(word, isDigit) || word.starts_with("O-O");
    return word.size() <= 5 && isDigit(word.back())
        && word.find_first_of("-abcdefgh") != std::string_view::npos
        && word.find_first_not_of("Nabcdefgh-0123456789") == std::string_view::npos;
}

Tag *tagCalled(TaggedGame &game, std::string_view name)
{
    constexpr std::array<std::pair<std::string_view, Tag TaggedGame::*>, 8> tags{{
        {"event", &TaggedGame::event},
        {"date", &TaggedGame::date},
        {"white", &TaggedGame::white},
        {"black", &TaggedGame::black},
        {"result", &TaggedGame::result},
        {"fen", &TaggedGame::fen},
        {"variant", &TaggedGame::variant},
        {"gametype", &TaggedGame::gameType},
    }};
    const std::string key = lowerCased(name);
    for (const auto &[tagName, tag] : tags) {
        if (tagName == key)
            return &(game.*tag);
    }
    return nullptr;
}

} // namespace

FiledGame TaggedGame::filedAs(std::string_view gameKey, std::string_view variantKey,
                              Side whiteSide) const
{
    FiledGame game{.record = {.gameKey = std::string(gameKey),
                              .variant = std::string(variantKey),
                              .startPosition = fen.value},
                   .result = resultIn(plainWord(result.value)).value_or(Result::Ongoing),
                   .event = event.value,
                   .date = date.value,
                   .notice = notice};
    game.players[whiteSide] = white.value;
    game.players[opposite(whiteSide)] = black.value;
    if (game.result == Result::Ongoing)
        game.result = closingResult;
    return game;
}

Fault TaggedGame::unsupportedVariant() const
{
    return {variant.offset,
            phrase("Files", "The variant \"%1\" is not supported.")
                .with(excerptOfBytes(variant.value))};
}

std::optional<TaggedGame> TaggedGames::next()
{
    m_open = {};
    while (!isNestedTooDeeply() && take(m_tokens.next())) {
    }
    if (m_open.depth > 0)
        fail(m_open.variationOffset, phrase("Files", "A variation is not closed."));
    return std::move(m_open.game);
}

bool TaggedGames::take(const Token &token)
{
    switch (token.kind) {
    case Kind::End:
        return false;
    case Kind::Tag:
    case Kind::UnclosedTag:
        return takeTag(token);
    case Kind::Word:
        return takeWord(token);
    case Kind::UnclosedComment:
        fail(token.offset, phrase("Files", "A comment is not closed."));
        return false;
    case Kind::Comment:
        m_hasAnnotations = true;
        break;
    case Kind::OpenVariation:
    case Kind::CloseVariation:
        takeVariation(token);
        break;
    case Kind::MoveNumber:
        if (m_open.depth == 0 && m_open.game)
            m_open.hasMoveText = true;
        if (m_open.depth == 0 && !token.text.empty())
            m_open.moveNumber = wholeNumber<std::uint16_t>(token.text).value_or(0);
        break;
    }
    return true;
}

bool TaggedGames::takeTag(const Token &token)
{
    // A game may be tags and nothing else, and then its first tag comes round again.
    if (m_open.hasMoveText || token.text == m_open.firstTag) {
        m_tokens.putBack(token);
        return false;
    }
    if (!m_open.game)
        m_open = {.firstTag = token.text};
    TaggedGame &game = gameAt(token.offset);
    if (token.kind == Kind::UnclosedTag) {
        fail(token.offset,
             phrase("Files", "The tag %1 is not closed.").with(excerptOfBytes(token.text)));
    } else if (Tag *tag = tagCalled(game, token.text)) {
        *tag = {unescapedTag(token.value), token.offset};
        if (tag->value == "?" || tag->value == "????.??.??")
            tag->value.clear();
    }
    return true;
}

bool TaggedGames::takeWord(const Token &token)
{
    if (m_open.depth > 0)
        return true;
    const std::string word = plainWord(token.text);
    // In draughts 0-0 is a double forfeit. In chess it is castling.
    const auto result =
        m_format == FileFormat::Pdn && word == "0-0" ? Result::Ongoing : resultIn(word);
    if (result && m_open.game) {
        m_open.game->closingResult = *result;
        return false;
    }
    if (result)
        return true;

    const std::string_view move = isNullMove(word) ? std::string_view(word) : moveIn(word);
    m_hasAnnotations =
        m_hasAnnotations || move.empty() || word.ends_with('!') || word.ends_with('?');
    if (move.empty())
        return true;
    if (m_open.game || opensGame(move, m_open.moveNumber > 0)) {
        takeMove(std::string(move), token.offset);
    } else {
        m_hasAnnotations = true;
        m_open.moveNumber = 0;
        m_tokens.skipProse();
    }
    return true;
}

void TaggedGames::takeVariation(const Token &token)
{
    m_hasAnnotations = true;
    m_open.hasMoveText = m_open.game.has_value();
    if (token.kind == Kind::OpenVariation) {
        if (m_open.depth++ == 0)
            m_open.variationOffset = token.offset;
    } else if (m_open.depth > 0) {
        --m_open.depth;
    } else if (m_open.game) {
        fail(token.offset, phrase("Files", "A bracket closes a variation that was not opened."));
    }
}

void TaggedGames::takeMove(std::string move, std::size_t offset)
{
    TaggedGame &game = gameAt(offset);
    m_open.hasMoveText = true;
    if (game.fault || !game.notice.isEmpty())
        return;
    const int count = static_cast<int>(game.moves.size());
    const int number = m_open.moveNumber > 0 ? m_open.moveNumber : count / 2 + 1;
    if (isNullMove(move))
        game.notice =
            phrase("Files", "Move %1 is a null move (%2), so the game is read only up to there.")
                .with(number)
                .with(move);
    else if (count == mostMovesInGame)
        fail(offset, tooManyMoves());
    else
        game.moves.push_back({std::move(move), offset, number});
}

TaggedGame &TaggedGames::gameAt(std::size_t offset)
{
    if (!m_open.game)
        m_open.game = TaggedGame{.offset = offset};
    return *m_open.game;
}

void TaggedGames::fail(std::size_t offset, Message cause)
{
    if (TaggedGame &game = gameAt(offset); !game.fault)
        game.fault = {offset, std::move(cause)};
}

} // namespace gameverse::formats
