// Makes the tree of an SGF game, by playing each of its lines on a board.
#include "formats/Formats.h"
#include "formats/Unicode.h"
#include "formats/sgf/GameInfo.h"
#include "formats/sgf/Handicap.h"
#include "formats/sgf/Values.h"
#include "games/go/Notation.h"
#include "study/TreePositions.h"

#include <algorithm>
#include <utility>

namespace gameverse::formats {
namespace {

using go::Board;
using go::Colour;
using Kind = TreeNode::Kind;

Colour colourIn(std::string_view name)
{
    if (name == "AE")
        return Colour::None;
    return name.ends_with('B') ? Colour::Black : Colour::White;
}

/// Every property is a mark, except the comment and a move that was played.
Notes notesOf(const SgfNode &node, bool keepsMove)
{
    Notes notes;
    for (const SgfProperty &item : node.properties) {
        if (item.property.name == "C")
            notes.comment = trimmed(joined(item.property.values, "\n"));
        else if (keepsMove || &item != node.move())
            notes.marks.push_back(item.property);
    }
    return notes;
}

class TreeBuilder {
public:
    TreeBuilder(const SgfGame &game, FiledGame &filed)
        : m_game(game)
        , m_filed(filed)
        , m_size(wholeNumber<int>(filed.record.variant).value())
    {}

    /// Throws a Fault for a main line that is no game of Go.
    void build()
    {
        m_waiting.push_back({.board = Board(m_size)});
        while (!m_waiting.empty()) {
            Line line = m_waiting.back();
            m_waiting.pop_back();
            addLine(line);
        }
    }

private:
    /// Each setup keeps a whole position.
    static constexpr int mostSetups = 20'000;

    struct Line {
        Board board;
        std::size_t node = 0;
        GameTree::Id last = GameTree::root;
        int moves = 0;
        int steps = 0;
        bool isMain = true; ///< And no setup has come after its first move.
        bool isPlayable = true;
        bool isVariation = false;
        std::size_t nextChild = 0; ///< In a variation, which of the node's children begins it.
    };

    /// A fork waits once, with the next of its variations, since a board is large.
    void addLine(Line &line)
    {
        if (!line.isVariation)
            addNode(line);
        for (;; line.nextChild = 0) {
            const std::vector<std::size_t> &children = m_game.nodes[line.node].children;
            if (children.empty())
                return;
            if (line.nextChild + 1 < children.size()) {
                Line &variation = m_waiting.emplace_back(line);
                ++variation.nextChild;
                variation.isVariation = true;
                variation.isMain = false;
            }
            line.node = children[line.nextChild];
            addNode(line);
        }
    }

    void addNode(Line &line)
    {
        const SgfNode &node = m_game.nodes[line.node];
        TreeNode made{Kind::Unplayable};
        if (line.isPlayable) {
            try {
                made = played(line, node);
            } catch (const Fault &fault) {
                if (line.isMain || line.node == 0)
                    throw;
                giveUp(line, fault.cause);
            }
        }
        made.notes = notesOf(node, made.kind != Kind::Move);
        if (line.node == 0)
            m_filed.tree[GameTree::root] = std::move(made);
        else
            line.last = m_filed.tree.add(line.last, std::move(made));
    }

    TreeNode played(Line &line, const SgfNode &node)
    {
        if (const SgfProperty *move = node.move())
            return playedMove(line, *move);
        const bool namesMover = node.find("PL") != nullptr;
        if (line.node != 0 && !node.hasSetup() && (line.moves > 0 || !namesMover)) {
            if (namesMover && node.children.empty() && moverAfter(line, node) != line.board.mover())
                line.last = m_filed.tree.add(line.last, {Kind::ImpliedPass, "pass"});
            return {Kind::Remark};
        }
        line.isMain = line.isMain && line.moves == 0;
        const std::size_t offset =
            node.properties.empty() ? m_game.offset : node.properties[0].offset;
        if (++m_setups > mostSetups)
            throw Fault{offset, phrase("Files", "The game sets up too many positions.")};
        std::string fen = go::fenOf(setUp(line, node));
        const auto board = go::readFen(fen, m_size);
        if (const auto *refusal = std::get_if<Refusal>(&board))
            throw Fault{offset, refusal->reason};
        line.board = std::get<Board>(board);
        return {Kind::Setup, std::move(fen)};
    }

