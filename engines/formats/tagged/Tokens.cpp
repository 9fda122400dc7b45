#include "formats/tagged/Tokens.h"

#include "core/Text.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <utility>

namespace gameverse::formats {
namespace {

using Kind = Token::Kind;

constexpr std::string_view noBreakSpace = "\xC2\xA0";

constexpr bool isSpaceInLine(char byte)
{
    return byte == ' ' || byte == '\t';
}

constexpr bool isInLine(char byte)
{
    return !isLineEnd(byte);
}

constexpr bool isInTagName(char byte)
{
    return isLetterOrDigit(byte) || byte == '_' || byte == '-';
}

constexpr bool endsWord(char byte)
{
    return byte == '{' || byte == '(' || byte == ')' || byte == '[' || byte == ';' || byte == '$';
}

} // namespace

template <class Test>
std::size_t Tokens::endOfRun(std::size_t from, Test belongs) const
{
    while (from < m_text.size() && belongs(m_text[from]))
        ++from;
    return from;
}

// Files that were joined together have byte-order marks in the middle.
std::size_t Tokens::lengthOfSpaceAt(std::size_t offset) const
{
    if (isBlank(m_text[offset]) || m_text[offset] == ',')
        return 1;
    if (static_cast<unsigned char>(m_text[offset]) < 0x80)
        return 0;
    for (const std::string_view space : {noBreakSpace, byteOrderMark}) {
        if (m_text[offset] == space.front() && m_text.substr(offset).starts_with(space))
            return space.size();
    }
    return 0;
}

bool Tokens::beginsLine(std::size_t offset) const
{
    return offset == 0 || isLineEnd(m_text[offset - 1]);
}

bool Tokens::opensTag(std::size_t offset) const
{
    return at(offset) == '[' && isLetter(at(offset + 1))
        && at(endOfRun(endOfRun(offset + 1, isInTagName), isSpaceInLine)) == '"';
}

bool Tokens::opensGame(std::size_t offset) const
{
    if (!beginsLine(offset) || !opensTag(offset))
        return false;
    const std::string_view before = m_text.substr(0, offset);
    return m_text.substr(offset).starts_with("[Event ") || before.ends_with("\n\n")
        || before.ends_with("\n\r\n") || before.ends_with("\r\r");
}

Token Tokens::next()
{
    while (m_at < m_text.size() && lengthOfSpaceAt(m_at) > 0)
        m_at += lengthOfSpaceAt(m_at);
    if (m_at == m_text.size())
        return taken(Kind::End, m_at);
    switch (m_text[m_at]) {
    case '{':
        return comment();
    case '[':
        return bracketed();
    case '(':
        return taken(Kind::OpenVariation, m_at + 1);
    case ')':
        return taken(Kind::CloseVariation, m_at + 1);
    case '$':
        return taken(Kind::Glyph, endOfRun(m_at + 1, isDigit), 1);
    case ';':
        return taken(Kind::Comment, endOfRun(m_at, isInLine), 1);
    case '%':
        return beginsLine(m_at) ? taken(Kind::Comment, endOfRun(m_at, isInLine), 1) : word();
    case '/':
        return slashed();
    default:
        return word();
    }
}

void Tokens::skipProse()
{
    while (isInLine(at(m_at)) && !opensTag(m_at))
        ++m_at;
}

Token Tokens::taken(Kind kind, std::size_t end, std::size_t sign)
{
    const std::size_t begin = std::exchange(m_at, end);
    return {kind, begin, m_text.substr(begin + sign, end - begin - sign)};
}

// A comment that was left open must not swallow the games after it.
Token Tokens::comment()
{
    std::size_t end = m_at;
    for (; end < m_text.size() && !opensGame(end); ++end) {
        if (m_text[end] == '}') {
            const Token body = taken(Kind::Comment, end, 1);
            ++m_at;
            return body;
        }
    }
    return taken(Kind::UnclosedComment, end);
}

Token Tokens::bracketed()
{
    const std::size_t nameBegin = endOfRun(m_at + 1, isSpaceInLine);
    const std::size_t nameEnd = endOfRun(nameBegin, isInTagName);
    const std::string_view name = m_text.substr(nameBegin, nameEnd - nameBegin);
    const std::size_t valueBegin = endOfRun(nameEnd, isSpaceInLine);
    if (!name.empty() && at(valueBegin) == '"')
        return quotedTag(name, valueBegin);

    const std::size_t end =
        endOfRun(valueBegin, [](char byte) { return byte != ']' && isInLine(byte); });
    // Only a tag must end on its line. Books put variations in square brackets.
    if (at(end) != ']' && !isLetter(at(nameBegin))) {
        const std::size_t later =
            endOfRun(end, [](char byte) { return byte != ']' && byte != '['; });
        if (at(later) == ']')
            return taken(Kind::Comment, later + 1);
    }
    if (at(end) != ']')
        return taken(Kind::UnclosedTag, end);
    // On a line of its own, [Round 3] is a tag. Elsewhere it is a remark, as [%clk 1:00] is.
    if (name.empty() || end == valueBegin || !beginsLine(m_at)
        || isInLine(at(endOfRun(end + 1, isSpaceInLine))))
        return taken(Kind::Comment, end + 1);
    return {Kind::Tag, std::exchange(m_at, end + 1), name,
            m_text.substr(valueBegin, end - valueBegin)};
}

// Many programs escape nothing, so a quote and a bracket end the value only where that makes sense.
Token Tokens::quotedTag(std::string_view name, std::size_t quote)
{
    bool isEscaped = false;
    bool isInInnerQuotes = false;
    std::size_t end = quote + 1;
    for (; isInLine(at(end)); ++end) {
        const bool wasEscaped = std::exchange(isEscaped, !isEscaped && m_text[end] == '\\');
        if (m_text[end] != '"')
            continue;
        if (const std::size_t bracket = endOfRun(end + 1, isSpaceInLine); at(bracket) == ']') {
            const char following = at(endOfRun(bracket + 1, isSpaceInLine));
            const bool mayEnd = following == '[' || (!isInInnerQuotes && following != '"');
            if (isLineEnd(following) || (mayEnd && !wasEscaped))
                return {Kind::Tag, std::exchange(m_at, bracket + 1), name,
                        m_text.substr(quote + 1, end - quote - 1)};
        }
        if (!wasEscaped)
            isInInnerQuotes = !isInInnerQuotes;
    }
    return taken(Kind::UnclosedTag, end);
}

Token Tokens::slashed()
{
    constexpr std::string_view opening = "/FEN \"";
    if (!m_text.substr(m_at).starts_with(opening))
        return word();
    const std::size_t begin = m_at + opening.size();
    const std::size_t end =
        endOfRun(begin, [](char byte) { return byte != '"' && isInLine(byte); });
    if (!m_text.substr(end).starts_with("\"/"))
        return word();
    return {Kind::Setup, std::exchange(m_at, end + 2), {}, m_text.substr(begin, end - begin)};
}

// Draughts programs line their moves up in columns: "1- 7".
std::size_t Tokens::endOfPaddedMove(std::size_t from) const
{
    while (true) {
        const std::size_t sign = endOfRun(from, isSpaceInLine);
        if (at(sign) != '-' && at(sign) != 'x')
            return from;
        const std::size_t square = endOfRun(sign + 1, isBlank);
        const std::size_t end = endOfRun(square, isDigit);
        if (end == square || (square > sign + 1 && at(end) == '.'))
            return from;
        from = end;
    }
}

// Books put the new piece in brackets, as a letter or a figurine: "b8(Q)+".
std::size_t Tokens::endOfPromotion(std::size_t from) const
{
    const std::size_t bracket = at(from) == ' ' ? from + 1 : from;
    if (at(bracket) != '(')
        return from;
    const std::string_view move = m_text.substr(m_at, from - m_at);
    const bool isPawnsLastStep = move.front() >= 'a' && move.front() <= 'h'
        && std::string_view("18=").find(move.back()) != std::string_view::npos;
    const std::size_t length = isLetter(at(bracket + 1)) ? 1 : std::string_view("♕").size();
    if (!isPawnsLastStep || at(bracket + 1 + length) != ')'
        || (length > 1 && at(bracket + 1) != "♕"[0]))
        return from;
    return endOfRun(bracket + length + 2, [](char sign) {
        return sign == '+' || sign == '#' || sign == '!' || sign == '?';
    });
}

Token Tokens::word()
{
    const auto isDot = [](char byte) { return byte == '.'; };
    std::size_t end = endOfRun(m_at, isDigit);
    if (at(end) == '.') {
        const Token number = taken(Kind::MoveNumber, end);
        m_at = endOfRun(end, isDot);
        return number;
    }
    if (end > m_at)
        end = endOfPaddedMove(end);
    while (end < m_text.size() && !endsWord(m_text[end]) && lengthOfSpaceAt(end) == 0)
        ++end;
    end = endOfPromotion(end);
    return taken(Kind::Word, end);
}

std::string unescapedTag(std::string_view value)
{
    if (value.find('\\') == std::string_view::npos)
        return onOneLine(value);
    std::string text;
    for (; !value.empty(); value.remove_prefix(1)) {
        if (value.starts_with("\\\\") || value.starts_with("\\\""))
            value.remove_prefix(1);
        text += value.front();
    }
    return onOneLine(text);
}

} // namespace gameverse::formats
