#include "formats/tagged/Writer.h"

#include "formats/Unicode.h"
#include "formats/tagged/Annotations.h"
#include "study/TreePositions.h"

#include <utility>

namespace gameverse::formats {
namespace {

using Id = GameTree::Id;

class MoveTextWriter {
public:
    MoveTextWriter(const FiledGame &game, const TaggedStyle &style)
        : m_game(game)
        , m_tree(game.tree)
        , m_style(style)
    {}

    std::string write()
    {
        putNotes(m_tree[GameTree::root].notes);
        if (const auto first = m_tree.firstChildOf(GameTree::root))
            m_tasks.emplace_back(
                Place{*first, rootPosition(m_game.record, m_tree), m_style.firstMoveNumber});
        while (!m_tasks.empty()) {
            const std::optional<Place> task = std::move(m_tasks.back());
            m_tasks.pop_back();
            if (task)
                putNode(*task);
            else
                closeVariation();
        }
        put(m_style.lastWord);
        return std::move(m_text) + '\n';
    }

private:
    static constexpr std::size_t longestLine = 79;

    struct Place {
        Id id = 0;
        Position before;
        int number = 1;
    };

    void putNode(const Place &place)
    {
        const TreeNode &node = m_tree[place.id];
        const bool beginsVariation = m_tree.beginsVariation(place.id);
        if (beginsVariation) {
            m_opening = "(";
            m_needsNumber = true;
        }
        putComment(node.notes.leadIn);
        Position after = positionAfter(m_game.record, place.before, node);
        putMove(place, after);
        putNotes(node.notes);

        // The variations of a move come before the rest of its line, and tasks run last first.
        const bool endsTurn =
            node.kind != TreeNode::Kind::Setup && place.before.turn() == Turn::Second;
        if (beginsVariation) {
            if (const auto sibling = m_tree.nextSiblingOf(place.id))
                m_tasks.emplace_back(Place{*sibling, place.before, place.number});
            m_tasks.emplace_back();
        }
        if (const auto next = m_tree.firstChildOf(place.id))
            m_tasks.emplace_back(Place{*next, std::move(after), place.number + (endsTurn ? 1 : 0)});
        if (const auto sibling = m_tree.nextSiblingOf(place.id); sibling && !beginsVariation)
            m_tasks.emplace_back(Place{*sibling, place.before, place.number});
    }

    /// A move and its number are put as one word, so that no line ends between them.
    void putMove(const Place &place, const Position &after)
    {
        const TreeNode &node = m_tree[place.id];
        const bool isSetup = node.kind == TreeNode::Kind::Setup;
        const bool isFirstSide = place.before.turn() == Turn::First;
        const bool isNumbered = std::exchange(m_needsNumber, isSetup) || isFirstSide;
        if (isSetup)
            put("/FEN \"" + node.text + "\"/");
        else
            put((isNumbered ? std::to_string(place.number) + (isFirstSide ? ". " : "... ") : "")
                + (node.isStep() ? m_style.wordFor(place.before, after) : "--"));
    }

    void putNotes(const Notes &notes)
    {
        for (const std::uint8_t glyph : notes.glyphs)
            put('$' + std::to_string(glyph));
        std::string comment;
        for (const auto &[name, values] : notes.marks)
            addToComment(comment, "[%" + name + (values[0].empty() ? "" : " ") + values[0] + ']');
        addToComment(comment, notes.comment);
        putComment(comment);
    }

    /// A comment keeps its own line ends, and gets no others.
    void putComment(const std::string &comment)
    {
        if (comment.empty())
            return;
        put('{' + comment + '}');
        m_needsNumber = true;
    }

    void closeVariation()
    {
        if (m_text.size() - m_lineBegin >= longestLine)
            breakLine();
        m_text += ')';
        m_needsNumber = true;
    }

    void put(std::string_view word)
    {
        const std::size_t used = m_text.size() - m_lineBegin;
        if (used > 0 && used + 1 + m_opening.size() + word.size() > longestLine)
            breakLine();
        else if (used > 0)
            m_text += ' ';
        m_text += std::exchange(m_opening, {});
        m_text += word;
    }

    void breakLine()
    {
        m_text += '\n';
        m_lineBegin = m_text.size();
    }

    const FiledGame &m_game;
    const GameTree &m_tree;
    const TaggedStyle &m_style;
    std::vector<std::optional<Place>> m_tasks; ///< None closes a variation.
    std::string m_text;
    std::size_t m_lineBegin = 0;
    std::string_view m_opening;
    bool m_needsNumber = true;
};

} // namespace

std::string writtenWithTags(const FiledGame &game, const TaggedStyle &style)
{
    std::string text;
    for (const auto &[name, values] : game.tags)
        text += '[' + name + " \"" + escaped(values.front(), '"') + "\"]\n";
    return text + '\n' + MoveTextWriter(game, style).write() + '\n';
}

} // namespace gameverse::formats
