#include "formats/QuestionPack.h"

#include "core/Text.h"
#include "formats/Csv.h"
#include "formats/FileSize.h"
#include "formats/PackHeader.h"
#include "formats/Unicode.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace gameverse {
namespace {

using namespace formats;
using trivia::Question;

constexpr std::array choiceColumns{PackColumn::Answer, PackColumn::Wrong1, PackColumn::Wrong2,
                                   PackColumn::Wrong3};

/// In characters: as much as the smallest window shows well.
int longestIn(PackColumn column)
{
    if (column == PackColumn::Question)
        return 300;
    return column == PackColumn::Category ? 40 : 100;
}

CsvRow tidied(CsvRow row)
{
    for (std::string &cell : row.cells)
        cell = onOneLine(cell);
    while (!row.cells.empty() && row.cells.back().empty())
        row.cells.pop_back();
    return row;
}

/// In ASCII and Latin-1, whose capitals are 32 below their small letters.
std::string caseFolded(std::string_view text)
{
    std::string folded = lowerCased(text);
    for (std::size_t at = 1; at < folded.size(); ++at) {
        if (folded[at - 1] == '\xC3' && static_cast<unsigned char>(folded[at]) < 0x9F)
            folded[at] = static_cast<char>(folded[at] + 0x20);
    }
    return folded;
}

/// Typed by hand, "In Paris, which river?" is two cells, and may still fit under the header.
bool hasSplitQuestion(const CsvRow &untidied, const PackHeader &header)
{
    const std::vector<std::string> &cells = untidied.cells;
    const std::size_t next = header.placeOf(PackColumn::Question).value() + 1;
    return next + 1 < cells.size() && !cells[next - 1].ends_with('?')
        && cells[next].starts_with(' ') && cells[next].ends_with('?')
        && !cells[next + 1].starts_with(' ');
}

Message inRow(int number, const Message &cause)
{
    return phrase("Packs", "Row %1: %2").with(std::to_string(number)).with(cause);
}

struct Sheet {
    CsvReader body;
    int headerRow = 0;
    PackHeader header;
};

/// The header is the row that has most headings, and the separator the one that shows them.
std::optional<Sheet> tableIn(std::string_view text)
{
    constexpr int mostRowsAbove = 1000;
    std::optional<Sheet> best;
    for (const char separator : {',', ';', '\t'}) {
        CsvReader reader(text, separator);
        for (int above = 0; above <= mostRowsAbove && !reader.isAtEnd(); ++above) {
            const CsvRow row = tidied(reader.nextRow());
            const PackHeader header(row.cells);
            if (!header.fault())
                return Sheet{reader, row.number, header};
            if (header.knownCount() > (best ? best->header.knownCount() : 0))
                best = Sheet{reader, row.number, header};
        }
    }
    return best;
}

class RowReader {
public:
    explicit RowReader(const PackHeader &header) : m_header(header) {}

    std::variant<Question, Refusal> questionIn(const CsvRow &row)
    {
        if (auto fault = faultOf(row))
            return std::move(*fault);
        const auto cell = [&](PackColumn column) { return std::string(cellOf(row, column)); };
        const std::string level = cell(PackColumn::Difficulty);
        const auto difficulty = level.empty() ? trivia::Difficulty::Medium
                                              : trivia::difficultyWithKey(lowerCased(level));
        if (!difficulty)
            return Refusal{phrase("Packs", "The difficulty is \"%1\". Use easy, medium or hard.")
                               .with(excerptOf(level))};

        // "maths" is the category that was first spelt "Maths".
        const std::string category = cell(PackColumn::Category);
        Question question{
            m_categories.try_emplace(caseFolded(category), category).first->second,
            *difficulty,
            cell(PackColumn::Question),
            cell(PackColumn::Answer),
            {cell(PackColumn::Wrong1), cell(PackColumn::Wrong2), cell(PackColumn::Wrong3)}};
        if (const auto [first, isNew] = m_rows.try_emplace(question.id(), row.number); !isNew)
            return Refusal{phrase("Packs", "It has the same question and answer as row %1.")
                               .with(std::to_string(first->second))};
        return question;
    }

private:
    std::string_view cellOf(const CsvRow &row, PackColumn column) const
    {
        const auto place = m_header.placeOf(column);
        return place && *place < row.cells.size() ? row.cells[*place] : std::string_view();
    }

