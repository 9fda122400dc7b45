#include "formats/ReviewNotes.h"

#include "core/Text.h"

#include <algorithm>

namespace gameverse {
namespace {

/// PGN's glyphs from 1 to 6 judge a move, and it may have only one of them.
void addGlyph(Notes &notes, MoveGrade grade)
{
    constexpr std::uint8_t mistake = 2;
    constexpr std::uint8_t blunder = 4;
    constexpr std::uint8_t dubious = 6;
    if (std::ranges::any_of(notes.glyphs, [](int glyph) { return glyph >= 1 && glyph <= dubious; }))
        return;
    const std::uint8_t ofMistake = grade == MoveGrade::Blunder ? blunder : mistake;
    notes.glyphs.insert(notes.glyphs.begin(), grade == MoveGrade::Inaccuracy ? dubious : ofMistake);
}

/// SGF also allows a move only one judgement.
void addProperty(Notes &notes, MoveGrade grade)
{
    if (std::ranges::any_of(notes.marks, [](const Property &mark) {
            return mark.name == "BM" || mark.name == "DO" || mark.name == "IT" || mark.name == "TE";
        }))
        return;
    if (grade == MoveGrade::Inaccuracy)
        setValue(notes.marks, "DO", "");
    else
        setValue(notes.marks, "BM", grade == MoveGrade::Blunder ? "2" : "1");
}

/// A file may have wrapped the comment's lines.
bool holdsWords(const std::string &comment, const std::string &words)
{
    return joined(splitIntoWords(comment), " ").find(words) != std::string::npos;
}

} // namespace

void addVerdict(FiledGame &game, GameTree::Id move, const MoveAssessment &assessment,
                const std::string &comment)
{
    GameTree &tree = game.tree;
    if (assessment.better.empty() || tree[move].kind != TreeNode::Kind::Move)
        return;
    Notes &notes = tree[move].notes;
    if (fileFormatOf(game.record.gameKey) == FileFormat::Sgf)
        addProperty(notes, assessment.grade);
    else
        addGlyph(notes, assessment.grade);
    if (!holdsWords(notes.comment, comment))
        notes.comment += (notes.comment.empty() ? "" : "\n\n") + comment;
}

void addBetterLine(GameTree &tree, GameTree::Id move, const MoveAssessment &assessment)
{
    if (assessment.better.empty() || tree[move].kind != TreeNode::Kind::Move)
        return;
    GameTree::Id last = tree.parentOf(move);
    if (std::ranges::any_of(tree.childrenOf(last), [&](GameTree::Id other) {
            return tree[other].text == assessment.better.front();
        }))
        return;
    for (const std::string &step : assessment.better)
        last = tree.add(last, {TreeNode::Kind::Move, step});
}

} // namespace gameverse
