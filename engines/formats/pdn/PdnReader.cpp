#include "formats/Formats.h"
#include "formats/pdn/DraughtsLine.h"
#include "formats/pdn/GameTypes.h"
#include "formats/pdn/Squares.h"
#include "formats/tagged/Annotations.h"
#include "formats/tagged/Splitter.h"
#include "formats/tagged/Tags.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using draughts::english;
using draughts::international;
using draughts::Rules;

/// The variants that a file's games are plainly in.
struct VariantsSeen {
    int english = 0;
    int international = 0;
};

constexpr std::string_view signs = "x:-";

/// Whether the second move sets out where the first ended, as no reply could.
bool goesOn(const TreeNode &first, const TreeNode &second)
{
    const std::size_t lastSign = first.text.find_last_of(signs);
    const std::size_t firstSign = second.text.find_first_of(signs);
    if (!first.isStep() || !second.isStep() || lastSign == std::string::npos
        || firstSign == std::string::npos)
        return false;
    const std::string end = first.text.substr(lastSign + 1);
    const std::string start = second.text.substr(0, firstSign);
    return end == start || '0' + end == start || end == '0' + start;
}

/// Some servers write each jump of a capture as a move.
void joinJumps(WrittenLine &line)
{
    std::vector<WrittenMove> moves;
    for (WrittenMove &move : line.moves) {
        if (move.node.isStep())
            move.node.text = lowerCased(move.node.text);
        if (moves.empty() || !goesOn(moves.back().node, move.node)) {
            moves.push_back(std::move(move));
            continue;
        }
        auto &[kind, text, notes] = moves.back().node;
        text += move.node.text.substr(move.node.text.find_first_of(signs));
        addToComment(notes.comment, move.node.notes.leadIn);
        addToComment(notes.comment, move.node.notes.comment);
        std::ranges::copy(move.node.notes.glyphs, std::back_inserter(notes.glyphs));
        std::ranges::copy(move.variations, std::back_inserter(moves.back().variations));
    }
    line.moves = std::move(moves);
}

/// Ten points are shared out in the Delft system.
bool isScoreOfTen(std::string_view word)
{
    const std::vector<int> points = squaresOfMove(word);
    return points.size() == 2 && points[0] + points[1] == 10 && resultOfScore(word);
}

BuiltOrFault builtUnder(const Rules &rules, const WrittenGame &written)
{
    const std::string_view fen = written.tag("FEN");
    const MatchRecord record{.gameKey = "draughts",
                             .variant = std::string(rules.key),
                             .startPosition =
                                 plainFen(withNumberedSquares(fen, rules, rules.white), rules)};
    BuiltOrFault reading = built(written, record, draughtsLinePlayer(rules, rules.white));
    // Some servers put the side that starts on the first rank, whatever its colour.
    const auto *fault = std::get_if<Fault>(&reading);
    if (fault == nullptr || rules.white == Side::First || isLettered(fen)
        || written.mainLine().empty() || !isLettered(written.mainLine().front().node.text))
        return reading;
    BuiltOrFault turned = built(written, record, draughtsLinePlayer(rules, Side::First));
    const auto *otherFault = std::get_if<Fault>(&turned);
    return otherFault == nullptr || otherFault->offset > fault->offset ? turned : reading;
}

GameOrFault readUnder(const Rules &rules, WrittenGame written)
{
    BuiltOrFault reading = builtUnder(rules, written);
    if (const auto *fault = std::get_if<Fault>(&reading);
        fault != nullptr && takeLastMoveAsResult(written, *fault, isScoreOfTen))
        reading = builtUnder(rules, written);
    if (auto *fault = std::get_if<Fault>(&reading)) {
        // Many kinds number their squares alike, so the move may be right and our guess wrong.
        if (written.tag("GameType").empty() && written.tag("Variant").empty()
            && fault->offset != written.faultAt("FEN", {}).offset)
            fault->cause =
                (rules.key == english.key
                     ? phrase("Files",
                              "%1 The game names no variant. It was read as English draughts, but "
                              "may be of a kind that is not supported, such as Spanish or Italian.")
                     : phrase(
                         "Files",
                         "%1 The game names no variant. It was read as international draughts, but "
                         "may be of a kind that is not supported, such as Frisian."))
                    .with(fault->cause);
        return std::move(*fault);
    }

    FiledGame &game = std::get<BuiltGame>(reading).game;
    // Its long form may ask for lettered squares, and ours are numbered.
    if (const std::string_view type = written.tag("GameType");
        type.empty() || type.find_first_of("AS") != std::string_view::npos)
        setValue(written.tags, "GameType", std::string(gameTypeOf(rules)));
    takeTags(game, written, FileFormat::Pdn, rules.white);
    if (const std::string_view fen = written.tag("FEN"); piecesOfFen(fen) != fen)
        setValue(game.tags, "OriginalFEN", std::string(fen));
    return std::move(game);
}

GameOrFault readGame(WrittenGame written, VariantsSeen seen)
{
    for (WrittenLine &line : written.lines)
        joinJumps(line);
    const auto evident = evidentRules(written);
    if (const auto *fault = std::get_if<Fault>(&evident))
        return *fault;
    if (const Rules *rules = std::get<const Rules *>(evident))
        return readUnder(*rules, std::move(written));

    const bool leansLarge = seen.international > seen.english;
    GameOrFault reading = readUnder(leansLarge ? international : english, written);
    const bool isFileOfOneVariant = (seen.english == 0) != (seen.international == 0);
    if (std::holds_alternative<FiledGame>(reading) || isFileOfOneVariant)
        return reading;
    GameOrFault other = readUnder(leansLarge ? english : international, std::move(written));
    return std::holds_alternative<FiledGame>(other) ? std::move(other) : std::move(reading);
}

} // namespace

GameReader pdnReader(std::string_view text)
{
    VariantsSeen seen;
    Cursor cursor;
    while (const auto game = nextWrittenGame(text, FileFormat::Pdn, cursor)) {
        const auto evident = evidentRules(*game);
        if (const auto *rules = std::get_if<const Rules *>(&evident);
            rules != nullptr && *rules != nullptr)
            ++(*rules == &english ? seen.english : seen.international);
    }
    return taggedReader(FileFormat::Pdn,
                        [seen](WrittenGame game) { return readGame(std::move(game), seen); });
}

bool looksLikePdn(std::string_view text)
{
    Cursor cursor;
    while (const auto game = nextWrittenGame(text, FileFormat::Pdn, cursor)) {
        const std::vector<int> type = numbersIn(game->tag("GameType"));
        if (!type.empty() && type.front() >= 20 && type.front() < 50)
            return true;
        if (const std::string_view fen = game->tag("FEN"); !fen.empty())
            return fen.find(':') != std::string_view::npos;
        if (game->mainLine().empty())
            continue;
        // No chess game opens with a diagonal step.
        const std::string &move = game->mainLine().front().node.text;
        return !squaresOfMove(move).empty()
            || (move.size() == 5 && move[2] == '-' && std::abs(move[0] - move[3]) == 1
                && std::abs(move[1] - move[4]) == 1);
    }
    return false;
}

} // namespace gameverse::formats
