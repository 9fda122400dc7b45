#include "formats/tagged/Annotations.h"

#include "core/Text.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <array>

namespace gameverse::formats {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

using GlyphSign = std::pair<std::string_view, std::uint8_t>;

// The longer of two signs that begin alike comes first.
constexpr std::array<GlyphSign, 24> glyphSigns{{
    {"!!", 3},   {"??", 4},   {"!?", 5},  {"?!", 6},  {"!", 1},    {"?", 2},
    {"*", 7},    {"□", 7},    {"∞", 13},  {"+=", 14}, {"+/=", 14}, {"⩲", 14},
    {"=+", 15},  {"=/+", 15}, {"⩱", 15},  {"=", 10},  {"+/-", 16}, {"±", 16},
    {"-/+", 17}, {"∓", 17},   {"+-", 18}, {"-+", 19}, {"N", 146},  {"TN", 146},
}};

std::optional<GlyphSign> glyphOpening(std::string_view signs)
{
    for (const GlyphSign &known : glyphSigns) {
        if (signs.starts_with(known.first))
            return known;
    }
    return std::nullopt;
}

/// A brace would close the comment, and other programs take a line that opens with [ or % for a
/// tag or a remark of their own.
std::string fitToWrite(std::string_view comment)
{
    std::string text = inLines(comment);
    std::ranges::replace(text, '}', ')');
    if (text.find("\n[") == nowhere && text.find("\n%") == nowhere)
        return text;
    std::string indented;
    for (const char byte : text) {
        if ((byte == '[' || byte == '%') && indented.ends_with('\n'))
            indented += ' ';
        indented += byte;
    }
    return indented;
}

/// Returns the rest of the comment. After a command that is not well formed, all is text.
std::string takeCommands(std::string_view comment, Properties &marks)
{
    constexpr std::size_t mostMarks = 64;
    std::string rest;
    const auto keep = [&rest](std::string_view text) {
        if (rest.ends_with('\n'))
            rest += trimmed(text);
        else
            addToComment(rest, text);
        if (text.ends_with("\n\n ") && !rest.empty())
            rest += "\n\n";
    };
    for (std::size_t begin = comment.find("[%"); begin != nowhere && marks.size() < mostMarks;
         begin = comment.find("[%")) {
        const std::size_t end = comment.find_first_of("[]", begin + 1);
        if (end == nowhere || comment[end] == '[' || !isLetter(comment[begin + 2]))
            break;
        const std::string command = onOneLine(comment.substr(begin + 2, end - begin - 2));
        const std::size_t space = std::min(command.find(' '), command.size());
        marks.push_back({command.substr(0, space), {std::string(trimmed(command.substr(space)))}});
        keep(comment.substr(0, begin));
        comment.remove_prefix(end + 1);
    }
    keep(comment);
    return rest.find('\n') == nowhere ? rest : fitToWrite(rest);
}

} // namespace

void addToComment(std::string &comment, std::string_view text)
{
    text = trimmed(text);
    if (!comment.empty() && !text.empty())
        comment += ' ';
    comment += text;
}

std::string asRemark(std::string_view source)
{
    std::string text = onOneLine(source);
    std::erase_if(text, [](char byte) { return byte == '{' || byte == '}'; });
    // The commands in it belong to moves that are gone.
    for (std::size_t at = 0; (at = text.find("[%", at)) != nowhere;)
        text[at] = '(';
    return text;
}

void tidy(Notes &notes)
{
    if (!notes.leadIn.empty())
        notes.leadIn = fitToWrite(notes.leadIn);
    if (!notes.comment.empty())
        notes.comment = takeCommands(fitToWrite(notes.comment), notes.marks);
}

void addSigns(Notes &notes, std::string_view signs)
{
    while (!signs.empty()) {
        if (const auto known = glyphOpening(signs)) {
            notes.glyphs.push_back(known->second);
            signs.remove_prefix(known->first.size());
        } else if (std::string_view("+#.-)").find(signs.front()) != nowhere) {
            signs.remove_prefix(1); // A check is worked out again, and the others say nothing.
        } else {
            addToComment(notes.comment, signs);
            return;
        }
    }
}

} // namespace gameverse::formats
