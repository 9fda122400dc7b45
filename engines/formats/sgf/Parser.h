// Splits an SGF collection into games, each a tree of nodes with their properties.
#pragma once

#include "formats/Reading.h"

namespace gameverse::formats {

struct SgfProperty {
    Property property; ///< Its name is its capitals alone, so "SiZe" is "SZ". Escapes are undone.
    std::size_t offset = 0;
};

/// It has one move at most, and never a move together with a setup.
struct SgfNode {
    std::vector<SgfProperty> properties;
    std::vector<std::size_t> children;

    const SgfProperty *find(std::string_view name) const;
    /// The first, or nothing.
    std::string_view valueOf(std::string_view name) const;
    const SgfProperty *move() const;
    bool hasSetup() const;
};

struct SgfGame {
    std::size_t offset = 0;
    std::vector<SgfNode> nodes{1}; ///< The first is the root, which has no move.
    std::optional<Fault> fault;
    bool isCutShort = false; ///< It lacks a closing bracket.
    bool hasStrayText = false;

    /// The root and its first children.
    std::vector<std::size_t> mainLine() const;
};

/// The cursor moves past the game.
std::optional<SgfGame> nextSgfGame(std::string_view text, Cursor &cursor);

/// Whether the text begins as most games do, and branches do not: "(;GM[".
bool opensWithRootNode(std::string_view text);

} // namespace gameverse::formats
