#include "games/chess/Reading.h"

#include "core/Text.h"
#include "games/chess/Generator.h"
#include "games/chess/Refusals.h"
#include "games/chess/Words.h"

#include <algorithm>

namespace gameverse::chess {
namespace {

using Reading = std::variant<Move, Refusal>;

/// What a text says of a move.
struct Description {
    Kind kind = Kind::None; ///< None where the square of departure is given instead.
    Squares origins = everySquare;
    Square to = 0;
    Kind promotion = Kind::None;

    Squares pieces(const Board &board) const
    {
        return kind == Kind::None ? origins : origins & board.of(board.mover(), kind);
    }
};

constexpr bool isFile(char letter)
{
    return letter >= 'a' && letter <= 'h';
}
constexpr bool isRank(char digit)
{
    return digit >= '1' && digit <= '8';
}

/// In lower case, and without the signs that do not tell one move from another.
std::string essenceOf(std::string_view text)
{
    std::string essence = lowerCased(text);
    const auto dropLast = [&](const char *signs) {
        essence.erase(essence.find_last_not_of(signs) + 1);
    };
    dropLast("+#!? ");
    for (const std::string_view suffix : {"e.p.", "e.p", "ep"}) {
        if (essence.ends_with(suffix))
            essence.erase(essence.size() - suffix.size());
    }
    dropLast("+# ");
    if (essence.find_first_of("x:-=(") != 0)
        std::erase_if(essence, [](char sign) {
            return std::string_view("x:-=()").find(sign) != std::string_view::npos;
        });
    return essence;
}

/// Reads what follows the piece's letter: [file][rank] square [promotion].
std::optional<Description> describe(Kind kind, std::string_view text)
{
    Description description{.kind = kind};
    if (!text.empty() && kindOfLetter(text.back()) != Kind::None) {
        description.promotion = kindOfLetter(text.back());
        text.remove_suffix(1);
    }
    if (text.size() < 2 || !isFile(text[text.size() - 2]) || !isRank(text.back()))
        return std::nullopt;
    description.to = squareAt(text[text.size() - 2] - 'a', text.back() - '1');
    text.remove_suffix(2);

    const bool isPawnsUnlessPlaced = kind == Kind::None || kind == Kind::Pawn;
    if (!text.empty() && isFile(text.front())) {
        const int file = text.front() - 'a';
        text.remove_prefix(1);
        // A file alone names a pawn that captures. So cc3 is no move, and above all not c3.
        if (isPawnsUnlessPlaced && text.empty() && std::abs(file - fileOf(description.to)) != 1)
            return std::nullopt;
        description.origins = wholeFile(file);
    } else if (isPawnsUnlessPlaced) {
        description.origins = wholeFile(fileOf(description.to));
        if (!text.empty())
            return std::nullopt;
    }
    if (text.size() == 1 && isRank(text.front()))
        description.origins &= wholeRank(text.front() - '1');
    else if (!text.empty())
        return std::nullopt;
    else if (isPawnsUnlessPlaced)
        description.kind = Kind::Pawn;
    return description;
}

/// Those of the described pieces that could make the move if checks did not matter.
Squares reaching(const Board &board, const Description &description)
{
    Squares found = 0;
    for (const Square from : Each(description.pieces(board) & board.of(board.mover()))) {
        if (has(reachOf(board, from), description.to))
            found |= only(from);
    }
    return found;
}

Reading resolve(const Board &board, const Description &description)
{
    const Squares pieces = description.pieces(board);
    const auto moveFrom = [&](Squares origins) {
        return Move(firstOf(origins), description.to, description.promotion);
    };
    const Squares able = pieces & legalOriginsOf(board, description.to, description.promotion);
    if (hasSeveral(able))
        return Refusal{phrase("Chess", "That move is ambiguous: say which piece, as in %1 or %2.")
                           .with(sanOf(board, moveFrom(able)))
                           .with(sanOf(board, moveFrom(able & (able - 1))))};
    if (able != 0)
        return moveFrom(able);
    if (const Squares hindered = reaching(board, description); hindered != 0)
        return Refusal{whyIllegal(board, moveFrom(hindered))};
    if (countOf(pieces) == 1)
        return Refusal{whyIllegal(board, moveFrom(pieces))};
    return Refusal{noneReaches(description.kind, description.to)};
}

Reading castle(const Board &board, Castling castling)
{
    if (board.kingOf(board.mover()) != castling.king)
        return Refusal{whyNoCastling(board, castling)};
    return resolve(board, {Kind::King, only(castling.king), castling.kingTo});
}

/// The letter b is both a file and the bishop. Its case decides, unless the text is all in one
/// case and only the other reading can be meant.
bool meansBishop(const Board &board, std::string_view text, const Description &byFile,
                 const Description &byBishop)
{
    const bool bishopReaches = reaching(board, byBishop) != 0;
    const bool fileReaches = reaching(board, byFile) != 0;
    if (byFile.kind == Kind::None) {
        // B2b4 is SAN only where two bishops need it. Otherwise it is b2b4.
        const Reading reading = resolve(board, byBishop);
        const Move *move = std::get_if<Move>(&reading);
        return move != nullptr && text.front() == 'B' && std::ranges::any_of(text, isFile)
            && (!fileReaches || sanOf(board, *move)[1] == text[1]);
    }
    if (text.front() == 'b')
        return bishopReaches && !fileReaches;
    return bishopReaches || !fileReaches || std::ranges::any_of(text, isFile);
}

/// A capital before small letters, as in Dxe5, is the letter of a piece in some language.
bool beginsWithUnknownPiece(std::string_view text)
{
    const char first = text.front();
    return first >= 'A' && first <= 'H' && kindOfLetter(first) == Kind::None && text.size() > 2
        && (!isRank(text[1]) || isFile(text[2]) || text[2] == 'x')
        && std::ranges::any_of(text, isFile);
}

} // namespace

std::variant<Move, Refusal> readMove(const Board &board, std::string_view text)
{
    const std::string essence = essenceOf(text);
    if (essence.empty() || beginsWithUnknownPiece(text))
        return Refusal{};
    if (essence.find_first_not_of("o0") == std::string::npos
        && (essence.size() == 2 || essence.size() == 3))
        return castle(board, Castling::bothFor(board.mover())[essence.size() - 2]);

    const Kind kind = kindOfLetter(essence.front());
    const auto byFile = describe(Kind::None, essence);
    const auto byPiece = kind == Kind::None ? std::nullopt : describe(kind, essence.substr(1));
    if (byPiece && (!byFile || meansBishop(board, text, *byFile, *byPiece)))
        return resolve(board, *byPiece);
    return byFile ? resolve(board, *byFile) : Refusal{};
}

} // namespace gameverse::chess