    TreeNode playedMove(Line &line, const SgfProperty &move)
    {
        const std::string &value = move.property.values.front();
        const bool isPass = value.empty() || value == "tt" || value == "pass";
        const go::Point point = isPass ? go::noPoint : go::pointAt(cellOf(move, value));
        const Colour colour = colourIn(move.property.name);
        const bool followsOwnMove = line.board.mover() != colour;
        line.steps += followsOwnMove ? 2 : 1;
        if (line.steps > mostMovesInLine)
            throw Fault{move.offset, tooManyMoves()};
        ++line.moves;
        line.board.giveTurnTo(colour);
        if (!isPass && !line.board.isLegal(point)) {
            const std::string name = go::nameOf(point);
            auto position =
                std::get<Position>(givenPosition(m_filed.record, go::fenOf(line.board)));
            const Message cause = refusedMove(line.moves, name, position.play(name).value().reason);
            if (!line.board.isEmpty(point))
                throw Fault{move.offset, cause};
            // Some rules allow a suicide, so the file is not at fault.
            giveUp(line, cause);
            return {Kind::Unplayable};
        }
        if (followsOwnMove)
            line.last = m_filed.tree.add(line.last, {Kind::ImpliedPass, "pass"});
        line.board.play(point);
        return {Kind::Move, isPass ? "pass" : go::nameOf(point)};
    }

    void giveUp(Line &line, const Message &cause)
    {
        line.isPlayable = false;
        if (line.isMain)
            m_filed.notices.push_back(
                phrase("Files", "%1 The game is played only up to there.").with(cause));
        else if (!std::exchange(m_hasToldOfVariation, true))
            m_filed.notices.push_back(
                phrase("Files", "A line cannot be played to its end. %1").with(cause));
    }

    Cell cellOf(const SgfProperty &item, std::string_view point) const
    {
        if (const auto cell = cellOfSgfPoint(point, m_size))
            return *cell;
        throw Fault{item.offset,
                    phrase("Files", "%1[%2] is not a point of this board.")
                        .with(item.property.name)
                        .with(excerptOfText(point))};
    }

    /// It may have chains without liberties.
    Board setUp(const Line &line, const SgfNode &node) const
    {
        go::PointMap<Colour> colours;
        const std::vector<go::Point> points = line.board.points();
        for (const go::Point point : points)
            colours[point] = line.board.at(point);
        for (const SgfProperty &item : node.properties) {
            if (!isOneOf(item.property.name, {"AB", "AW", "AE"}))
                continue;
            for (const std::string &value : item.property.values) {
                if (value.empty())
                    continue;
                const std::size_t colon = value.find(':');
                const Cell from = cellOf(item, value.substr(0, colon));
                const Cell to =
                    colon == std::string::npos ? from : cellOf(item, value.substr(colon + 1));
                for (const Cell cell : rectangleBetween(from, to))
                    colours[go::pointAt(cell)] = colourIn(item.property.name);
            }
        }
        Board board(m_size);
        for (const go::Point point : points) {
            if (isStone(colours[point]))
                board.put(point, colours[point]);
        }
        board.giveTurnTo(moverAfter(line, node));
        return board;
    }

    /// The next move tells best. Without one, PL does, and then the handicap.
    Colour moverAfter(const Line &line, const SgfNode &setup) const
    {
        for (const SgfNode *node = &setup; !node->children.empty();) {
            node = &m_game.nodes[node->children.front()];
            if (const SgfProperty *move = node->move())
                return colourIn(move->property.name);
            if (node->hasSetup() || node->find("PL") != nullptr)
                break;
        }
        if (const std::string player = lowerCased(setup.valueOf("PL")); !player.empty())
            return player.starts_with('w') || player == "2" ? Colour::White : Colour::Black;
        const bool opensHandicapGame =
            line.node == 0 && m_filed.record.options.contains(option::handicap);
        return opensHandicapGame ? Colour::White : line.board.mover();
    }

    const SgfGame &m_game;
    FiledGame &m_filed;
    int m_size;
    std::vector<Line> m_waiting;
    int m_setups = 0;
    bool m_hasToldOfVariation = false;
};

GameOrFault readGame(SgfGame &game)
{
    if (game.fault)
        return *game.fault;
    try {
        FiledGame filed = takeGameInfo(game);
        readHandicap(game, filed);
        TreeBuilder(game, filed).build();
        takeMainLine(filed);
        if (game.hasStrayText)
            filed.notices.push_back(phrase("Files",
                                           "Some text is outside every property, and was left out. "
                                           "A bracket may be misplaced."));
        if (game.isCutShort)
            filed.notices.push_back(phrase(
                "Files", "The game's closing bracket is missing, so it may have been cut short."));
        return filed;
    } catch (const Fault &fault) {
        return fault;
    }
}

} // namespace

GameReader sgfReader(std::string_view /*text*/)
{
    return [](std::string_view text, Cursor &cursor) -> std::optional<FoundGame> {
        std::optional<SgfGame> game = nextSgfGame(text, cursor);
        return game ? std::optional(FoundGame{game->offset, readGame(*game)}) : std::nullopt;
    };
}

// In PGN, a tag or a comment comes before any variation.
bool looksLikeSgf(std::string_view text)
{
    Cursor cursor;
    const std::optional<SgfGame> game = nextSgfGame(text, cursor);
    return game && game->offset < text.find_first_of("[{")
        && std::ranges::any_of(game->nodes,
                               [](const SgfNode &node) { return !node.properties.empty(); });
}

} // namespace gameverse::formats
