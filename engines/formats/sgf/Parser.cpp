#include "formats/sgf/Parser.h"

#include "formats/Unicode.h"

#include <algorithm>
#include <utility>

namespace gameverse::formats {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view withoutLeadingBlanks(std::string_view text)
{
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    return text;
}

/// A backslash keeps the next character, or joins two lines.
std::string unescaped(std::string_view value)
{
    std::string text;
    while (!value.empty()) {
        const bool isEscaped = value.front() == '\\' && value.size() > 1;
        if (isEscaped)
            value.remove_prefix(1);
        if (!isLineEnd(value.front()))
            text += value.front();
        else if (!isEscaped)
            text += '\n';
        value.remove_prefix(value.starts_with("\r\n") || value.starts_with("\n\r") ? 2 : 1);
    }
    return inLines(text);
}

/// Where a value that lacks its bracket ran on into the next game, and ended at its first bracket.
std::size_t swallowedGameIn(std::string_view value)
{
    const std::size_t tree = value.rfind('(');
    const bool isGame = tree != nowhere && tree > 0 && isLineEnd(value[tree - 1])
        && opensWithRootNode(value.substr(tree)) && value.find(']', tree) == nowhere;
    return isGame ? tree : nowhere;
}

// Any text may stand between games, brackets too. Some programs leave out the first semicolon.
std::size_t nextTree(std::string_view text, std::size_t from)
{
    for (; (from = text.find('(', from)) != nowhere; ++from) {
        const std::string_view rest = withoutLeadingBlanks(text.substr(from + 1));
        if (rest.starts_with(';') || rest.starts_with('(')
            || (rest.size() > 2 && isCapital(rest[0]) && isCapital(rest[1]) && rest[2] == '['))
            return from;
    }
    return text.size();
}

bool isMove(std::string_view name)
{
    return name == "B" || name == "W";
}

bool isSetup(std::string_view name)
{
    return isOneOf(name, {"AB", "AW", "AE"});
}

/// Whether the text can follow a value.
bool goesOnAsSgf(std::string_view text)
{
    text = withoutLeadingBlanks(text);
    const auto name =
        static_cast<std::size_t>(std::ranges::find_if_not(text, isLetter) - text.begin());
    if (name == 0)
        return text.empty() || std::string_view(";()[").find(text.front()) != nowhere;
    return isCapital(text.front()) && withoutLeadingBlanks(text.substr(name)).starts_with('[');
}

/// Its closing bracket, or the end of the text. Some servers leave the brackets in a comment
/// unescaped, as in "Ann [5k]: hello".
std::size_t endOfValue(std::string_view text, std::size_t at)
{
    for (int opened = 0; at < text.size(); ++at) {
        if (text[at] == '\\') {
            if (++at < text.size() && text[at] == ']')
                opened = std::max(0, opened - 1);
        } else if (text[at] == '[') {
            ++opened;
        } else if (text[at] == ']' && (opened-- == 0 || goesOnAsSgf(text.substr(at + 1)))) {
            return at;
        }
    }
    return text.size();
}

class Parser {
public:
    /// Some servers nest every move.
    static constexpr int deepestNesting = 2 * mostMovesInLine;

    Parser(std::string_view text, std::size_t offset, bool lacksBracket)
        : m_text(text)
        , m_at(offset + 1)
        , m_lacksBracket(lacksBracket)
        , m_game{.offset = offset}
    {}

    SgfGame parse()
    {
        while (m_at < m_text.size() && readItem()) {
        }
        endNode();
        m_game.isCutShort = m_depth > 0;
        // A bracket too many ends a game before its last moves.
        if (withoutLeadingBlanks(m_text.substr(m_at)).starts_with(';'))
            m_game.hasStrayText = true;
        return std::move(m_game);
    }

    std::size_t offset() const { return m_at; }

private:
    // This and readValue() answer whether the game goes on.
    bool readItem()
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

        if (byte == '(' || byte == ')' || byte == ';') {
            endNode();
            m_name.clear();
            m_isInNode = byte == ';';
        } else if (!isBlank(byte)) {
            m_game.hasStrayText = true;
        }
        if (byte == '(')
            openBranch();
        else if (byte == ')')
            closeBranch();
        ++m_at;
        return m_depth > 0;
    }

    void openBranch()
    {
        if (++m_depth > deepestNesting)
            fail(m_at, nestedTooDeeply(deepestNesting));
        if (!m_game.fault)
            m_forks.push_back(m_last);
    }

    void closeBranch()
    {
        if (--m_depth > 0 && !m_game.fault) {
            m_last = m_forks.back();
            m_forks.pop_back();
        }
    }

    void readName()
    {
        const std::size_t begin = m_at;
        while (m_at < m_text.size() && isLetter(m_text[m_at]))
            ++m_at;
        const std::string_view name = m_text.substr(begin, std::min(m_at - begin, longestText));
        if (!withoutLeadingBlanks(m_text.substr(m_at)).starts_with('['))
            m_game.hasStrayText = true;
        m_name.clear();
        std::ranges::copy_if(name, std::back_inserter(m_name), isCapital);
        if (m_name.empty())
            std::ranges::transform(name, std::back_inserter(m_name), [](char letter) {
                return static_cast<char>(letter - 'a' + 'A');
            });
    }

