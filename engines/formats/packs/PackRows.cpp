#include "formats/packs/PackRows.h"

#include "core/Text.h"
#include "formats/Unicode.h"
#include "formats/packs/ChoiceCells.h"
#include "formats/packs/Entities.h"

#include <algorithm>
#include <utility>

namespace gameverse::formats {
namespace {

using enum PackColumn;

/// In characters: as much as the smallest window shows well.
int longestIn(PackColumn column)
{
    if (column == Question)
        return 300;
    return column == Category ? 40 : 100;
}

Refusal tooLongAt(std::size_t place, const PackHeader &header)
{
    return {pluralPhrase("Packs", "The cell under \"%1\" is longer than %n character(s).")
                .counting(longestIn(header.columnAt(place)))
                .with(header.nameAt(place))};
}

/// Typed by hand, "In Paris, which river?" is two cells, and may still fit under the header.
bool hasSplitQuestion(const CsvRow &raw, const PackHeader &header)
{
    const std::vector<std::string> &cells = raw.cells;
    const std::size_t next = header.placeOf(Question).value() + 1;
    return next + 1 < cells.size() && !cells[next - 1].ends_with('?')
        && cells[next].starts_with(' ') && cells[next].ends_with('?')
        && !cells[next + 1].starts_with(' ');
}

std::optional<Refusal> faultOfShape(const CsvRow &raw, const std::vector<std::string> &cells,
                                    const PackHeader &header)
{
    if (hasSplitQuestion(raw, header))
        return Refusal{phrase(
            "Packs", "The question runs on into the next cell. Put quotation marks round it.")};
    if (raw.hasOpenQuote)
        return Refusal{phrase("Packs", "A quotation mark is opened and not closed.")};
    if (cells.size() > header.width())
        return Refusal{phrase("Packs",
                              "\"%1\" is beyond the last heading. Give its column a heading, or "
                              "put quotation marks round any cell that holds the separator.")
                           .with(excerptOf(cells.back()))};
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if (raw.cells[place].size() >= CsvRow::longestCell && header.columnAt(place) != Unused)
            return tooLongAt(place, header);
    }
    return std::nullopt;
}

std::optional<Refusal> faultOfTexts(const PackRow &row, const PackHeader &header)
{
    std::vector<std::pair<std::string_view, std::optional<std::size_t>>> texts{
        {row.question, header.placeOf(Question)}, {row.answer, header.placeOfAnswer()}};
    for (const auto &[text, place] : texts) {
        if (text.empty())
            return Refusal{phrase("Packs", "The cell under \"%1\" is empty.")
                               .with(header.nameAt(place.value()))};
    }
    // A key is not shown, so it may be longer than its choice.
    if (header.isKeyed())
        texts.pop_back();
    const auto &places = header.choicePlaces();
    for (std::size_t choice = 0; choice < row.choices.size(); ++choice)
        texts.emplace_back(row.choices[choice], places[std::min(choice, places.size() - 1)]);
    texts.emplace_back(row.category, header.placeOf(Category));
    for (const auto &[text, place] : texts) {
        if (place && std::cmp_greater(countOfCharacters(text), longestIn(header.columnAt(*place))))
            return tooLongAt(*place, header);
    }
    return std::nullopt;
}

/// A template's rows come with a number, and often with a time limit or a key. Quizizz's template
/// also explains each column, in a row of its own.
bool isFiller(const PackRow &row, const PackHeader &header)
{
    if (std::ranges::any_of(row.choices, [](const std::string &text) { return !text.empty(); }))
        return header.isKeyed() && row.question.starts_with("Text of the question")
            && row.choices.front().starts_with("Text for option 1");
    const std::vector<ChoiceLabel> numbers = labelsIn(row.question);
    if (row.question.empty())
        return row.answer.empty() || (header.isKeyed() && !labelsIn(row.answer).empty());
    return row.answer.empty() && numbers.size() == 1 && numbers.front().isInDigits;
}

} // namespace

PackRows::PackRows(PackTable table, bool decodesEntities, std::stop_token stop)
    : m_table(std::move(table))
    , m_decodesEntities(decodesEntities)
    , m_stop(std::move(stop))
{}

