#include "games/chess/Fen.h"

#include "core/Text.h"

#include <algorithm>

namespace gameverse::chess {
namespace {

using Fault = std::optional<Message>;

constexpr std::string_view castlingLetters = "KQkq";
constexpr std::array castlingCorners{squareAt(7, 0), squareAt(0, 0), squareAt(7, 7),
                                     squareAt(0, 7)};
/// Far beyond any game, and far from overflowing as the game goes on.
constexpr int largestCounter = 1'000'000;

Fault placeRank(Board &board, int rank, std::string_view text)
{
    int file = 0;
    for (const char letter : text) {
        const Kind kind = kindOfLetter(letter);
        if (kind == Kind::None && (letter < '1' || letter > '8'))
            return phrase("Chess",
                          "Rank %1 of the FEN, \"%2\", may hold only the letters of "
                          "pieces and the digits 1 to 8.")
                .with(rank + 1)
                .with(excerptOf(text));
        if (kind != Kind::None && file < boardWidth)
            board.put(letter == letterOf(kind) ? white : black, kind, squareAt(file, rank));
        file += kind == Kind::None ? letter - '0' : 1;
        if (file > boardWidth)
            break;
    }
    if (file != boardWidth)
        return phrase("Chess", "Rank %1 of the FEN does not have eight squares.").with(rank + 1);
    return std::nullopt;
}

Fault placePieces(Board &board, std::string_view text)
{
    if (std::ranges::count(text, '/') != boardWidth - 1)
        return phrase("Chess", "A FEN begins with eight ranks, separated by slashes.");
    for (int rank = boardWidth - 1; rank >= 0; --rank) {
        const std::size_t slash = text.find('/');
        if (Fault fault = placeRank(board, rank, text.substr(0, slash)))
            return fault;
        text.remove_prefix(slash + 1);
    }
    return std::nullopt;
}

Fault faultInMaterial(const Board &board)
{
    for (const Side side : bothSides) {
        const auto beyond = [&](Kind kind, int usual) {
            return std::max(0, countOf(board.of(side, kind)) - usual);
        };
        if (countOf(board.of(side, Kind::King)) != 1)
            return phrase("Chess", "Each side must have exactly one king.");
        const int promoted = beyond(Kind::Queen, 1) + beyond(Kind::Rook, 2)
            + beyond(Kind::Bishop, 2) + beyond(Kind::Knight, 2);
        if (countOf(board.of(side, Kind::Pawn)) + promoted > boardWidth)
            return phrase("Chess", "A side has more than eight pawns and promoted pieces.");
    }
    if ((board.of(Kind::Pawn) & (wholeRank(0) | wholeRank(7))) != 0)
        return phrase("Chess", "A pawn cannot stand on the first or the last rank.");
    return std::nullopt;
}

Fault faultInChecks(const Board &board)
{
    if (board.attackersOf(board.kingOf(opposite(board.mover())), board.mover()) != 0)
        return phrase("Chess", "The side that is not to move is in check.");
    if (countOf(board.checkers()) > 2)
        return phrase("Chess", "A king cannot be in check from more than two pieces.");
    return std::nullopt;
}

std::optional<Squares> readCastling(std::string_view text)
{
    Squares rooks = 0;
    for (const char letter : text == "-" ? "" : text) {
        const std::size_t place = castlingLetters.find(letter);
        if (place == std::string_view::npos)
            return std::nullopt;
        rooks |= only(castlingCorners[place]);
    }
    return rooks;
}

std::optional<Squares> readEnPassant(std::string_view text)
{
    if (text == "-")
        return 0;
    const auto cell = Cell::fromName(lowerCased(text));
    if (!cell || !isOnBoard(cell->column(), cell->row()))
        return std::nullopt;
    return only(squareOf(*cell));
}

std::optional<int> readCounter(std::string_view text)
{
    const auto number = wholeNumber<int>(text);
    return number >= 0 && number <= largestCounter ? number : std::nullopt;
}

Fault readState(Diagram &diagram, const std::vector<std::string> &fields)
{
    const auto field = [&](std::size_t index, std::string_view otherwise) {
        return index < fields.size() ? std::string_view(fields[index]) : otherwise;
    };
    const std::string mover = lowerCased(field(1, ""));
    if (mover != "w" && mover != "b")
        return phrase("Chess", "After its ranks, a FEN needs w or b for the side to move.");
    const auto rooks = readCastling(field(2, "-"));
    if (!rooks)
        return phrase("Chess", "A FEN's castling rights are some of KQkq, or a dash, not \"%1\".")
            .with(excerptOf(fields[2]));
    const auto enPassant = readEnPassant(field(3, "-"));
    if (!enPassant)
        return phrase("Chess", "A FEN's en passant field is a square or a dash, not \"%1\".")
            .with(excerptOf(fields[3]));
    const auto quietPlies = readCounter(field(4, "0"));
    const auto moveNumber = readCounter(field(5, "1"));
    if (!quietPlies || !moveNumber)
        return phrase("Chess", "A FEN's counters are numbers from 0 to a million, not \"%1\".")
            .with(excerptOf(fields[quietPlies ? 5 : 4]));
    if (fields.size() > 6)
        return phrase("Chess", "A FEN has at most six fields.");
    diagram.board.begin(mover == "w" ? white : black, *rooks, *enPassant, *quietPlies);
    diagram.moveNumber = std::max(1, *moveNumber);
    return faultInChecks(diagram.board);
}

std::string writtenRank(const Board &board, int rank)
{
    std::string text;
    for (const Square square : Each(wholeRank(rank))) {
        if (board.kindAt(square) != Kind::None)
            text += letterOf(board.kindAt(square), board.ownerOf(square));
        else if (text.empty() || kindOfLetter(text.back()) != Kind::None)
            text += '1';
        else
            ++text.back();
    }
    return text;
}

} // namespace

std::variant<Diagram, Refusal> readFen(std::string_view text)
{
    const std::vector<std::string> fields = splitIntoWords(text);
    Diagram diagram;
    Fault fault = placePieces(diagram.board, fields.empty() ? "" : fields.front());
    if (!fault)
        fault = faultInMaterial(diagram.board);
    if (!fault)
        fault = readState(diagram, fields);
    if (fault)
        return Refusal{*fault};
    return diagram;
}

std::string fenOf(const Diagram &diagram)
{
    const Board &board = diagram.board;
    std::vector<std::string> ranks;
    for (int rank = boardWidth - 1; rank >= 0; --rank)
        ranks.push_back(writtenRank(board, rank));
    std::string rights;
    for (std::size_t place = 0; place < castlingCorners.size(); ++place) {
        if (has(board.castlingRooks(), castlingCorners[place]))
            rights += castlingLetters[place];
    }
    return joined({joined(ranks, "/"), board.mover() == white ? "w" : "b",
                   rights.empty() ? "-" : rights,
                   board.enPassant() == 0 ? "-" : nameOf(firstOf(board.enPassant())),
                   std::to_string(board.quietPlies()), std::to_string(diagram.moveNumber)},
                  " ");
}

} // namespace gameverse::chess
