// Writes Four-in-a-Row's opening book. It follows every game that Hard can play, on either side,
// and keeps the positions that Hard could not be sure of solving in time.
#include "games/four_in_a_row/Decision.h"

#include <CLI/CLI.hpp>

#include <deque>
#include <fstream>
#include <future>
#include <iostream>
#include <map>
#include <mutex>
#include <set>

namespace {

using namespace gameverse;
using namespace gameverse::four_in_a_row;

/// From here on every position is well within Hard's budget.
constexpr std::size_t mostDiscs = 17;

struct BookEntry {
    int score = 0;       ///< Exact for the book. Otherwise only its sign counts.
    std::string columns; ///< Those that Hard may play.
    bool needsBook = false;
};

/// Every finding goes to a file at once, so that a later run takes up where this one stopped.
class Journal {
public:
    explicit Journal(const std::string &path) : m_file(path, std::ios::app)
    {
        if (!m_file)
            throw std::runtime_error(path + " cannot be written");
        std::ifstream earlier(path);
        for (std::string line; std::getline(earlier, line);) {
            std::istringstream words(line);
            std::string moves;
            BookEntry finding;
            if (words >> moves >> finding.score >> finding.columns >> finding.needsBook)
                m_findings[moves.substr(1)] = finding;
        }
        m_file << '\n'; // The last run may have stopped in the middle of a line.
    }

    std::optional<BookEntry> find(const std::string &moves)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_findings.find(moves);
        return found == m_findings.end() ? std::nullopt : std::optional(found->second);
    }

    void add(const std::string &moves, const BookEntry &finding)
    {
        const std::scoped_lock lock(m_mutex);
        m_file << ':' << moves << ' ' << finding.score << ' ' << finding.columns << ' '
               << finding.needsBook << std::endl;
    }

private:
    std::mutex m_mutex;
    std::ofstream m_file;
    std::map<std::string, BookEntry> m_findings;
};

std::string columnsOf(Bits landings)
{
    std::string columns;
    for (; landings != 0; landings &= landings - 1)
        columns += static_cast<char>('1' + columnOf(landings));
    return columns;
}

BookEntry examine(Bitboard position, Solver &patient)
{
    Solver hards(hardsMegabytes, Budget({}, bookThreshold));
    if (const auto quick = findValue(hards, position)) {
        // The proof of a win covers every answer to it, so Hard can finish that game unaided.
        const Bits moves = quick->value > 0 ? quick->moves : refined(hards, position, *quick).moves;
        return {quick->value, columnsOf(moves), false};
    }
    const int score = patient.score(position);
    const std::vector<Bits> moves = Solver::orderedMoves(position);
    const auto best = std::ranges::find_if(
        moves, [&](Bits move) { return patient.secures(position, move, score); });
    return {score, columnsOf(*best), true};
}

/// The book's lines for the games that go on from these openings, with Hard to move.
std::vector<std::string> explore(std::deque<std::string> waiting, Journal &journal)
{
    Solver patient(1024, Budget());
    std::set<Bits> seen;
    std::vector<std::string> lines;
    for (; !waiting.empty(); waiting.pop_front()) {
        const std::string moves = waiting.front();
        const Bitboard position = Bitboard::reachedBy(moves);
        if (moves.size() > mostDiscs || !seen.insert(position.foldedKey()).second)
            continue;
        const auto known = journal.find(moves);
        const BookEntry finding = known ? *known : examine(position, patient);
        if (!known)
            journal.add(moves, finding);
        if (finding.needsBook)
            lines.push_back("{\"" + moves + "\", " + finding.columns + ", "
                            + std::to_string(finding.score) + "},");
        else if (finding.score > 0)
            continue;
        for (const char column : finding.columns) {
            const Bitboard next = Bitboard::reachedBy(moves + column);
            for (const char reply : columnsOf(next.landings() & ~next.winningLandings()))
                waiting.push_back(moves + column + reply);
        }
    }
    return lines;
}

void writeBook(const std::string &path, const std::vector<std::string> &lines)
{
    std::ofstream book(path);
    book << "// Written by MakeOpeningBook: the moves so far, the column to play, the score.\n";
    for (const std::string &line : lines)
        book << line << '\n';
    if (!book.flush())
        throw std::runtime_error(path + " could not be written");
}

} // namespace

int main(int argc, char **argv)
{
    CLI::App app("Writes Four-in-a-Row's opening book. It can be stopped and started again.");
    std::string journalPath;
    std::string bookPath;
    app.add_option("JOURNAL", journalPath, "Where the work done so far is kept")->required();
    app.add_option("BOOK", bookPath, "The OpeningBook.inc to write")->required();
    CLI11_PARSE(app, argc, argv);
    try {
        Journal journal(journalPath);
        auto asSecond = std::async(std::launch::async, [&] {
            return explore({"1", "2", "3", "4"}, journal);
        });
        std::vector<std::string> lines = explore({""}, journal);
        std::ranges::copy(asSecond.get(), std::back_inserter(lines));
        writeBook(bookPath, lines);
        std::cout << lines.size() << " positions\n";
        return 0;
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
