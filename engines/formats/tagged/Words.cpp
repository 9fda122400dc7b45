#include "formats/tagged/Words.h"

#include "core/Text.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <array>

namespace gameverse::formats {
namespace {

/// In English, German and Spanish, or in the two halves of "e. p.".
bool isEnPassant(std::string_view word)
{
    constexpr std::array<std::string_view, 7> marks{"ep",   "e.p", "e.p.", "i.p.",
                                                    "a.p.", "e.",  "p."};
    if (word.size() > 5 || std::ranges::any_of(word, isDigit))
        return false;
    return std::ranges::count(marks, lowerCased(word.substr(0, word.find_first_of("+#!?")))) > 0;
}

} // namespace

std::string plainWord(std::string_view word)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 20> spellings{{
        {"½", "1/2"}, {"–", "-"}, {"—", "-"}, {"‑", "-"}, {"−", "-"}, {"×", "x"}, {"…", "..."},
        {"♔", "K"},   {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"}, {"♚", "K"}, {"♛", "Q"},
        {"♜", "R"},   {"♝", "B"}, {"♞", "N"}, {"♙", ""},  {"♟", ""},  {"†", "+"},
    }};
    if (word.size() <= longestText
        && std::ranges::all_of(word, [](char byte) { return byte > ' ' && byte <= '~'; }))
        return std::string(word);

    std::string text = shortLine(word);
    std::erase(text, ' ');
    for (const auto &[sign, ascii] : spellings) {
        for (auto found = text.find(sign); found != std::string::npos; found = text.find(sign))
            text.replace(found, sign.size(), ascii);
    }
    return text;
}

bool isNullMove(std::string_view word)
{
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

WordParts partsOf(std::string_view word)
{
    if (const auto dots = word.find("...");
        dots <= 3 && std::ranges::all_of(word.substr(0, dots), isDigit))
        word.remove_prefix(dots + 3);
    if (isNullMove(word))
        return {word, {}};
    if (word == "inf")
        return {{}, "∞"};
    if (isEnPassant(word))
        return {};
    std::string_view move = word;
    while (!move.empty() && !isLetterOrDigit(move.back()))
        move.remove_suffix(1);
    if (move == "N" || move == "TN")
        return {{}, word};
    const std::string_view signs = word.substr(move.size());
    if (move.ends_with("e.p"))
        move.remove_suffix(3);
    return {move.size() <= 3 && std::ranges::all_of(move, isDigit) ? "" : move, signs};
}

bool opensGame(std::string_view move, bool isNumbered)
{
    if (isNumbered)
        return std::ranges::any_of(move, isDigit) || move.starts_with("O-O");
    return move.size() <= 5 && isDigit(move.back())
        && move.find_first_of("-abcdefgh") != std::string_view::npos
        && move.find_first_not_of("Nabcdefgh-0123456789") == std::string_view::npos;
}

} // namespace gameverse::formats
