// Gathers the moves, comments and variations of a PGN or PDN game into its lines.
#pragma once

#include "formats/tagged/WrittenGame.h"

namespace gameverse::formats {

class MoveText {
public:
    static constexpr int deepestNesting = 1000;

    explicit MoveText(WrittenGame &game) : m_game(game) {}

    int depth() const { return static_cast<int>(m_open.size()) - 1; }
    void takeNumber(int number) { m_open.back().moveNumber = number; }
    void takeMove(TreeNode::Kind kind, std::string_view text, std::size_t offset);
    void takeComment(std::string_view text);
    /// Of the last move, or of the first if there is none yet.
    Notes &notes();
    void openVariation(std::size_t offset);
    void closeVariation(std::size_t offset);
    /// The offset is that of the end of the moves.
    void finish(std::size_t offset);

    /// The first fault stays. After it nothing more is kept.
    void fail(std::size_t offset, Message cause);

private:
    struct OpenLine {
        WrittenLine line;
        WrittenMove next; ///< What has been said of a move that is still to come.
        int moveNumber = 0;
        bool followsVariation = false;
    };

    WrittenMove &lastMove();

    WrittenGame &m_game;
    std::vector<OpenLine> m_open{1};
    std::size_t m_items = 0;
};

} // namespace gameverse::formats
