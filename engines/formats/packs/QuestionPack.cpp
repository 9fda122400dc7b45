#include "formats/packs/QuestionPack.h"

#include "core/Text.h"
#include "formats/FileSize.h"
#include "formats/packs/AnswerKey.h"
#include "games/trivia/TrueOrFalse.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace gameverse {
namespace {

using namespace formats;
using trivia::Question;

/// Each costs memory, and a game uses only six.
constexpr int mostCategories = 50'000;

Message inRow(int number, const Message &cause)
{
    return phrase("Packs", "Row %1: %2").with(std::to_string(number)).with(cause);
}

std::optional<Refusal> refusalOfSpreadsheet(std::string_view bytes)
{
    if (!bytes.starts_with("PK\x03\x04") && !bytes.starts_with("\xD0\xCF\x11\xE0"))
        return std::nullopt;
    return Refusal{phrase("Packs",
                          "This is a spreadsheet's own file, such as xlsx, xls or ods. Save it as "
                          "CSV, and use that.")};
}

std::optional<Refusal> refusalOfText(std::string_view text)
{
    text = trimmed(text);
    if (text.empty())
        return Refusal{phrase("Files", "The file is empty.")};
    if (text.find_first_of("{[") == 0 && trimmed(text.substr(1)).find_first_of("{[\"}]") == 0)
        return Refusal{phrase("Packs", "This is a JSON file. Convert it to CSV, and use that.")};
    return std::nullopt;
}

Message noHeader()
{
    return phrase("Packs",
                  "No header was found. One row must name the columns, as in: Question, Answer, "
                  "Wrong 1, Wrong 2, Wrong 3.");
}

std::vector<PackReading::Column> columnsOf(PackTable table)
{
    constexpr int rowsTried = 20;
    std::vector<std::string> examples(table.header.width());
    for (int rows = 0; rows < rowsTried && !table.body.isAtEnd(); ++rows) {
        const std::vector<std::string> cells = tidyCellsOf(table.body.nextRow());
        examples.resize(std::max(examples.size(), cells.size()));
        for (std::size_t place = 0; place < cells.size(); ++place) {
            if (examples[place].empty())
                examples[place] = excerptOf(cells[place]);
        }
    }
    std::vector<PackReading::Column> columns;
    columns.reserve(examples.size());
    for (std::size_t place = 0; place < examples.size(); ++place)
        columns.push_back(
            {table.header.nameAt(place), examples[place], table.header.columnAt(place)});
    return columns;
}

std::vector<Message> noticesOf(const PackQuirks &quirks, const PackOptions &options)
{
    std::vector<Message> notices;
    if (quirks.hasEntities && options.decodesEntities)
        notices.push_back(
            phrase("Packs", "HTML codes such as %1 were read as the signs that they stand for.")
                .with(std::string("&amp;")));
    if (quirks.hasLists)
        notices.push_back(
            phrase("Packs", "Several choices share a cell, and were split at its separators."));
    if (quirks.hasLetteredChoices)
        notices.push_back(phrase(
            "Packs", "The letters before the choices were left out, as each game shuffles them."));
    if (quirks.unusedColumn)
        notices.push_back(
            phrase("Packs", "The column \"%1\" is not used.").with(*quirks.unusedColumn));
    return notices;
}

/// Makes questions of the rows, and notes what is wrong or doubtful in each.
class PackBuilder {
public:
    PackBuilder(PackRows &rows, PackReading &reading) : m_rows(rows), m_reading(reading) {}

    void readAll()
    {
        const PackRows fromTheStart = m_rows;
        while (const std::optional<PackRow> row = m_rows.next()) {
            if (m_rows.header().isKeyed() && !m_key) {
                if (const auto fault = m_key.emplace(fromTheStart).fault()) {
                    m_reading.pack = {};
                    m_reading.faults = {fault->reason};
                    return;
                }
            }
            const auto fault = add(*row);
            if (fault && std::cmp_less(m_reading.badRows++, PackReading::mostListed))
                m_reading.faults.push_back(inRow(row->number, fault->reason));
        }
        constexpr int listed = PackReading::mostListed;
        if (m_reading.badRows > listed)
            m_reading.faults.push_back(pluralPhrase("Packs", "And %n more bad row(s).")
                                           .counting(m_reading.badRows - listed));
        if (m_noticeCount > listed)
            m_reading.notices.push_back(
                pluralPhrase("Packs", "And %n more notice(s).").counting(m_noticeCount - listed));
    }

private:
    void note(const PackRow &row, const Message &notice)
    {
        if (!notice.isEmpty() && std::cmp_less(m_noticeCount++, PackReading::mostListed))
            m_reading.notices.push_back(inRow(row.number, notice));
    }

    std::optional<Refusal> add(const PackRow &row)
    {
        if (row.fault)
            return row.fault;
        Question question{.text = row.question, .answer = row.answer, .wrongAnswers = row.choices};
        if (auto fault = takeChoices(row, question))
            return fault;
        const auto difficulty =
            row.difficulty.empty() ? trivia::Difficulty::Medium : difficultyIn(row.difficulty);
        if (!difficulty)
            return Refusal{phrase("Packs", "The difficulty is \"%1\". Use easy, medium or hard.")
                               .with(excerptOf(row.difficulty))};
        question.difficulty = *difficulty;

        // "maths" is the category that was first spelt "Maths".
        const std::string folded = caseFolded(row.category);
        if (m_categories.size() == mostCategories && !m_categories.contains(folded))
            return Refusal{
                phrase("Packs", "A pack can have at most %1 categories.").with(mostCategories)};
        question.category = m_categories.try_emplace(folded, row.category).first->second;
        if (const auto [first, isNew] = m_firstRows.try_emplace(question.id(), row.number); !isNew)
            return Refusal{phrase("Packs", "It has the same question and answer as row %1.")
                               .with(std::to_string(first->second))};
        if (row.isCutShort)
            note(row,
                 phrase("Packs",
                        "It has fewer cells than the header. Check that each is in its column."));
        m_reading.pack.add(question);
        return std::nullopt;
    }

