#include "formats/packs/ChoiceCells.h"

#include "core/Text.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

/// Takes it off the start of the text. An escape other than of a sign is not understood.
std::optional<std::string> takeQuoted(std::string_view &text)
{
    if (!text.starts_with('\'') && !text.starts_with('"'))
        return std::nullopt;
    std::string item;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == text.front()) {
            text.remove_prefix(at + 1);
            return item;
        }
        if (text[at] == '\\' && text.substr(++at, 1).find_first_of("\\/'\"") != 0)
            break;
        item += text[at];
    }
    return std::nullopt;
}

} // namespace

std::optional<std::vector<std::string>> itemsInBrackets(std::string_view cell)
{
    cell = trimmed(cell);
    if (!cell.starts_with('['))
        return std::nullopt;
    std::vector<std::string> items;
    do {
        cell = trimmed(cell.substr(1));
        std::optional<std::string> item = takeQuoted(cell);
        if (!item)
            return std::nullopt;
        items.push_back(std::move(*item));
        cell = trimmed(cell);
    } while (cell.starts_with(','));
    return cell == "]" ? std::optional(items) : std::nullopt;
}

std::vector<std::string> itemsSeparatedIn(std::string_view cell)
{
    cell = trimmed(cell);
    for (const std::string_view separator : {"\n", "|", ";", "؛", "،", ", ", ","}) {
        std::vector<std::string> items;
        for (std::size_t at = 0; (at = cell.find(separator)) != std::string_view::npos;) {
            items.emplace_back(cell.substr(0, at));
            cell.remove_prefix(at + separator.size());
        }
        if (!items.empty()) {
            items.emplace_back(cell);
            return items;
        }
    }
    return {std::string(cell)};
}

std::optional<LabelledText> labelledTextIn(std::string_view cell)
{
    constexpr std::size_t longestLabel = 5; // In bytes: "(هـ".
    const std::size_t sign = cell.find_first_of(").:-");
    if (sign > longestLabel || cell.substr(sign + 1, 1) != " ")
        return std::nullopt;
    const std::vector<ChoiceLabel> labels = labelsIn(cell.substr(0, sign));
    if (labels.size() != 1)
        return std::nullopt;
    return LabelledText{labels.front(), std::string(cell.substr(sign + 2))};
}

bool removeLetters(std::vector<std::string> &choices)
{
    std::vector<std::string> texts;
    int lettered = 0;
    for (const std::string &choice : choices) {
        std::string &text = texts.emplace_back();
        if (choice.empty())
            continue;
        const std::optional<LabelledText> parts = labelledTextIn(choice);
        if (!parts || parts->label.isInDigits || parts->label.number != std::ssize(texts))
            return false;
        text = parts->text;
        ++lettered;
    }
    if (lettered > 1)
        choices = texts;
    return lettered > 1;
}

} // namespace gameverse::formats
