#include "formats/pdn/Squares.h"

#include "core/Text.h"
#include "formats/Unicode.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

bool opensSquare(char letter, char digit)
{
    return letter >= 'a' && letter <= 'j' && isDigit(digit);
}

} // namespace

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

std::vector<int> squaresOfMove(std::string_view text)
{
    std::vector<int> squares = numbersIn(text);
    if (squares.size() < 2 || text.find_first_not_of("0123456789-xX:") != std::string_view::npos)
        squares.clear();
    return squares;
}

bool isLettered(std::string_view text)
{
    return std::ranges::adjacent_find(text, opensSquare) != text.end();
}

std::string withNumberedSquares(std::string_view text, const draughts::Rules &rules, Side nearSide)
{
    std::string numbered;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at + 1 == text.size() || !opensSquare(text[at], text[at + 1])) {
            numbered += text[at];
            continue;
        }
        const std::size_t length = text.substr(at + 1).starts_with("10") ? 3 : 2;
        const int column = text[at] - 'a';
        const int row = length == 3 ? 9 : text[at + 1] - '1';
        if (row < 0 || std::max(row, column) >= rules.size || (row + column) % 2 != 0)
            return std::string(text);
        // The sign between two squares may be left out.
        if (!numbered.empty() && isDigit(numbered.back()))
            numbered += '-';
        const int number = rules.numberOf(Cell(column, row));
        numbered +=
            std::to_string(nearSide == Side::First ? number : rules.squareCount() + 1 - number);
        at += length - 1;
    }
    return numbered;
}

std::string_view piecesOfFen(std::string_view fen)
{
    return fen.substr(0, std::min(fen.find(":H"), fen.find(":F")));
}

std::string plainFen(std::string_view fen, const draughts::Rules &rules)
{
    fen = piecesOfFen(fen);
    const int squaresInRow = rules.size / 2;
    const int lastSquare = rules.squareCount();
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

} // namespace gameverse::formats