    std::optional<Refusal> takeChoices(const PackRow &row, Question &question)
    {
        std::vector<std::string> &wrong = question.wrongAnswers;
        std::erase(wrong, std::string());
        if (wrong.empty()) {
            const auto opposite = trivia::oppositeOf(row.answer);
            if (opposite)
                wrong = {*opposite};
        } else if (m_key && m_rows.header().isKeyed()) {
            const auto found = m_key->rightChoiceIn(row, m_rows.header());
            if (const auto *refusal = std::get_if<Refusal>(&found))
                return *refusal;
            const auto &[place, notice] = std::get<AnswerKey::RightChoice>(found);
            question.answer = row.choices[place];
            wrong.erase(std::ranges::find(wrong, question.answer));
            note(row, notice);
        }
        if (wrong.empty())
            return Refusal{
                phrase("Packs", "It has no wrong answer. A question needs two choices.")};
        if (std::ssize(wrong) >= trivia::mostChoices) {
            wrong.resize(trivia::mostChoices - 1);
            note(
                row,
                phrase("Packs",
                       "It has more than four choices. Only the first three wrong ones are kept."));
        }
        for (const std::string &choice : wrong) {
            if (choice == question.answer || std::ranges::count(wrong, choice) > 1)
                return Refusal{phrase("Packs", "\"%1\" is given twice among the choices.")
                                   .with(excerptOf(choice))};
        }
        return std::nullopt;
    }

    PackRows &m_rows;
    PackReading &m_reading;
    std::optional<AnswerKey> m_key;
    std::unordered_map<std::string, std::string> m_categories;
    std::unordered_map<trivia::QuestionId, int> m_firstRows;
    int m_noticeCount = 0;
};

void readTable(PackTable table, const PackOptions &options, const std::stop_token &stop,
               PackReading &reading)
{
    const bool isUnknown = table.header.knownCount() == 0 && options.columns.empty();
    table.header.assign(options.columns);
    reading.columns = columnsOf(table);
    reading.isHeaderRecognised = table.isRecognised;
    if (const auto fault = table.header.fault()) {
        const Message cause =
            options.columns.empty() ? inRow(table.headerRow, fault->reason) : fault->reason;
        reading.faults = {isUnknown ? noHeader() : cause};
        return;
    }

    PackRows rows(table, options.decodesEntities, stop);
    PackBuilder(rows, reading).readAll();
    if (reading.pack.size() == 0 && reading.faults.empty())
        reading.faults = {phrase("Packs", "There is no question under the header.")};
    reading.hasEntities = rows.quirks().hasEntities;
    std::vector<Message> general = noticesOf(rows.quirks(), options);
    if (table.fullRowAbove)
        general.push_back(inRow(*table.fullRowAbove,
                                phrase("Packs", "It is above the header, and is left out.")));
    reading.notices.insert(reading.notices.begin(), general.begin(), general.end());
}

} // namespace

std::optional<Refusal> refusalOfPackSize(std::uintmax_t bytes)
{
    return refusalOfSize(bytes, largestQuestionPack);
}

std::variant<PackReading, Refusal>
readQuestionPack(std::string_view bytes, const PackOptions &options, const std::stop_token &stop)
{
    if (auto refusal = refusalOfSpreadsheet(bytes))
        return *refusal;
    const auto decoded = decodedFile(bytes, options.encoding);
    if (const auto *refusal = std::get_if<Refusal>(&decoded))
        return *refusal;
    const auto &[text, decoding] = std::get<DecodedText>(decoded);
    if (auto refusal = refusalOfText(text))
        return *refusal;
    const std::optional<PackTable> table = tableIn(text, options.hasHeader);
    if (!table)
        return Refusal{noHeader()};
    PackReading reading{.decoding = decoding};
    readTable(*table, options, stop, reading);
    return reading;
}

std::string questionPackAsCsv(const trivia::Pack &pack)
{
    // Without the byte-order mark, a spreadsheet takes the file for the system's code page.
    std::string text = "\xEF\xBB\xBF"
        + csvLineOf({"Category", "Difficulty", "Question", "Answer", "Wrong 1", "Wrong 2",
                     "Wrong 3"});
    const auto lineAt = [&](std::size_t index) {
        const Question question = pack.at(index);
        std::vector<std::string> cells{question.category, std::string(keyOf(question.difficulty)),
                                       question.text, question.answer};
        cells.insert(cells.end(), question.wrongAnswers.begin(), question.wrongAnswers.end());
        return csvLineOf(cells);
    };
    // Growing by doubling would take twice the memory.
    std::size_t size = text.size();
    for (std::size_t index = 0; index < pack.size(); ++index)
        size += lineAt(index).size();
    text.reserve(size);
    for (std::size_t index = 0; index < pack.size(); ++index)
        text += lineAt(index);
    return text;
}

} // namespace gameverse