std::optional<PackRow> PackRows::next()
{
    while (!m_table.body.isAtEnd() && !m_stop.stop_requested()) {
        const CsvRow raw = m_table.body.nextRow();
        const std::vector<std::string> cells = tidyCellsOf(raw);
        if (cells.empty() || takeAsHeader(cells))
            continue;
        PackRow row = rowFrom(raw, cells);
        if (cells.size() <= header().width() && isFiller(row, header()))
            continue;
        row.fault = faultOfShape(raw, cells, header());
        if (!row.fault)
            row.fault = faultOfTexts(row, header());
        noteUnusedColumn(cells);
        return row;
    }
    return std::nullopt;
}

bool PackRows::takeAsHeader(const std::vector<std::string> &cells)
{
    if (cells == header().cells())
        return true;
    const std::size_t level = header().placeOf(Difficulty).value_or(cells.size());
    if (std::ranges::none_of(cells, isQuestionHeading)
        || (level < cells.size() && difficultyIn(cells[level])))
        return false;
    // "What does Q stand for?" may have "Question" and "Answer" among its choices.
    PackHeader other(cells);
    const bool isAllKnown = std::cmp_equal(other.knownCount(), cells.size());
    const bool isHeader = !other.fault() && (isAllKnown || other.choiceColumnCount() > 1);
    if (isHeader)
        m_table.header = std::move(other);
    return isHeader;
}

PackRow PackRows::rowFrom(const CsvRow &raw, const std::vector<std::string> &cells)
{
    PackRow row{.number = raw.number,
                .question = textAt(raw, header().placeOf(Question)),
                .answer = textAt(raw, header().placeOfAnswer()),
                .choices = choicesIn(raw),
                .category = textAt(raw, header().placeOf(Category)),
                .difficulty = textAt(raw, header().placeOf(Difficulty))};
    if (header().isKeyed() && removeLetters(row.choices))
        m_quirks.hasLetteredChoices = true;
    if (!header().choicePlaces().empty()) {
        const std::size_t last = std::ranges::max(header().choicePlaces()).value();
        row.isCutShort =
            cells.size() == raw.cells.size() && cells.size() <= last && last + 1 < header().width();
    }
    return row;
}

std::string PackRows::textAt(const CsvRow &raw, std::optional<std::size_t> place)
{
    return place && *place < raw.cells.size() ? onOneLine(decoded(raw.cells[*place])) : "";
}

std::string PackRows::decoded(std::string_view text)
{
    std::string plain = withEntitiesDecoded(text);
    if (plain != text)
        m_quirks.hasEntities = true;
    if (!m_decodesEntities)
        plain = text;
    return plain;
}

std::vector<std::string> PackRows::choicesIn(const CsvRow &raw)
{
    const auto &places = header().choicePlaces();
    std::vector<std::string> choices;
    if (places.size() == 1 && places.front() < raw.cells.size()) {
        const std::string &cell = raw.cells[places.front().value()];
        if (const auto items = itemsInBrackets(cell)) {
            for (const std::string &item : *items)
                choices.push_back(onOneLine(decoded(item)));
        } else if (header().hasList()) {
            for (const std::string &item : itemsSeparatedIn(decoded(cell)))
                choices.push_back(onOneLine(item));
            m_quirks.hasLists = m_quirks.hasLists || choices.size() > 1;
        }
    }
    if (choices.empty()) {
        for (const std::optional<std::size_t> place : places)
            choices.push_back(textAt(raw, place));
    }
    return choices;
}

// A misspelt heading would otherwise cost every question a choice, and nobody would know.
void PackRows::noteUnusedColumn(const std::vector<std::string> &cells)
{
    const int choices = header().choiceColumnCount() + (header().isKeyed() ? 0 : 1);
    if (m_quirks.unusedColumn || choices >= trivia::mostChoices)
        return;
    for (std::size_t place = header().placeOf(Question).value(); place < cells.size(); ++place) {
        if (header().columnAt(place) == Unused && !cells[place].empty()) {
            m_quirks.unusedColumn = header().nameAt(place);
            return;
        }
    }
}

} // namespace gameverse::formats
