// Splits an SGF collection into games, each with the properties of its main line.
#pragma once

#include "formats/Charset.h"
#include "formats/Reading.h"

namespace gameverse::formats {

/// A property with several values comes once for each.
struct SgfProperty {
    std::string name;       ///< Its capitals alone, so "SiZe" is "SZ".
    std::string_view value; ///< As the file has it.
    std::size_t offset = 0;
    int node = 0;
};

struct SgfGame {
    std::size_t offset = 0;
    Charset charset;
    std::vector<SgfProperty> moves; ///< B and W.
    std::vector<SgfProperty> setup; ///< AB, AW and AE.
    std::vector<SgfProperty> facts; ///< The first of each name, among those that are read.
    std::optional<Fault> fault;

    const SgfProperty *find(std::string_view name) const;
    /// As plainText(). Empty when the fact is absent.
    std::string text(std::string_view name) const;
};

/// It keeps a count of open brackets and no stack, since some servers nest every move.
class SgfGames {
public:
    static constexpr int deepestNesting = 2 * mostMovesInGame;

    explicit SgfGames(std::string_view text);

    std::optional<SgfGame> next();
    bool isNestedTooDeeply() const { return m_open.depth > deepestNesting; }
    bool hasAnnotations() const { return m_hasAnnotations; }

private:
    /// The game that is being read.
    struct OpenGame {
        SgfGame game;
        std::string name;
        int depth = 0;
        int node = 0;
        bool isPastMainLine = false;
    };

    std::size_t nextTree(std::size_t from) const;
    Charset charsetOfGameAt(std::size_t offset) const;

    void readGameAt(std::size_t offset);
    // These answer whether the game goes on.
    bool readItem();
    bool readValue();

    void readName();
    void keep(SgfProperty property);
    void fail(std::size_t offset, Message cause);

    std::string_view m_text;
    bool m_isUtf8;
    std::size_t m_at = 0;
    OpenGame m_open;
    bool m_lacksBracket = false; ///< Then a branch that opens as a game does is the next game.
    bool m_hasAnnotations = false;
};

/// Whether the text begins as most games do, and branches do not: "(;GM[".
bool opensWithRootNode(std::string_view text);

} // namespace gameverse::formats