    std::optional<Refusal> faultOf(const CsvRow &row) const
    {
        using enum PackColumn;
        if (row.hasOpenQuote)
            return Refusal{phrase("Packs", "A quotation mark is opened and not closed.")};
        if (row.cells.size() > m_header.width())
            return Refusal{
                phrase("Packs",
                       "\"%1\" is beyond the last heading. Give its column a heading, or "
                       "put quotation marks round any cell that holds the separator.")
                    .with(excerptOf(row.cells.back()))};
        for (const PackColumn column : {Question, Answer, Wrong1, Wrong2, Wrong3, Category}) {
            const std::string_view cell = cellOf(row, column);
            if (cell.empty() && column != Category)
                return Refusal{
                    phrase("Packs", "The cell under \"%1\" is empty.").with(headingOf(column))};
            if (std::cmp_greater(countOfCharacters(cell), longestIn(column)))
                return Refusal{
                    pluralPhrase("Packs", "The cell under \"%1\" is longer than %n character(s).")
                        .counting(longestIn(column))
                        .with(headingOf(column))};
        }
        for (const PackColumn column : choiceColumns) {
            const std::string_view choice = cellOf(row, column);
            if (std::ranges::count(choiceColumns, choice,
                                   [&](PackColumn other) { return cellOf(row, other); })
                > 1)
                return Refusal{phrase("Packs", "\"%1\" is given twice among the four choices.")
                                   .with(excerptOf(choice))};
        }
        return std::nullopt;
    }

    const PackHeader &m_header;
    std::unordered_map<std::string, std::string> m_categories;
    std::unordered_map<trivia::QuestionId, int> m_rows;
};

std::variant<trivia::Pack, PackFaults> questionsIn(Sheet table)
{
    trivia::Pack pack;
    PackFaults faults;
    int unlisted = 0;
    RowReader reader(table.header);
    while (!table.body.isAtEnd()) {
        const CsvRow untidied = table.body.nextRow();
        const CsvRow row = tidied(untidied);
        if (row.cells.empty())
            continue;
        // Tables that were pasted one under another each have a header.
        if (const PackHeader header(row.cells); !header.fault()) {
            table.header = header;
            continue;
        }
        auto read = hasSplitQuestion(untidied, table.header)
            ? Refusal{phrase(
                "Packs", "The question runs on into the next cell. Put quotation marks round it.")}
            : reader.questionIn(row);
        if (auto *question = std::get_if<Question>(&read))
            pack.push_back(std::move(*question));
        else if (faults.causes.size() < PackFaults::mostListed)
            faults.causes.push_back(inRow(row.number, std::get<Refusal>(read).reason));
        else
            ++unlisted;
    }
    if (unlisted > 0)
        faults.causes.push_back(
            pluralPhrase("Packs", "And %n more bad row(s).").counting(unlisted));
    if (!faults.causes.empty())
        return faults;
    if (pack.empty())
        return PackFaults{{phrase("Packs", "There is no question under the header.")}};
    return pack;
}

} // namespace

std::optional<Refusal> refusalOfPackSize(std::uintmax_t bytes)
{
    return refusalOfSize(bytes, largestQuestionPack);
}

std::variant<trivia::Pack, PackFaults> readQuestionPack(std::string_view bytes)
{
    if (const auto refusal = refusalOfPackSize(bytes.size()))
        return PackFaults{{refusal->reason}};
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        return PackFaults{
            {phrase("Packs", "This is a spreadsheet's own file. Save it as CSV, and use that.")}};
    const std::string text = std::string(bytes);
    if (trimmed(text).empty())
        return PackFaults{{phrase("Files", "The file is empty.")}};

    std::optional<Sheet> table = tableIn(text);
    if (!table)
        return PackFaults{{phrase("Packs",
                                  "No header was found. One row must name the columns Question, "
                                  "Answer, Wrong 1, Wrong 2 and Wrong 3.")}};
    if (const auto fault = table->header.fault())
        return PackFaults{{inRow(table->headerRow, fault->reason)}};
    return questionsIn(*table);
}

} // namespace gameverse
