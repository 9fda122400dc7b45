#include "formats/pdn/DraughtsLine.h"

#include "formats/Unicode.h"
#include "formats/pdn/Squares.h"
#include "study/TreePositions.h"

#include <algorithm>
#include <utility>

namespace gameverse::formats {
namespace {

bool passesThrough(const std::vector<int> &route, const std::vector<int> &squares)
{
    if (route.front() != squares.front() || route.back() != squares.back())
        return false;
    std::size_t met = 0;
    for (const int square : route) {
        if (met < squares.size() && squares[met] == square)
            ++met;
    }
    return met == squares.size();
}

// A capture may leave out any of its landings, and older books write it with a dash.
std::vector<std::string> meaningsOf(const Position &position, std::string_view text)
{
    const std::vector<int> squares = squaresOfMove(text);
    std::vector<std::string> meanings;
    if (squares.empty())
        return meanings;
    for (const LegalMove &move : position.legalMoves()) {
        if (passesThrough(numbersIn(move.notation), squares))
            meanings.push_back(move.notation);
    }
    return meanings;
}

/// A depth-first search for ways to play all of a line's moves.
class LineSearch {
public:
    LineSearch(const draughts::Rules &rules, Side nearSide, const std::string &start,
               std::span<const WrittenMove> moves)
        : m_rules(rules)
        , m_nearSide(nearSide)
        , m_moves(moves)
        , m_position(std::get<Position>(positionAt(start)))
        , m_triesLeft(triesPerMove * (moves.size() + 1))
    {}

    /// Whether it has found another way, which is then line().
    bool next()
    {
        while (!std::exchange(m_hasBegun, true) || takeNextBranch()) {
            if (playToEnd())
                return true;
        }
        return false;
    }

    const std::vector<PlayedMove> &line() const { return m_line; }
    /// The line that went furthest.
    const PlayedLine &bestFailure() const { return m_bestFailure; }

private:
    /// Keeps the time in proportion to the file's size, however many of its moves are unclear.
    static constexpr std::size_t triesPerMove = 32;

    struct Branch {
        Position position;
        std::size_t index = 0;
        std::string move;
    };

    std::variant<Position, Refusal> positionAt(const std::string &fen) const
    {
        return givenPosition({.gameKey = "draughts", .variant = std::string(m_rules.key)}, fen);
    }

    bool playToEnd()
    {
        while (m_line.size() < m_moves.size()) {
            const TreeNode &node = m_moves[m_line.size()].node;
            const std::string text = withNumberedSquares(node.text, m_rules, m_nearSide);
            if (const auto refusal = play(node.kind, text)) {
                if (!addBranches(text))
                    noteFailure(refusal->reason);
                return false;
            }
        }
        return true;
    }

    std::optional<Refusal> play(TreeNode::Kind kind, const std::string &text)
    {
        m_triesLeft -= std::min<std::size_t>(m_triesLeft, 1);
        if (!isAscii(text) || text.empty())
            return Refusal{notAMove(text)};
        std::string before = m_moves[m_line.size()].variations.empty() ? "" : m_position.fen();
        if (kind == TreeNode::Kind::Move) {
            if (auto refusal = m_position.play(text))
                return refusal;
            m_line.push_back({kind, m_position.lastStep().notation, std::move(before)});
            return std::nullopt;
        }
        // PDN has no null move, and a setup with the other side to move does the same.
        std::string fen =
            kind == TreeNode::Kind::Setup ? plainFen(text, m_rules) : m_position.fen();
        if (kind == TreeNode::Kind::NullMove)
            fen.front() = fen.front() == 'W' ? 'B' : 'W';
        const auto position = positionAt(fen);
        if (const auto *refusal = std::get_if<Refusal>(&position))
            return *refusal;
        m_position = std::get<Position>(position);
        m_line.push_back({TreeNode::Kind::Setup, m_position.fen(), std::move(before)});
        return std::nullopt;
    }

    void noteFailure(const Message &reason)
    {
        if (m_line.size() > m_bestFailure.moves.size() || m_bestFailure.refusal.isEmpty())
            m_bestFailure = {m_line, reason};
    }

    bool addBranches(const std::string &text)
    {
        std::vector<std::string> meanings = meaningsOf(m_position, text);
        const bool hasAny = !meanings.empty() && m_triesLeft > 0;
        for (; !meanings.empty(); meanings.pop_back())
            m_branches.push_back({m_position, m_line.size(), std::move(meanings.back())});
        return hasAny;
    }

    bool takeNextBranch()
    {
        if (m_branches.empty() || m_triesLeft == 0)
            return false;
        const Branch branch = std::move(m_branches.back());
        m_branches.pop_back();
        m_position = branch.position;
        m_line.resize(branch.index);
        return !play(TreeNode::Kind::Move, branch.move);
    }

    const draughts::Rules &m_rules;
    Side m_nearSide;
    std::span<const WrittenMove> m_moves;
    Position m_position;
    std::size_t m_triesLeft;
    std::vector<PlayedMove> m_line;
    std::vector<Branch> m_branches;
    PlayedLine m_bestFailure;
    bool m_hasBegun = false;
};

Message noticeOfGuess(std::span<const WrittenMove> moves, const std::vector<PlayedMove> &taken,
                      const std::vector<PlayedMove> &other)
{
    const auto guess =
        std::ranges::mismatch(taken, other, {}, &PlayedMove::text, &PlayedMove::text).in1;
    const WrittenMove &move = moves[static_cast<std::size_t>(guess - taken.begin())];
    return phrase("Files",
                  "Move %1 (%2) can be played in more than one way, and the later moves do not "
                  "tell which. It was read as %3.")
        .with(move.number)
        .with(excerptOfText(move.node.text))
        .with(guess->text);
}

} // namespace

LinePlayer draughtsLinePlayer(const draughts::Rules &rules, Side nearSide)
{
    return [&rules, nearSide](const std::string &start, std::span<const WrittenMove> moves) {
        LineSearch search(rules, nearSide, start, moves);
        if (!search.next())
            return search.bestFailure();
        PlayedLine line{search.line()};
        if (search.next())
            line.notice = noticeOfGuess(moves, line.moves, search.line());
        return line;
    };
}

} // namespace gameverse::formats
