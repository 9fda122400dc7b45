#include "formats/packs/PackHeader.h"

#include "core/Text.h"

#include <algorithm>
#include <map>

namespace gameverse::formats {

using enum PackColumn;

PackHeader::PackHeader(std::vector<std::string> cells) : m_cells(std::move(cells))
{
    for (const std::string &cell : m_cells)
        m_headings.push_back(headingIn(cell));
    dropRivals();
    settleLayout();
    orderChoices();
}

void PackHeader::assign(const std::vector<PackColumn> &columns)
{
    for (std::size_t place = 0; place < columns.size(); ++place) {
        if (columns[place] != Unused && place >= width())
            m_headings.resize(place + 1);
        if (place < width())
            m_headings[place].column = columns[place];
    }
    orderChoices();
}

void PackHeader::dropRivals()
{
    const std::vector<Heading> all = m_headings;
    for (Heading &heading : m_headings) {
        if (std::ranges::any_of(all, [&](const Heading &rival) {
                return rival.column == heading.column && rival.number == heading.number
                    && rival.doubt < heading.doubt;
            }))
            heading.column = Unused;
    }
}

void PackHeader::settleLayout()
{
    // Beside the template's own headings, a column called "Level" has always been passed over.
    const auto isOfTemplate = [](const Heading &heading) {
        return heading.column == Wrong && heading.doubt == 0;
    };
    if (const auto place = placeOf(Difficulty);
        place && m_headings[*place].isOnlyLevel && std::ranges::any_of(m_headings, isOfTemplate))
        replace(Difficulty, Unused);
    if (placeOf(Wrong))
        replace(Choice, Unused);
    // In "Correct answer, Option 2, Option 3", the answer is itself the first option.
    const auto isFirstChoice = [](const Heading &heading) {
        return heading.column == Choice && heading.number.value_or(1) <= 1;
    };
    if (placeOf(Answer) && placeOf(Answer).value() + 1 == placeOf(Choice)
        && std::ranges::none_of(m_headings, isFirstChoice))
        replace(Choice, Wrong);

    if (!isKeyed()) {
        replace(Key, placeOf(Answer) ? Unused : Answer);
        return;
    }
    // The templates of Kahoot and Blooket, and of Quizizz, take only numbers.
    const bool isTemplate = std::ranges::any_of(m_cells, [](const std::string &cell) {
        const std::string heading = lowerCased(cell);
        return heading.starts_with("correct answer(s)") || heading.starts_with("time limit (sec)")
            || heading.starts_with("time in seconds");
    });
    if (placeOf(Key) || isTemplate)
        replace(Answer, placeOf(Key) ? Unused : Key);
}

void PackHeader::orderChoices()
{
    m_choicePlaces.clear();
    std::map<int, std::size_t> numbered;
    for (std::size_t place = 0; place < width(); ++place) {
        const Heading &heading = m_headings[place];
        if (heading.column != Choice && heading.column != Wrong)
            continue;
        m_choicePlaces.emplace_back(place);
        if (heading.number)
            numbered[*heading.number] = place;
    }
    m_firstNumber = numbered.contains(0) ? 0 : 1;
    if (numbered.empty() || numbered.size() < m_choicePlaces.size())
        return;
    m_choicePlaces.clear();
    for (const auto &[number, place] : numbered) {
        m_choicePlaces.resize(static_cast<std::size_t>(number - m_firstNumber));
        m_choicePlaces.emplace_back(place);
    }
}

void PackHeader::replace(PackColumn column, PackColumn with)
{
    for (Heading &heading : m_headings) {
        if (heading.column == column)
            heading.column = with;
    }
}

PackColumn PackHeader::columnAt(std::size_t place) const
{
    return place < width() ? m_headings[place].column : Unused;
}

Message PackHeader::nameAt(std::size_t place) const
{
    if (place < m_cells.size() && !m_cells[place].empty())
        return Message::verbatim(excerptOf(m_cells[place]));
    constexpr std::size_t alphabet = 26;
    std::string letters(1, static_cast<char>('A' + place % alphabet));
    if (place >= alphabet)
        letters.insert(letters.begin(), static_cast<char>('A' + place / alphabet - 1));
    return phrase("Packs", "Column %1").with(letters);
}

int PackHeader::knownCount() const
{
    return static_cast<int>(std::ranges::count_if(m_headings, [](const Heading &heading) {
        return heading.column != Unused && !heading.isOnlyLabel;
    }));
}

std::optional<Refusal> PackHeader::fault() const
{
    const auto countOf = [&](PackColumn column) {
        return std::ranges::count(m_headings, column, &Heading::column);
    };
    for (const PackColumn column : {Question, Answer, Category, Difficulty}) {
        const auto count = countOf(column) + (column == Answer ? countOf(Key) : 0);
        if (count > 1)
            return Refusal{
                phrase("Packs", "There is more than one column for \"%1\".").with(nameOf(column))};
        if (count == 0 && (column == Question || column == Answer))
            return Refusal{phrase("Packs", "There is no column for \"%1\".").with(nameOf(column))};
    }
    if (isKeyed() && placeOf(Wrong))
        return Refusal{phrase("Packs", "Columns of wrong answers and of choices cannot be mixed.")};
    if (!isKeyed() && placeOf(Key))
        return Refusal{phrase("Packs", "There is no column for \"%1\".").with(nameOf(Choice))};
    return std::nullopt;
}

std::optional<std::size_t> PackHeader::placeOf(PackColumn column) const
{
    const auto found = std::ranges::find(m_headings, column, &Heading::column);
    if (found == m_headings.end())
        return std::nullopt;
    return static_cast<std::size_t>(found - m_headings.begin());
}

std::optional<std::size_t> PackHeader::placeOfAnswer() const
{
    return placeOf(Key) ? placeOf(Key) : placeOf(Answer);
}

int PackHeader::choiceColumnCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_choicePlaces, [](const auto &place) { return place.has_value(); }));
}

bool PackHeader::hasList() const
{
    if (m_choicePlaces.size() != 1)
        return false;
    const Heading &heading = m_headings[m_choicePlaces.front().value()];
    return heading.column == Choice || (heading.isPlural && !heading.number);
}

} // namespace gameverse::formats
