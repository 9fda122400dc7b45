// Which column of a question pack holds what.
#pragma once

#include "formats/packs/PackVocabulary.h"

namespace gameverse::formats {

class PackHeader {
public:
    /// The cells are on one line each. A table without a header has empty ones.
    explicit PackHeader(std::vector<std::string> cells);

    /// The player's word, in place of what the headings say.
    void assign(const std::vector<PackColumn> &columns);

    const std::vector<std::string> &cells() const { return m_cells; }
    PackColumn columnAt(std::size_t place) const;
    /// The heading, or else the spreadsheet's letter for the column.
    Message nameAt(std::size_t place) const;
    /// As far as the last heading, known or not.
    std::size_t width() const { return m_headings.size(); }
    /// How many headings it knows, besides those that are only a letter or a number.
    int knownCount() const;
    /// What keeps it from being used, if anything.
    std::optional<Refusal> fault() const;

    std::optional<std::size_t> placeOf(PackColumn column) const;
    std::optional<std::size_t> placeOfAnswer() const;
    /// The right answer is among the choices, and does not have a column to itself.
    bool isKeyed() const { return placeOf(PackColumn::Choice).has_value(); }
    /// Of the choices or the wrong answers, in the order of their numbers. A number that no column
    /// has leaves a gap.
    const std::vector<std::optional<std::size_t>> &choicePlaces() const { return m_choicePlaces; }
    int choiceColumnCount() const;
    /// That of the first choice, which is 0 under "options/0".
    int firstNumber() const { return m_firstNumber; }
    /// One column holds all the choices, or all the wrong answers.
    bool hasList() const;

private:
    void dropRivals();
    void settleLayout();
    void orderChoices();
    void replace(PackColumn column, PackColumn with);

    std::vector<std::string> m_cells;
    std::vector<Heading> m_headings;
    std::vector<std::optional<std::size_t>> m_choicePlaces;
    int m_firstNumber = 1;
};

} // namespace gameverse::formats
