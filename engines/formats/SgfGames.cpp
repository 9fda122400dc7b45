#include "formats/SgfGames.h"

#include "formats/Unicode.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::find(names, name) != names.end();
}

std::string_view withoutLeadingBlanks(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    return text;
}

/// A backslash keeps the next character, or joins two lines. Any other line end is one space.
std::string unescaped(std::string_view value)
{
    std::string text;
    while (!value.empty()) {
        const bool isEscaped = value.front() == '\\' && value.size() > 1;
        if (isEscaped)
            value.remove_prefix(1);
        if (!isEscaped || !isLineEnd(value.front()))
            text += value.front();
        value.remove_prefix(value.starts_with("\r\n") || value.starts_with("\n\r") ? 2 : 1);
    }
    return text;
}

/// Where a value that lacks its bracket ran on into the next game, and ended at its first bracket.
std::size_t swallowedGameIn(std::string_view value)
{
    const std::size_t tree = value.rfind('(');
    const bool isGame = tree != nowhere && tree > 0 && isLineEnd(value[tree - 1])
        && opensWithRootNode(value.substr(tree)) && value.find(']', tree) == nowhere;
    return isGame ? tree : nowhere;
}

} // namespace

bool opensWithRootNode(std::string_view text)
{
    if (!text.starts_with('('))
        return false;
    text = withoutLeadingBlanks(text.substr(1));
    return text.starts_with(';')
        && isOneOf(withoutLeadingBlanks(text.substr(1)).substr(0, 3),
                   {"GM[", "FF[", "SZ[", "CA[", "AP[", "EV[", "PB[", "PW["});
}

const SgfProperty *SgfGame::find(std::string_view name) const
{
    const auto found = std::ranges::find(facts, name, &SgfProperty::name);
    return found == facts.end() ? nullptr : &*found;
}

std::string SgfGame::text(std::string_view name) const
{
    const SgfProperty *fact = find(name);
    return fact == nullptr ? std::string() : plainText(unescaped(charset.decoded(fact->value)));
}

SgfGames::SgfGames(std::string_view text) : m_text(text), m_isUtf8(isUtf8(text)) {}

std::optional<SgfGame> SgfGames::next()
{
    const std::size_t offset = nextTree(m_at);
    if (offset == m_text.size())
        return std::nullopt;
    readGameAt(offset);
    if (m_open.depth > 0 && m_at == m_text.size() && !std::exchange(m_lacksBracket, true))
        readGameAt(offset);
    if (m_open.depth > 0)
        fail(offset, phrase("Files", "The game's closing bracket is missing."));
    return std::move(m_open.game);
}

// Any text may stand between games, brackets too. Some programs leave out the first semicolon.
std::size_t SgfGames::nextTree(std::size_t from) const
{
    for (; (from = m_text.find('(', from)) != nowhere; ++from) {
        const std::string_view rest = withoutLeadingBlanks(m_text.substr(from + 1));
        if (rest.starts_with(';') || rest.starts_with('(')
            || (rest.size() > 2 && isCapital(rest[0]) && isCapital(rest[1]) && rest[2] == '['))
            return from;
    }
    return m_text.size();
}

// CA may follow texts that cannot be parsed without it, so it is looked for as plain bytes. Files
// that were converted to UTF-8 often keep their old CA.
Charset SgfGames::charsetOfGameAt(std::size_t offset) const
{
    if (m_isUtf8)
        return {};
    constexpr std::size_t longestName = 24;
    const std::string_view trunk = m_text.substr(offset, nextTree(offset + 1) - offset);
    for (std::size_t at = 0; (at = trunk.find("CA[", at)) != nowhere;) {
        const std::string_view name = trunk.substr(at += 3, longestName);
        if (auto charset = Charset::named(name.substr(0, name.find(']'))))
            return std::move(*charset);
    }
    return Charset::guessedFrom(trunk);
}

