#include "formats/sgf/Results.h"

#include "core/Text.h"
#include "formats/Unicode.h"
#include "formats/sgf/Values.h"

#include <algorithm>
#include <array>

namespace gameverse::formats {
namespace {

using Words = std::initializer_list<std::string_view>;

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t firstOf(std::string_view text, Words words)
{
    std::size_t first = nowhere;
    for (const std::string_view word : words)
        first = std::min(first, text.find(word));
    return first;
}

bool hasAny(std::string_view text, Words words)
{
    return firstOf(text, words) != nowhere;
}

/// Where the side is first named. At the very start its letter will do.
std::size_t mentionOf(Side side, std::string_view text)
{
    const bool isBlack = side == Side::First;
    if (text.starts_with(isBlack ? 'b' : 'w') && (text.size() == 1 || !isLetter(text[1])))
        return 0;
    return isBlack ? firstOf(text, {"black", "黑", "黒", "先番", "흑"})
                   : firstOf(text, {"white", "白", "백"});
}

/// Whether words about a side say that it won or lost. "Wins by resignation" has both.
std::optional<bool> saysItWon(std::string_view words)
{
    if (hasAny(words, {"+", "win", "won", "胜", "勝", "승"}))
        return true;
    if (hasAny(words, {"los", "负", "負", "败", "敗", "패"}))
        return false;
    if (hasAny(words, {" by "}))
        return true;
    if (hasAny(words,
               {"resign", "forfeit", "time", "认输", "認輸", "投了", "超时", "超時", "기권"}))
        return false;
    return std::nullopt;
}

std::optional<Side> winnerIn(std::string_view text)
{
    const std::size_t black = mentionOf(Side::First, text);
    const std::size_t white = mentionOf(Side::Second, text);
    const auto [first, second] = std::minmax(black, white);
    if (first == nowhere)
        return std::nullopt;
    const Side named = black < white ? Side::First : Side::Second;
    if (const auto won = saysItWon(text.substr(first, second - first)))
        return *won ? named : opposite(named);
    if (second != nowhere) {
        const auto won = saysItWon(text.substr(second));
        return won ? std::optional(*won ? opposite(named) : named) : std::nullopt;
    }
    // A side that is named alone, or with a margin, is the winner.
    const bool isBare = text.find(' ') == nowhere || std::ranges::any_of(text, isDigit);
    return isBare ? std::optional(named) : std::nullopt;
}

std::string mannerIn(std::string_view text)
{
    if (hasAny(text, {"resign", "中盘", "中盤", "中押", "认输", "認輸", "投了", "불계"}))
        return "R";
    if (hasAny(text, {"time", "超时", "超時", "时间", "時間", "시간"}))
        return "T";
    if (hasAny(text, {"forfeit", "弃权", "棄権", "不戦", "反則", "기권", "반칙"}))
        return "F";
    // The Chinese count in stones and their fractions, which are no number of points.
    if (hasAny(text, {"子", "/"}))
        return {};
    const std::string_view rest =
        text.substr(std::min(text.find_first_of("0123456789"), text.size()));
    const int margin =
        hundredthsIn(rest.substr(0, rest.find_first_not_of("0123456789.,"))).value_or(0)
        + (hasAny(text, {"半", "반"}) ? 50 : 0);
    return margin == 0 ? "" : decimalOf(margin);
}

} // namespace

std::optional<SgfResult> sgfResultIn(std::string_view text)
{
    const std::string words = lowerCased(text);
    if (words.starts_with("b+") || words.starts_with("w+"))
        return SgfResult{words[0] == 'b' ? Result::FirstWins : Result::SecondWins,
                         (words[0] == 'b' ? 'B' : 'W') + std::string(text.substr(1))};
    if (text.empty() || text == "?")
        return SgfResult{Result::Ongoing, std::string(text)};
    if (hasAny(words, {"void", "unfinished", "无胜负", "無勝負", "打挂", "打ち掛"}))
        return SgfResult{Result::Ongoing, "Void"};
    if (const std::optional<Side> winner = winnerIn(words))
        return SgfResult{winFor(*winner), (winner == Side::First ? "B+" : "W+") + mannerIn(words)};
    if (text == "0" || hasAny(words, {"draw", "jigo", "和", "持碁", "ジゴ", "무승부", "빅"}))
        return SgfResult{Result::Draw, text == "Draw" ? "Draw" : "0"};
    return std::nullopt;
}

} // namespace gameverse::formats
