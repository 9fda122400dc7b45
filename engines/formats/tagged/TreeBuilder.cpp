#include "formats/tagged/TreeBuilder.h"

#include "formats/Unicode.h"
#include "formats/tagged/Annotations.h"
#include "study/TreePositions.h"

#include <algorithm>
#include <utility>

namespace gameverse::formats {
namespace {

using Id = GameTree::Id;

class TreeBuilder {
public:
    TreeBuilder(const WrittenGame &written, const LinePlayer &play)
        : m_written(written)
        , m_play(play)
    {}

    BuiltOrFault build(const MatchRecord &record, const std::string &start)
    {
        m_built.game.record = record;
        tree().reserve(m_written.mainLine().size() + 1);
        tree()[GameTree::root] = {TreeNode::Kind::Setup, start, {.comment = m_written.comment}};
        m_waiting.push_back({.position = start});
        while (!m_waiting.empty()) {
            const Branch branch = std::move(m_waiting.back());
            m_waiting.pop_back();
            if (std::optional<Fault> fault = addLine(branch))
                return std::move(*fault);
        }
        tidyNotes();
        takeMainLine(m_built.game);
        return std::move(m_built);
    }

private:
    struct Branch {
        std::size_t line = 0;
        std::string position;
        Id parent = GameTree::root;
        Id replaced = GameTree::root;
    };

    GameTree &tree() { return m_built.game.tree; }

    std::optional<Fault> addLine(const Branch &branch)
    {
        const std::span<const WrittenMove> moves = m_written.lines[branch.line].moves;
        PlayedLine played = m_play(branch.position, moves);
        const std::size_t count = played.moves.size();
        const auto isMove = [](const WrittenMove &move) { return move.node.isStep(); };
        if (count < moves.size() && branch.line == 0
            && std::ranges::all_of(moves.first(count + 1), isMove))
            return Fault{moves[count].offset, causeOf(moves[count], played.refusal)};
        if (!played.notice.isEmpty() && branch.line == 0)
            m_built.game.notices.push_back(played.notice);

        const auto firstNew = std::ssize(m_waiting);
        Id last = branch.parent;
        for (std::size_t index = 0; index < count; ++index) {
            PlayedMove &move = played.moves[index];
            const Id parent = last;
            last = tree().add(parent, {move.kind, std::move(move.text), moves[index].node.notes});
            for (const std::size_t line : moves[index].variations)
                m_waiting.push_back({line, move.positionBefore, parent, last});
        }
        std::reverse(m_waiting.begin() + firstNew, m_waiting.end());
        if (count < moves.size())
            keepAsText(branch, count, count == 0 ? branch.replaced : last, played.refusal);
        return std::nullopt;
    }

    static Message causeOf(const WrittenMove &move, const Message &refusal)
    {
        return refusedMove(move.number, move.node.text, refusal);
    }

    void keepAsText(const Branch &branch, std::size_t from, Id node, const Message &refusal)
    {
        const WrittenLine &line = m_written.lines[branch.line];
        const WrittenMove &move = line.moves[from];
        const bool isAll = from == 0 && branch.line != 0;
        const std::size_t begin = isAll ? line.begin : move.offset;
        std::string &comment = tree()[node].notes.comment;
        if (!isAll)
            addToComment(comment, move.node.notes.leadIn);
        addToComment(comment, '(' + asRemark(m_written.file.substr(begin, line.end - begin)) + ')');
        if (std::exchange(m_built.isWhole, false))
            m_built.game.notices.push_back(
                phrase("Files", "A line that cannot be played is kept as a comment. %1")
                    .with(causeOf(move, refusal)));
    }

    /// A lead-in can be told from the comment before it only where a bracket comes between.
    void tidyNotes()
    {
        for (Id id = 1; id < tree().size(); ++id) {
            const Id parent = tree().parentOf(id);
            const bool followsVariation =
                tree().nextSiblingOf(parent) && !tree().beginsVariation(parent);
            if (!followsVariation && !tree().beginsVariation(id))
                addToComment(tree()[parent].notes.comment,
                             std::exchange(tree()[id].notes.leadIn, {}));
        }
        for (Id id = 0; id < tree().size(); ++id)
            tidy(tree()[id].notes);
    }

    const WrittenGame &m_written;
    const LinePlayer &m_play;
    BuiltGame m_built;
    std::vector<Branch> m_waiting;
};

/// A FEN stays as the file has it, unless other programs would stumble over it.
std::string standardFen(std::string written, const std::string &ours)
{
    if (written.ends_with('.'))
        written.pop_back();
    const std::vector<std::string> fields = splitIntoWords(written);
    const std::vector<std::string> ourFields = splitIntoWords(ours);
    // In draughts the squares may come in any order. In chess the fields after castling may differ.
    const bool isSound = fields.size() == ourFields.size()
        && (fields.size() == 1
                ? std::ranges::is_permutation(written, ours)
                : std::ranges::equal(std::span(fields).first(3), std::span(ourFields).first(3)));
    return isSound ? written : ours;
}

} // namespace

BuiltOrFault built(const WrittenGame &written, const MatchRecord &record, const LinePlayer &play)
{
    std::string start = record.startPosition;
    if (!isAscii(start))
        return written.faultAt(
            "FEN", phrase("Files", "\"%1\" is not a position.").with(excerptOfText(start)));
    if (!start.empty()) {
        const auto first = givenPosition(record, start);
        if (const auto *refusal = std::get_if<Refusal>(&first))
            return written.faultAt("FEN", refusal->reason);
        start = standardFen(start, std::get<Position>(first).fen());
    }
    return TreeBuilder(written, play).build(record, start);
}

bool takeLastMoveAsResult(WrittenGame &written, const Fault &fault,
                          bool (*isScore)(std::string_view))
{
    std::vector<WrittenMove> &moves = written.mainLine();
    if (!written.closingResult.empty() || moves.empty() || moves.back().offset != fault.offset
        || !moves.back().variations.empty() || !isScore(moves.back().node.text))
        return false;
    const TreeNode score = std::move(moves.back().node);
    moves.pop_back();
    written.closingResult = score.text;
    std::string &comment = moves.empty() ? written.comment : moves.back().node.notes.comment;
    addToComment(comment, score.notes.leadIn);
    addToComment(comment, score.notes.comment);
    return true;
}

} // namespace gameverse::formats
