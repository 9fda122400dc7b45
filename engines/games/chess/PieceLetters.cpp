#include "games/chess/PieceLetters.h"

#include "core/Text.h"
#include "games/chess/Reading.h"
#include "games/chess/Words.h"

#include <algorithm>

namespace gameverse::chess {
namespace {

using Reading = std::variant<Move, Refusal>;

constexpr std::string_view englishLetters = "KQRBN";

bool isNoMoveAtAll(const Reading &reading)
{
    const auto *refusal = std::get_if<Refusal>(&reading);
    return refusal != nullptr && refusal->reason.isEmpty();
}

/// B is also a file, which the language's letter for the bishop is not.
Reading readAsPiece(const Board &board, char letter, const std::string &rest)
{
    Reading reading = readMove(board, letter + rest);
    const Move *move = std::get_if<Move>(&reading);
    if (rest.size() < 2 || (move != nullptr && board.kindAt(move->from()) != kindOfLetter(letter)))
        return Refusal{};
    return reading;
}

bool isBesideKing(const Board &board, Square square)
{
    const Square king = board.kingOf(board.mover());
    return std::abs(fileOf(square) - fileOf(king)) <= 1
        && std::abs(rankOf(square) - rankOf(king)) <= 1;
}

/// The language's own readings first, since their refusals are the ones that the player expects.
std::vector<Reading> readingsOf(const Board &board, std::string_view typed,
                                std::string_view letters)
{
    const std::string text(typed.substr(0, typed.find_last_not_of("+#!?) ") + 1));
    const std::string lowered = lowerCased(text);
    const std::vector<std::string> own = splitIntoWords(lowerCased(letters));
    std::vector<Reading> asPiece;
    std::vector<Reading> readings;
    for (std::size_t kind = 0; kind < std::min(own.size(), englishLetters.size()); ++kind) {
        const std::string &letter = own[kind];
        if (lowered.starts_with(letter))
            asPiece.push_back(readAsPiece(board, englishLetters[kind], text.substr(letter.size())));
        if (lowered.ends_with(letter))
            readings.push_back(readMove(
                board, text.substr(0, text.size() - letter.size()) + englishLetters[kind]));
    }
    readings.push_back(readMove(board, typed));
    // A small letter that can be read as a file, as in dxe5, is one.
    const bool mayBeFile = !text.empty() && text.front() >= 'a' && text.front() <= 'h';
    if (!mayBeFile || std::ranges::all_of(readings, isNoMoveAtAll))
        readings.insert(readings.begin(), asPiece.begin(), asPiece.end());
    std::erase_if(readings, isNoMoveAtAll);
    return readings;
}

} // namespace

std::variant<Move, Refusal> readTypedMove(const Board &board, std::string_view text,
                                          std::string_view letters)
{
    const std::vector<Reading> readings = readingsOf(board, trimmed(text), letters);
    std::optional<Move> meant;
    for (const Reading &reading : readings) {
        const Move *move = std::get_if<Move>(&reading);
        if (move == nullptr)
            continue;
        if (meant && *meant != *move)
            return Refusal{
                phrase("Chess", "That can be read as %1 or as %2. Type its squares, as in %3.")
                    .with(wordsOf(board, *meant).name.aloud())
                    .with(wordsOf(board, *move).name.aloud())
                    .with(nameOf(meant->from()) + nameOf(meant->to()))};
        meant = *move;
    }
    // Where the king's letter is the English rook's, a king's move that is barred stays so.
    const bool mayMeanKing = meant && isBesideKing(board, meant->to())
        && lowerCased(trimmed(text)).starts_with(lowerCased(splitIntoWords(letters).at(0)));
    if (meant && !mayMeanKing)
        return *meant;
    return readings.empty() ? Refusal{} : readings.front();
}

} // namespace gameverse::chess
