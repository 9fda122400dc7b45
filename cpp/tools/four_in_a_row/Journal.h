// What the book's maker has found so far. Each finding goes to a file at once, so that a later run
// takes up where this one stopped. Any thread may use it.
#pragma once

#include "games/four_in_a_row/OpeningBook.h"

#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>
#include <set>

namespace gameverse::four_in_a_row {

struct Finding {
    Solution solution;
    /// The positions that a new solver searched. Zero if it was solved with a warm table.
    std::uint64_t cost = 0;
};

class Journal {
public:
    /// Throws std::runtime_error, as add() and finish() do, if the file cannot be written.
    explicit Journal(const std::filesystem::path &path);

    bool has(Bits key) const;
    void add(Bits key, const Finding &finding);
    std::map<Bits, Finding> findings() const;

    /// A batch is a piece of work with a name of one word.
    bool isFinished(const std::string &batch) const;
    void finish(const std::string &batch);

private:
    void read(const std::string &line);
    void write(const std::string &line);

    std::filesystem::path m_path;
    mutable std::mutex m_mutex;
    std::ofstream m_file;
    std::map<Bits, Finding> m_findings;
    std::set<std::string> m_batches;
};

} // namespace gameverse::four_in_a_row
