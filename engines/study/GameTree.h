// A game with its variations, comments and marks.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gameverse {

/// A tag, an SGF property, or a command in a comment such as [%clk 1:00:00].
struct Property {
    std::string name;
    std::vector<std::string> values; ///< At least one.

    bool operator==(const Property &) const = default;
};

using Properties = std::vector<Property>;

/// The first value, or nothing where there is no such property.
std::string_view valueIn(const Properties &properties, std::string_view name);
/// In place of any values that it had, or else at the end.
void setValue(Properties &properties, std::string_view name, std::string value);

struct Notes {
    std::string leadIn; ///< A comment that stands before the move.
    std::string comment;
    std::vector<std::uint8_t> glyphs; ///< By PGN's numbers: 1 is "!".
    Properties marks;

    bool operator==(const Notes &) const = default;
};

struct TreeNode {
    enum class Kind : std::uint8_t {
        Setup, ///< The game goes on from a new position. The root is one.
        Move,
        ImpliedPass, ///< It is not in the file, where one side moves twice running.
        NullMove,    ///< The turn is handed over, which the rules do not allow.
        Remark,      ///< Nothing changes on the board.
        Unplayable,  ///< It or a node above it breaks the rules. Its marks keep what the file had.
    };

    Kind kind = Kind::Setup;
    /// A move's notation, or the position after a setup or a null move. Empty is the usual start.
    /// In a game of chance, the chance steps that followed a move come after it.
    std::string text;
    Notes notes;

    bool isStep() const { return kind == Kind::Move || kind == Kind::ImpliedPass; }
    bool setsPosition() const { return kind == Kind::Setup || kind == Kind::NullMove; }
    bool operator==(const TreeNode &) const = default;
};

/// A node's first child goes on with its line, and the others begin variations. The nodes lie in
/// one array, so that no depth can overflow the stack.
class GameTree {
public:
    using Id = std::uint32_t;
    static constexpr Id root = 0;

    Id size() const { return static_cast<Id>(m_entries.size()); }
    void reserve(std::size_t nodes) { m_entries.reserve(nodes); }
    TreeNode &operator[](Id id) { return m_entries[id].node; }
    const TreeNode &operator[](Id id) const { return m_entries[id].node; }

    /// As the parent's last child.
    Id add(Id parent, TreeNode node);

    /// Makes it its parent's first child. The others keep their order.
    void promote(Id id);
    /// Takes it out of the tree, with all that follows it. No id changes or is used again.
    void detach(Id id);

    /// The root is its own.
    Id parentOf(Id id) const { return m_entries[id].parent; }
    std::optional<Id> firstChildOf(Id id) const { return linked(m_entries[id].firstChild); }
    std::optional<Id> nextSiblingOf(Id id) const { return linked(m_entries[id].nextSibling); }
    std::vector<Id> childrenOf(Id id) const;
    bool beginsVariation(Id id) const { return id != root && firstChildOf(parentOf(id)) != id; }
    /// From the root to that node, and on by first children. The root's is the main line.
    std::vector<Id> lineThrough(Id id) const;

    /// The same nodes in the same places, in whatever order they were added.
    bool operator==(const GameTree &other) const;

private:
    /// A link to the root is no link, since the root is nobody's child.
    struct Entry {
        TreeNode node;
        Id parent = root;
        Id firstChild = root;
        Id lastChild = root;
        Id nextSibling = root;
    };

    static std::optional<Id> linked(Id id) { return id == root ? std::nullopt : std::optional(id); }

    std::vector<Entry> m_entries{1};
};

} // namespace gameverse
