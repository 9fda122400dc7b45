#include "formats/packs/AnswerKey.h"

#include "core/Text.h"
#include "formats/Unicode.h"
#include "formats/packs/ChoiceCells.h"
#include "games/trivia/TrueOrFalse.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

using Place = std::optional<std::size_t>;

template <class Test>
Place onlyChoiceThat(const PackRow &row, Test test)
{
    if (std::ranges::count_if(row.choices, test) != 1)
        return std::nullopt;
    return static_cast<std::size_t>(std::ranges::find_if(row.choices, test) - row.choices.begin());
}

Place choiceThatReads(std::string_view text, const PackRow &row)
{
    if (const auto same = std::ranges::find(row.choices, text); same != row.choices.end())
        return static_cast<std::size_t>(same - row.choices.begin());
    const std::string folded = caseFolded(text);
    return onlyChoiceThat(row, [&](const std::string &choice) {
        const bool isInitial = folded.size() == 1 && lowerCased(choice).starts_with(folded)
            && std::string_view("tfv").find(folded) != std::string_view::npos
            && trivia::truthOf(choice).has_value();
        return isInitial || caseFolded(choice) == folded;
    });
}

Place choiceLabelled(ChoiceLabel label, const PackRow &row, const PackHeader &header)
{
    const int index = label.number - (label.isInDigits ? header.firstNumber() : 1);
    const auto place = static_cast<std::size_t>(index);
    return index >= 0 && place < row.choices.size() && !row.choices[place].empty() ? Place(place)
                                                                                   : Place();
}

struct Readings {
    std::vector<ChoiceLabel> labels;
    Place byText;
    Place byLabel;
    /// As "2" is, and "Option 2" is not.
    bool isBareNumber = false;
};

Readings readingsOf(const PackRow &row, const PackHeader &header)
{
    Readings readings{labelsIn(row.answer), choiceThatReads(row.answer, row)};
    if (readings.labels.size() == 1) {
        readings.byLabel = choiceLabelled(readings.labels.front(), row, header);
        readings.isBareNumber =
            readings.labels.front().isInDigits && countOfCharacters(row.answer) <= 3;
    }
    // In "B) Paris" the two must agree.
    if (const auto both = labelledTextIn(row.answer); both && !readings.byText) {
        const Place named = choiceLabelled(both->label, row, header);
        if (named && named == choiceThatReads(both->text, row))
            readings.byText = readings.byLabel = named;
    }
    return readings;
}

Refusal refusalOfUnknown(const PackRow &row, const Readings &readings)
{
    const Message sentence = readings.labels.size() > 1
        ? phrase("Packs", "\"%1\" names several right answers. A question can have only one.")
        : phrase("Packs",
                 "The answer \"%1\" is not one of the choices, nor the letter or number of one.");
    return {sentence.with(excerptOf(row.answer))};
}

AnswerKey::RightChoice takenAsLabel(const PackRow &row, std::size_t place)
{
    return {place,
            phrase("Packs", "\"%1\" was taken to name this choice: %2.")
                .with(excerptOf(row.answer))
                .with(excerptOf(row.choices[place]))};
}

} // namespace

AnswerKey::AnswerKey(PackRows rows)
{
    while (const std::optional<PackRow> row = rows.next()) {
        if (row->fault || !rows.header().isKeyed())
            continue;
        const auto [labels, byText, byLabel, isBareNumber] = readingsOf(*row, rows.header());
        if (byText && !byLabel)
            m_hasTexts = true;
        else if (byLabel && !byText && isBareNumber)
            m_hasNumbers = true;
        else if (byLabel && !byText && !labels.front().isInDigits)
            m_hasLetters = true;
        else if (!byLabel && isBareNumber && labels.front().number == 0 && !m_rowWithZero)
            m_rowWithZero = row->number;
    }
}

std::optional<Refusal> AnswerKey::fault() const
{
    if (!m_rowWithZero)
        return std::nullopt;
    return Refusal{phrase("Packs",
                          "The answer in row %1 is 0, so the choices may be counted from 0. Count "
                          "them from 1, or use letters.")
                       .with(std::to_string(*m_rowWithZero))};
}

std::variant<AnswerKey::RightChoice, Refusal>
AnswerKey::rightChoiceIn(const PackRow &row, const PackHeader &header) const
{
    const Readings readings = readingsOf(row, header);
    const Place byText = readings.byText;
    const Place byLabel = readings.byLabel;
    if (!byLabel) {
        if (!byText)
            return refusalOfUnknown(row, readings);
        return RightChoice{*byText};
    }
    const bool isKey = header.placeOf(PackColumn::Key).has_value();
    if (byText == byLabel || (!m_hasTexts && (isKey || !byText)))
        return RightChoice{*byLabel};
    // Where other rows give the text, a number may be a text that was mistyped.
    if (!byText)
        return readings.isBareNumber ? takenAsLabel(row, *byLabel) : RightChoice{*byLabel};

    const bool hasLabels = readings.isBareNumber ? m_hasNumbers : m_hasLetters;
    if (hasLabels && (isKey || !m_hasTexts))
        return takenAsLabel(row, *byLabel);
    if (m_hasTexts && !hasLabels)
        return RightChoice{
            *byText,
            phrase("Packs", "\"%1\" was taken as the text of a choice, as in the other rows.")
                .with(excerptOf(row.answer))};
    const auto numberOf = [&](std::size_t place) {
        return std::to_string(static_cast<int>(place) + header.firstNumber());
    };
    return Refusal{phrase("Packs",
                          "The answer \"%1\" is one choice's text, and another's letter or number. "
                          "Write \"Option %2\" or \"Option %3\".")
                       .with(excerptOf(row.answer))
                       .with(numberOf(*byText))
                       .with(numberOf(*byLabel))};
}

} // namespace gameverse::formats
