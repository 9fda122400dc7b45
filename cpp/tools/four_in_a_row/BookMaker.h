// Finds what Four-in-a-Row's opening book needs: every early position, and the slow later ones.
#pragma once

#include "tools/four_in_a_row/Journal.h"

namespace gameverse::four_in_a_row {

/// A position that a new solver needs more positions for goes in the book.
inline constexpr std::uint64_t bookThreshold = 2'000'000;

class BookMaker {
public:
    BookMaker(Journal &journal, int threads) : m_journal(journal), m_threads(threads) {}

    /// Solves those that offer a choice, with tables of that size in all. Neighbouring keys have
    /// much in common, and what the book already has is not searched.
    void solveAll(const std::vector<Bits> &keys, unsigned megabytes);

    /// Gives a new solver the share of them that looks slowest, to learn what each costs. A share
    /// of 1 leaves none out. `name` stands for these keys in the journal.
    void sift(const std::vector<Bits> &keys, double share, const std::string &name);

    /// The numbers of an OpeningBook.
    std::vector<std::uint16_t> book(std::uint64_t threshold = bookThreshold) const;

private:
    Journal &m_journal;
    int m_threads;
};

} // namespace gameverse::four_in_a_row