    bool readValue()
    {
        const std::size_t offset = m_at;
        const std::size_t end = endOfValue(m_text, offset + 1);
        const std::string_view value = m_text.substr(offset + 1, end - offset - 1);
        if (const std::size_t game = swallowedGameIn(value);
            game != nowhere || end == m_text.size()) {
            // Half a comment is worth keeping, and half of anything else is not.
            if (m_name == "C")
                keep(value.substr(0, game), offset);
            m_isInNode = false;
            m_at = game == nowhere ? end : offset + 1 + game;
            return false;
        }
        m_at = end + 1;
        if (m_name.empty() && !m_game.fault)
            fail(
                offset,
                phrase("Files", "The value [%1] has no property name.").with(excerptOfText(value)));
        keep(value, offset);
        return true;
    }

    void keep(std::string_view value, std::size_t offset)
    {
        constexpr std::size_t mostProperties = 1000;
        if (++m_items > mostItemsInGame)
            fail(offset, tooManyItems());
        else if (m_node.properties.size() == mostProperties)
            fail(offset, phrase("Files", "A node has more than a thousand properties."));
        if (m_game.fault)
            return;
        // Some programs leave out the semicolon between two moves.
        if (isMove(m_name) && m_node.move() != nullptr)
            endNode();
        std::vector<SgfProperty> &properties = m_node.properties;
        auto same = std::ranges::find(
            properties, m_name,
            [](const SgfProperty &other) -> const std::string & { return other.property.name; });
        if (same == properties.end())
            same = properties.insert(same, {{m_name}, offset});
        same->property.values.push_back(unescaped(value));
    }

    void endNode()
    {
        SgfNode node = std::exchange(m_node, {});
        if ((!std::exchange(m_isInNode, false) && node.properties.empty()) || m_game.fault)
            return;
        const bool isRoot = !std::exchange(m_hasRoot, true);
        if (node.move() == nullptr || (!isRoot && !node.hasSetup())) {
            add(std::move(node), isRoot);
            return;
        }
        SgfNode before;
        SgfNode after;
        for (SgfProperty &item : node.properties) {
            const std::string &name = item.property.name;
            const bool isBefore = isRoot ? !isMove(name) : isSetup(name);
            (isBefore ? before : after).properties.push_back(std::move(item));
        }
        add(std::move(before), isRoot);
        add(std::move(after), false);
    }

    void add(SgfNode node, bool isRoot)
    {
        if (isRoot) {
            m_game.nodes.front() = std::move(node);
        } else if (++m_items > mostItemsInGame) {
            fail(m_at, tooManyItems());
        } else {
            m_game.nodes[std::exchange(m_last, m_game.nodes.size())].children.push_back(
                m_game.nodes.size());
            m_game.nodes.push_back(std::move(node));
        }
    }

    void fail(std::size_t offset, Message cause)
    {
        if (!m_game.fault)
            m_game.fault = {offset, std::move(cause)};
    }

    std::string_view m_text;
    std::size_t m_at;
    bool m_lacksBracket;
    SgfGame m_game;
    std::vector<std::size_t> m_forks; ///< The node that each open branch leaves from.
    std::size_t m_last = 0;
    SgfNode m_node;
    std::string m_name;
    int m_depth = 1;
    int m_items = 0;
    bool m_isInNode = false;
    bool m_hasRoot = false;
};

} // namespace

const SgfProperty *SgfNode::find(std::string_view name) const
{
    const auto found = std::ranges::find_if(
        properties, [name](const SgfProperty &item) { return item.property.name == name; });
    return found == properties.end() ? nullptr : &*found;
}

std::string_view SgfNode::valueOf(std::string_view name) const
{
    const SgfProperty *item = find(name);
    return item == nullptr ? std::string_view() : item->property.values.front();
}

const SgfProperty *SgfNode::move() const
{
    const SgfProperty *black = find("B");
    return black != nullptr ? black : find("W");
}

bool SgfNode::hasSetup() const
{
    return std::ranges::any_of(properties, [](const SgfProperty &item) {
        return isSetup(item.property.name)
            && !std::ranges::all_of(item.property.values, &std::string::empty);
    });
}

std::vector<std::size_t> SgfGame::mainLine() const
{
    std::vector<std::size_t> line{0};
    while (!nodes[line.back()].children.empty())
        line.push_back(nodes[line.back()].children.front());
    return line;
}

std::optional<SgfGame> nextSgfGame(std::string_view text, Cursor &cursor)
{
    const std::size_t offset = nextTree(text, cursor.offset);
    if (offset == text.size())
        return std::nullopt;
    Parser parser(text, offset, cursor.lacksBracket);
    SgfGame game = parser.parse();
    if (game.isCutShort && parser.offset() == text.size()
        && !std::exchange(cursor.lacksBracket, true))
        return nextSgfGame(text, cursor);
    cursor.offset = parser.offset();
    return game;
}

bool opensWithRootNode(std::string_view text)
{
    if (!text.starts_with('('))
        return false;
    text = withoutLeadingBlanks(text.substr(1));
    return text.starts_with(';')
        && isOneOf(withoutLeadingBlanks(text.substr(1)).substr(0, 3),
                   {"GM[", "FF[", "SZ[", "CA[", "AP[", "EV[", "PB[", "PW[", "DT[", "GN[", "RE[",
                    "KM[", "RU[", "PC[", "US[", "ST[", "HA[", "TM[", "SO["});
}

} // namespace gameverse::formats
