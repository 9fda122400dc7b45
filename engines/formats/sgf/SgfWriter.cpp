#include "formats/Formats.h"
#include "formats/Unicode.h"
#include "formats/sgf/Values.h"
#include "games/go/Point.h"

namespace gameverse::formats {
namespace {

using Id = GameTree::Id;

class TreeWriter {
public:
    explicit TreeWriter(const FiledGame &game)
        : m_game(game)
        , m_tree(game.tree)
        , m_size(wholeNumber<int>(game.record.variant).value())
    {}

    std::string write()
    {
        m_tasks.emplace_back(Place{.beginsBranch = true});
        while (!m_tasks.empty()) {
            const std::optional<Place> task = m_tasks.back();
            m_tasks.pop_back();
            if (task)
                putNode(*task);
            else
                put(")");
        }
        return std::move(m_text) + '\n';
    }

private:
    static constexpr std::size_t longestLine = 79;

    struct Place {
        Id id = GameTree::root;
        Side mover = Side::First;
        bool beginsBranch = false;
    };

    void putNode(const Place &place)
    {
        const TreeNode &node = m_tree[place.id];
        if (place.beginsBranch) {
            breakLine();
            put("(");
            m_tasks.emplace_back();
        }
        if (node.kind == TreeNode::Kind::Move) {
            const std::optional<Cell> cell = go::cellNamed(node.text);
            put((place.mover == Side::First ? ";B[" : ";W[")
                + (cell ? sgfPointOf(*cell, m_size) : "") + ']');
        } else if (node.kind != TreeNode::Kind::ImpliedPass) {
            put(";");
        }
        if (place.id == GameTree::root)
            putProperties(m_game.tags);
        putProperties(node.notes.marks);
        if (!node.notes.comment.empty())
            putProperties({{"C", {node.notes.comment}}});
        if (place.id == GameTree::root)
            breakLine();

        Side mover = node.isStep() ? opposite(place.mover) : place.mover;
        if (node.setsPosition())
            mover = node.text.starts_with('W') ? Side::Second : Side::First;
        const std::vector<Id> children = m_tree.childrenOf(place.id);
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            m_tasks.emplace_back(Place{*child, mover, children.size() > 1});
    }

    /// Fox gives AP twice, and other programs know it by that.
    void putProperties(const Properties &properties)
    {
        for (const auto &[name, values] : properties) {
            for (const std::string &value : values)
                put((&value == values.data() || name == "AP" ? name : "") + '['
                    + escapedValue(value) + ']');
        }
    }

    /// A bracket at the start of a line could be taken for the next game.
    static std::string escapedValue(std::string_view value)
    {
        std::string text;
        for (const char byte : escaped(value, ']')) {
            if (byte == '(' && text.ends_with('\n'))
                text += '\\';
            text += byte;
        }
        return text;
    }

    void put(std::string_view item)
    {
        if (m_text.size() - m_lineBegin + item.size() > longestLine)
            breakLine();
        m_text += item;
    }

    void breakLine()
    {
        if (m_text.size() > m_lineBegin)
            m_text += '\n';
        m_lineBegin = m_text.size();
    }

    const FiledGame &m_game;
    const GameTree &m_tree;
    int m_size;
    std::vector<std::optional<Place>> m_tasks; ///< None closes a branch.
    std::string m_text;
    std::size_t m_lineBegin = 0;
};

} // namespace

std::string writtenAsSgf(const FiledGame &game)
{
    return TreeWriter(game).write();
}

} // namespace gameverse::formats
