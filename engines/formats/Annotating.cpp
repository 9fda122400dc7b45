#include "formats/Annotating.h"

#include "formats/sgf/Values.h"
#include "formats/tagged/Annotations.h"

#include <algorithm>
#include <sstream>

namespace gameverse {
namespace {

/// Where PGN has one value with commas, SGF has a value for each mark.
std::vector<std::string> itemsOf(const Property &property, FileFormat format)
{
    if (format == FileFormat::Sgf)
        return property.values;
    std::vector<std::string> items;
    std::istringstream list(property.values.front());
    for (std::string item; std::getline(list, item, ',');)
        items.emplace_back(trimmed(item));
    return items;
}

Property markOf(FileFormat format, int rows, Cell from, Cell to)
{
    const bool isArrow = from != to;
    if (format != FileFormat::Sgf)
        return {isArrow ? "cal" : "csl", {'G' + from.name() + (isArrow ? to.name() : "")}};
    return {
        isArrow ? "AR" : "CR",
        {formats::sgfPointOf(from, rows) + (isArrow ? ':' + formats::sgfPointOf(to, rows) : "")}};
}

} // namespace

void setComment(Notes &notes, FileFormat format, std::string text)
{
    if (format != FileFormat::Sgf) {
        std::ranges::replace(text, '{', '(');
        std::ranges::replace(text, '}', ')');
    }
    notes.comment = trimmed(text);
    if (format != FileFormat::Sgf)
        formats::tidy(notes);
}

bool toggleMark(Notes &notes, FileFormat format, const BoardView &board, Cell from, Cell to)
{
    const Property mark = markOf(format, board.rows(), from, to);
    std::vector<std::string> items;
    for (const Property &property : notes.marks) {
        if (property.name == mark.name)
            std::ranges::copy(itemsOf(property, format), std::back_inserter(items));
    }
    // In PGN an item begins with its colour.
    const std::size_t colour = format == FileFormat::Sgf ? 0 : 1;
    const bool isNew =
        std::erase_if(items,
                      [&](const std::string &item) {
                          return item.size() > colour
                              && item.substr(colour) == mark.values.front().substr(colour);
                      })
        == 0;
    if (isNew)
        items.push_back(mark.values.front());
    std::erase_if(notes.marks,
                  [&](const Property &property) { return property.name == mark.name; });
    if (!items.empty())
        notes.marks.push_back(
            {mark.name, format == FileFormat::Sgf ? items : std::vector{joined(items, ",")}});
    return isNew;
}

void takeResultFromBoard(FiledGame &game, Result result)
{
    game.result = result;
    std::erase_if(game.tags, [](const Property &tag) {
        return tag.name == "RE" || tag.name == "Termination" || tag.name == "OriginalResult";
    });
    if (valueIn(game.tags, "Result").empty())
        return;
    // Each kind of draughts has its own way of writing one.
    const FiledGame plain =
        filedMatch(std::get<Match>(Match::fromRecord(game.record)), {}, result, {});
    setValue(game.tags, "Result", std::string(valueIn(plain.tags, "Result")));
}

} // namespace gameverse
