#include "formats/pgn/Languages.h"

#include "formats/Unicode.h"

#include <algorithm>
#include <set>

namespace gameverse::formats {
namespace {

constexpr std::string_view englishLetters = "KQRBNP";

constexpr auto english = [] { return phrase("Files", "English"); };

// English that writes P for a pawn is rarer than Dutch, where P is the knight.
constexpr std::array languages{
    PieceLanguage{"KQRBN", english},
    PieceLanguage{"KDTLS", [] { return phrase("Files", "German"); }},
    PieceLanguage{"RDTAC", [] { return phrase("Files", "Spanish"); }},
    PieceLanguage{"RDTFC", [] { return phrase("Files", "French"); }},
    PieceLanguage{"KDTLP", [] { return phrase("Files", "Dutch"); }},
    PieceLanguage{"RDTBC", [] { return phrase("Files", "Portuguese"); }},
    PieceLanguage{"KVBFH", [] { return phrase("Files", "Hungarian"); }},
    PieceLanguage{"KHWGS", [] { return phrase("Files", "Polish"); }},
    PieceLanguage{"KDVSJ", [] { return phrase("Files", "Czech"); }},
    PieceLanguage{englishLetters, english},
};

/// Visits the letter of the piece that moves, and of the one that it becomes. In a move that is all
/// capitals, as D2-D4 is, they are files.
template <class Text, class Visit>
void forEachPieceLetter(Text &move, Visit visit)
{
    if (std::ranges::none_of(move, [](char byte) { return byte >= 'a' && byte <= 'h'; }))
        return;
    for (auto *letter : {&move.front(), &move.back()}) {
        if (isCapital(*letter))
            visit(*letter);
    }
}

std::size_t placeOf(char capital)
{
    return static_cast<std::size_t>(capital - 'A');
}

} // namespace

LetterSet pieceLettersOf(const WrittenLine &line)
{
    LetterSet letters;
    for (const WrittenMove &move : line.moves)
        forEachPieceLetter(move.node.text, [&](char letter) { letters.set(placeOf(letter)); });
    return letters;
}

std::vector<const PieceLanguage *> languagesWith(LetterSet letters)
{
    std::vector<const PieceLanguage *> found;
    for (const PieceLanguage &language : languages) {
        LetterSet lacking = letters;
        for (const char letter : language.letters)
            lacking.reset(placeOf(letter));
        if (lacking.none())
            found.push_back(&language);
    }
    return found;
}

std::vector<const PieceLanguage *> distinctIn(const WrittenGame &game,
                                              std::vector<const PieceLanguage *> candidates)
{
    if (candidates.size() < 2)
        return candidates;
    LetterSet used;
    for (const WrittenLine &line : game.lines)
        used |= pieceLettersOf(line);
    std::set<std::string> readings;
    std::vector<const PieceLanguage *> distinct;
    for (const PieceLanguage *language : candidates) {
        std::string reading(englishLetters.size(), ' ');
        std::ranges::replace_copy_if(
            language->letters, reading.begin(),
            [used](char letter) { return !used.test(placeOf(letter)); }, ' ');
        if (readings.insert(reading).second)
            distinct.push_back(language);
    }
    return distinct;
}

std::optional<std::string> inEnglish(std::string move, const PieceLanguage &language)
{
    bool isKnown = true;
    forEachPieceLetter(move, [&](char &letter) {
        const std::size_t piece = language.letters.find(letter);
        isKnown = isKnown && piece != std::string::npos;
        if (isKnown)
            letter = englishLetters[piece];
    });
    return isKnown ? std::optional(std::move(move)) : std::nullopt;
}

} // namespace gameverse::formats
