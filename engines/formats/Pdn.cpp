#include "formats/Formats.h"
#include "formats/TaggedGames.h"
#include "formats/TaggedWriter.h"
#include "formats/Unicode.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

struct Rules {
    std::string_view variant;
    std::string_view gameType;
    Side whiteSide;
    int boardSize;
};

constexpr Rules english{"english", "21", Side::Second, 8};
constexpr Rules international{"international", "20", Side::First, 10};

/// The variants that a file's games are plainly in.
struct VariantsSeen {
    int english = 0;
    int international = 0;
};

std::vector<int> numbersIn(std::string_view text)
{
    std::vector<int> numbers;
    bool isInNumber = false;
    for (const char byte : text) {
        if (isDigit(byte) && !isInNumber)
            numbers.push_back(0);
        isInNumber = isDigit(byte);
        if (isInNumber)
            numbers.back() = std::min(numbers.back() * 10 + (byte - '0'), 1000);
    }
    return numbers;
}

/// None unless the text is two or more squares with signs between them.
std::vector<int> squaresOfMove(std::string_view text)
{
    std::vector<int> squares = numbersIn(text);
    if (squares.size() < 2 || text.find_first_not_of("0123456789-xX:") != std::string_view::npos)
        squares.clear();
    return squares;
}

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

/// "20", or with the first colour, the board and the notation: "20,W,10,10,N2,0".
const Rules *rulesOfGameType(std::string_view gameType)
{
    const std::vector<int> numbers = numbersIn(gameType);
    for (const Rules *rules : {&english, &international}) {
        const bool fitsBoard = numbers.size() < 3
            || (numbers[1] == rules->boardSize && numbers[2] == rules->boardSize);
        if (trimmed(gameType.substr(0, gameType.find(','))) == rules->gameType && fitsBoard)
            return rules;
    }
    return nullptr;
}

bool needsLargeBoard(std::string_view text)
{
    return std::ranges::any_of(numbersIn(text), [](int square) { return square > 32; });
}

/// Without the counters that some servers add: ":H0:F1".
std::string_view piecesOfFen(std::string_view fen)
{
    return fen.substr(0, std::min(fen.find(":H"), fen.find(":F")));
}

/// Some collections leave out the K of a king that still stands where it was crowned.
std::string withKingsMarked(std::string_view fen, const Rules &rules)
{
    const int squaresInRow = rules.boardSize / 2;
    const int lastSquare = rules.boardSize * squaresInRow;
    std::string marked;
    bool isWhite = false;
    for (std::size_t at = 0; at < fen.size(); ++at) {
        marked += fen[at];
        if (fen[at] == 'W' || fen[at] == 'B')
            isWhite = fen[at] == 'W';
        else if (fen[at] != ',')
            continue;
        const std::string_view rest = fen.substr(at + 1);
        const auto square = wholeNumber<int>(trimmed(rest.substr(0, rest.find_first_of(",:."))));
        if (square && (isWhite ? *square <= squaresInRow : *square > lastSquare - squaresInRow))
            marked += 'K';
    }
    return marked;
}

/// Null where the game alone does not tell.
const Rules *evidentRules(const TaggedGame &game)
{
    if (!game.gameType.value.empty())
        return rulesOfGameType(game.gameType.value);
    if (game.fen.value.empty() && !game.moves.empty()) {
        const std::vector<int> squares = squaresOfMove(game.moves.front().text);
        if (!squares.empty())
            return squares.front() > 20 ? &international : &english;
    }
    const bool isLarge = needsLargeBoard(piecesOfFen(game.fen.value))
        || std::ranges::any_of(game.moves, needsLargeBoard, &WrittenMove::text);
    return isLarge ? &international : nullptr;
}

GameReading readUnder(const Rules &rules, const TaggedGame &game)
{
    FiledGame filed = game.filedAs("draughts", rules.variant, rules.whiteSide);
    filed.record.startPosition = withKingsMarked(piecesOfFen(game.fen.value), rules);
    return withMainLine(std::move(filed), game.setupOffset(), game.moves, meaningsOf);
}

GameReading readGame(const TaggedGame &game, VariantsSeen seen)
{
    constexpr std::array<std::string_view, 7> namesOfDraughts{
        "", "standard", "from position", "international", "english", "american", "checkers"};
    if (std::ranges::count(namesOfDraughts, lowerCased(game.variant.value)) == 0)
        return game.unsupportedVariant();
    if (const Rules *rules = evidentRules(game))
        return readUnder(*rules, game);
    if (!game.gameType.value.empty())
        return Fault{game.gameType.offset,
                     phrase("Files",
                            "GameType \"%1\" is not supported. Only 20 (international draughts) "
                            "and 21 (English draughts) are.")
                         .with(excerptOfBytes(game.gameType.value))};

    const bool leansLarge = seen.international > seen.english;
    GameReading reading = readUnder(leansLarge ? international : english, game);
    const bool isFileOfOneVariant = (seen.english == 0) != (seen.international == 0);
    if (std::holds_alternative<FiledGame>(reading) || isFileOfOneVariant)
        return reading;
    GameReading other = readUnder(leansLarge ? english : international, game);
    return std::holds_alternative<FiledGame>(other) ? std::move(other) : std::move(reading);
}

} // namespace

FileReading readPdn(std::string_view text, const std::stop_token &stop)
{
    VariantsSeen seen;
    const auto survey = [&seen](const TaggedGame &game) {
        if (const Rules *rules = evidentRules(game))
            ++(rules == &english ? seen.english : seen.international);
    };
    return readEachGame(
        text, FileFormat::Pdn, TaggedGames(text, FileFormat::Pdn), survey,
        [&seen](const TaggedGame &game) { return readGame(game, seen); }, stop);
}

bool looksLikePdn(std::string_view text)
{
    TaggedGames games(text, FileFormat::Pdn);
    while (const auto game = games.next()) {
        if (rulesOfGameType(game->gameType.value) != nullptr)
            return true;
        if (!game->fen.value.empty())
            return game->fen.value.find(':') != std::string::npos;
        if (!game->moves.empty())
            return !squaresOfMove(game->moves.front().text).empty();
    }
    return false;
}

std::string writtenAsPdn(const FiledGame &game)
{
    const bool isInternational = game.record.variant == international.variant;
    const Rules &rules = isInternational ? international : english;
    TaggedStyle style{.whiteSide = rules.whiteSide,
                      .gameType = rules.gameType,
                      .wordFor = [](const Step &step) { return step.notation; }};
    if (isInternational)
        style.results = {"*", "2-0", "0-2", "1-1"};
    return writtenWithTags(game, replayed(game.record), style);
}

} // namespace gameverse::formats