void SgfGames::readGameAt(std::size_t offset)
{
    m_open = {.game = {.offset = offset, .charset = charsetOfGameAt(offset)}, .depth = 1};
    m_at = offset + 1;
    while (m_at < m_text.size() && !isNestedTooDeeply() && readItem()) {
    }
}

bool SgfGames::readItem()
{
    const char byte = m_text[m_at];
    if (byte == '[')
        return readValue();
    if (isLetter(byte)) {
        readName();
        return true;
    }
    if (byte == '(' && m_lacksBracket && opensWithRootNode(m_text.substr(m_at)))
        return false;

    if (byte == '(') {
        ++m_open.depth;
        m_hasAnnotations = m_hasAnnotations || m_open.isPastMainLine;
    } else if (byte == ')') {
        --m_open.depth;
        m_open.isPastMainLine = true;
    } else if (byte == ';') {
        ++m_open.node;
    }
    // Any other sign is passed over: it remains of a comment whose brackets were not escaped.
    if (byte == '(' || byte == ')' || byte == ';')
        m_open.name.clear();
    ++m_at;
    return m_open.depth > 0;
}

void SgfGames::readName()
{
    constexpr std::size_t longestName = 8;
    const std::size_t begin = m_at;
    m_open.name.clear();
    for (; m_at < m_text.size() && isLetter(m_text[m_at]); ++m_at) {
        if (isCapital(m_text[m_at]) && m_open.name.size() < longestName)
            m_open.name += m_text[m_at];
    }
    if (m_open.name.empty()) {
        for (const char letter : m_text.substr(begin, std::min(m_at - begin, longestName)))
            m_open.name += static_cast<char>(letter - 'a' + 'A');
    }
}

bool SgfGames::readValue()
{
    const std::size_t offset = m_at;
    const Charset &charset = m_open.game.charset;
    std::size_t end = offset + 1;
    for (; end < m_text.size() && m_text[end] != ']'; ++end) {
        if (m_text[end] == '\\')
            ++end;
        if (end < m_text.size() && charset.opensPair(m_text[end]))
            ++end;
    }
    end = std::min(end, m_text.size());
    const std::string_view value = m_text.substr(offset + 1, end - offset - 1);
    if (const std::size_t game = swallowedGameIn(value); game != nowhere || end == m_text.size()) {
        fail(offset, phrase("Files", "A property's closing bracket is missing."));
        m_at = game == nowhere ? end : offset + 1 + game;
        return false;
    }
    m_at = end + 1;
    if (m_open.isPastMainLine)
        return true;
    if (m_open.name.empty() && !m_open.game.fault)
        fail(offset,
             phrase("Files", "The value [%1] has no property name.").with(excerptOfBytes(value)));
    keep({m_open.name, value, offset, m_open.node});
    return true;
}

void SgfGames::keep(SgfProperty property)
{
    SgfGame &game = m_open.game;
    const std::string_view name = property.name;
    if (isOneOf(name, {"B", "W", "AB", "AW", "AE"})) {
        std::vector<SgfProperty> &list = name.size() == 1 ? game.moves : game.setup;
        if (std::ssize(list) < mostMovesInGame)
            list.push_back(std::move(property));
        else if (!game.fault)
            fail(property.offset, tooManyMoves());
    } else if (isOneOf(name, {"GM", "SZ", "HA", "KM", "PL", "RE", "PB", "PW", "EV", "GN", "DT"})) {
        if (game.find(name) == nullptr)
            game.facts.push_back(std::move(property));
    } else if (isOneOf(name, {"C", "GC", "N", "LB", "TR", "SQ", "CR", "MA"})) {
        m_hasAnnotations = true;
    }
}

void SgfGames::fail(std::size_t offset, Message cause)
{
    if (!m_open.game.fault)
        m_open.game.fault = {offset, std::move(cause)};
}

} // namespace gameverse::formats
