#include "formats/sgf/Results.h"

#include "core/Text.h"
#include "formats/Unicode.h"
#include "formats/sgf/Values.h"

#include <algorithm>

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

/// Whether the words from a side's name on say that it won or lost. "Wins on time" has both.
std::optional<bool> saysItWon(std::string_view words)
{
    if (hasAny(words, {" beaten", " defeated by"}))
        return false;
    if (hasAny(words, {" win", " won", " beat", " defeat", "胜", "勝", "승"}))
        return true;
    // After its name, a margin or a way of winning is enough: "Black by 2.5", "白中押し".

    const std::size_t nameLength = isLetter(words.front())
        ? static_cast<std::size_t>(std::ranges::find_if_not(words, isLetter) - words.begin())
        : std::string_view(words.starts_with("先番") ? "先番" : "白").size();
    const std::string_view rest = trimmed(words.substr(nameLength));
    if (firstOf(rest, {"by ", "+"}) == 0)
        return true;
    if (hasAny(rest,
               {"los",  "resign", "forfeit", "time", "disconnect", "负",   "負",     "败",
                "敗",   "输",     "輸",      "投了", "超时",       "超時", "時間切", "弃权",
                "棄権", "反則",   "掉线",    "强退", "패",         "기권", "반칙",   "시간초과"}))
        return false;
    if (!rest.empty()
        && (isDigit(rest.front()) || firstOf(rest, {"中押", "中盘", "中盤", "불계"}) == 0))
        return true;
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
    if (isOneOf(text, {"b", "w", "black", "white", "黑", "黒", "白", "흑", "백"}))
        return named;
    if (const auto won = saysItWon(text.substr(first, second - first)))
        return *won ? named : opposite(named);
    const auto otherWon = second == nowhere ? std::nullopt : saysItWon(text.substr(second));
    return otherWon ? std::optional(*otherWon ? opposite(named) : named) : std::nullopt;
}

/// Nothing unless it is plainly in points, and in figures.
std::string marginIn(std::string_view text)
{
    text.remove_prefix(std::min(mentionOf(Side::First, text), mentionOf(Side::Second, text)));
    const std::size_t begin = text.find_first_of("0123456789");
    if (begin == nowhere)
        return hasAny(text, {"半目", "반집"}) ? "0.5" : "";
    const std::size_t end = std::min(text.find_first_not_of("0123456789.,", begin), text.size());
    const std::string_view unit = trimmed(text.substr(end));
    const std::optional<int> points = hundredthsIn(text.substr(begin, end - begin));
    if (!points || hasAny(text.substr(0, begin), {"move"})
        || (!unit.empty() && firstOf(unit, {"point", "pt", "目", "집"}) != 0))
        return {};
    return decimalOf(*points + (firstOf(unit, {"目半", "집반"}) == 0 ? 50 : 0));
}

std::string mannerIn(std::string_view text)
{
    if (hasAny(text, {"resign", "中盘", "中盤", "中押", "认输", "認輸", "投了", "불계"}))
        return "R";
    if (hasAny(text, {"time", "超时", "超時", "时间", "時間", "시간"}))
        return "T";
    if (hasAny(text,
               {"forfeit", "disconnect", "弃权", "棄権", "不戦", "反則", "掉线", "强退", "기권",
                "반칙"}))
        return "F";
    return marginIn(text);
}

/// A remark in brackets may hold a name, or another result.
std::string withoutRemarks(std::string text)
{
    for (std::size_t at = 0; (at = text.find('(', 1)) != nowhere;)
        text.erase(at, std::min(text.find(')', at), text.size()) + 1 - at);
    return onOneLine(text);
}

} // namespace

std::optional<SgfResult> sgfResultIn(std::string_view text)
{
    const std::string words = withoutRemarks(lowerCased(text));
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
