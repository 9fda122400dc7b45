#include "tools/four_in_a_row/Journal.h"

#include <sstream>

namespace gameverse::four_in_a_row {

Journal::Journal(const std::filesystem::path &path) : m_path(path), m_file(path, std::ios::app)
{
    std::ifstream earlier(path);
    for (std::string line; std::getline(earlier, line);) {
        // The last run may have stopped in the middle of a line.
        if (line.ends_with(" ."))
            read(line);
    }
    m_file << '\n';
    write("run");
}

bool Journal::has(Bits key) const
{
    const std::scoped_lock lock(m_mutex);
    return m_findings.contains(key);
}

void Journal::add(Bits key, const Finding &finding)
{
    std::ostringstream line;
    line << "position " << std::hex << key << std::dec << ' ' << finding.solution.score << ' '
         << columnOf(finding.solution.move) + 1 << ' ' << finding.cost;
    const std::scoped_lock lock(m_mutex);
    write(line.str());
    m_findings[key] = finding;
}

std::map<Bits, Finding> Journal::findings() const
{
    const std::scoped_lock lock(m_mutex);
    return m_findings;
}

bool Journal::isFinished(const std::string &batch) const
{
    const std::scoped_lock lock(m_mutex);
    return m_batches.contains(batch);
}

void Journal::finish(const std::string &batch)
{
    const std::scoped_lock lock(m_mutex);
    write("batch " + batch);
    m_batches.insert(batch);
}

void Journal::read(const std::string &line)
{
    std::istringstream words(line);
    std::string kind;
    words >> kind;
    if (std::string batch; kind == "batch" && words >> batch)
        m_batches.insert(batch);
    Bits key = 0;
    int score = 0;
    int column = 0;
    std::uint64_t cost = 0;
    if (kind == "position" && words >> std::hex >> key >> std::dec >> score >> column >> cost
        && column >= 1 && column <= 7)
        m_findings[key] = {{score, Bitboard::withKey(key).landings() & columnBits(column - 1)},
                           cost};
}

void Journal::write(const std::string &line)
{
    if (!(m_file << line << " .\n" << std::flush))
        throw std::runtime_error(m_path.string() + " cannot be written");
}

} // namespace gameverse::four_in_a_row
