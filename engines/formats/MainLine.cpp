#include "formats/MainLine.h"

#include "catalogue/Catalogue.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <stdexcept>

namespace gameverse::formats {
namespace {

using Line = std::vector<std::string>;

/// A depth-first search for ways to play all of a game's moves.
class LineSearch {
public:
    LineSearch(Position first, const std::vector<WrittenMove> &moves, Meanings meaningsOf)
        : m_moves(moves)
        , m_meaningsOf(meaningsOf)
        , m_position(std::move(first))
        , m_triesLeft(triesPerMove * (moves.size() + 1))
    {}

    std::optional<Line> next()
    {
        while (!std::exchange(m_hasBegun, true) || takeNextBranch()) {
            if (playToEnd())
                return m_line;
        }
        return std::nullopt;
    }

    /// Of the line that went furthest.
    const Fault &fault() const { return m_fault; }

private:
    /// Keeps the time in proportion to the file's size, however many of its moves are unclear.
    static constexpr std::size_t triesPerMove = 32;

    struct Branch {
        Position position;
        std::size_t index = 0;
        std::string move;
    };

    bool playToEnd()
    {
        while (m_line.size() < m_moves.size()) {
            const WrittenMove &move = m_moves[m_line.size()];
            spendTry();
            if (const auto refusal = refusalOf(move.text)) {
                noteFault(move, refusal->reason);
                addBranches(move.text);
                return false;
            }
            m_line.push_back(m_position.lastStep().notation);
        }
        return true;
    }

    std::optional<Refusal> refusalOf(const std::string &text)
    {
        return isAscii(text) ? m_position.play(text) : Refusal{notAMove(text)};
    }

    void noteFault(const WrittenMove &move, const Message &reason)
    {
        if (move.offset >= m_fault.offset)
            m_fault = {move.offset,
                       phrase("Files", "Move %1 (%2): %3")
                           .with(move.number)
                           .with(excerptOfBytes(move.text))
                           .with(reason)};
    }

    void addBranches(const std::string &text)
    {
        if (m_meaningsOf == nullptr)
            return;
        for (Line meanings = m_meaningsOf(m_position, text); !meanings.empty(); meanings.pop_back())
            m_branches.push_back({m_position, m_line.size(), std::move(meanings.back())});
    }

    bool takeNextBranch()
    {
        if (m_branches.empty() || m_triesLeft == 0)
            return false;
        spendTry();
        const Branch &branch = m_branches.back();
        m_position = after(branch.position, branch.move);
        m_line.resize(branch.index);
        m_line.push_back(branch.move);
        m_branches.pop_back();
        return true;
    }

    void spendTry() { m_triesLeft -= std::min<std::size_t>(m_triesLeft, 1); }

    const std::vector<WrittenMove> &m_moves;
    Meanings m_meaningsOf;
    Position m_position;
    std::size_t m_triesLeft;
    Line m_line;
    std::vector<Branch> m_branches;
    Fault m_fault;
    bool m_hasBegun = false;
};

std::variant<Position, Refusal> firstPositionOf(const MatchRecord &record)
{
    if (!isAscii(record.startPosition))
        return Refusal{phrase("Files", "\"%1\" is not a position.")
                           .with(excerptOfBytes(record.startPosition))};
    return findGame(record.gameKey)
        ->startAt({record.variant, record.startPosition, record.options});
}

/// Many programs spell out the usual start, or the usual places of handicap stones.
void dropUsualStart(MatchRecord &record, const Position &first)
{
    if (record.startPosition.empty())
        return;
    const auto usual = findGame(record.gameKey)->startAt({record.variant, {}, record.options});
    if (const auto *position = std::get_if<Position>(&usual);
        position != nullptr && position->fen() == first.fen())
        record.startPosition.clear();
}

Message noticeOfGuess(const std::vector<WrittenMove> &moves, const Line &taken, const Line &other)
{
    const auto guess = std::ranges::mismatch(taken, other).in1;
    const WrittenMove &move = moves[static_cast<std::size_t>(guess - taken.begin())];
    return phrase("Files",
                  "Move %1 (%2) can be played in more than one way, and the later moves do not "
                  "tell which. It was read as %3.")
        .with(move.number)
        .with(excerptOfBytes(move.text))
        .with(*guess);
}

} // namespace

GameReading withMainLine(FiledGame game, std::size_t setupOffset,
                         const std::vector<WrittenMove> &moves, Meanings meaningsOf)
{
    game.record.options[option::givenMoves] = std::to_string(moves.size());
    const std::variant<Position, Refusal> first = firstPositionOf(game.record);
    if (const auto *refusal = std::get_if<Refusal>(&first))
        return Fault{setupOffset, refusal->reason};
    dropUsualStart(game.record, std::get<Position>(first));

    LineSearch search(std::get<Position>(first), moves, meaningsOf);
    std::optional<Line> line = search.next();
    if (!line)
        return search.fault();
    if (const auto other = search.next(); other && game.notice.isEmpty())
        game.notice = noticeOfGuess(moves, *line, *other);
    game.record.rounds.push_back(std::move(*line));
    return game;
}

Match replayed(const MatchRecord &record)
{
    std::variant<Match, Refusal> match = Match::fromRecord(record);
    if (const auto *refusal = std::get_if<Refusal>(&match))
        throw std::invalid_argument(refusal->reason.text());
    return std::get<Match>(std::move(match));
}

} // namespace gameverse::formats
