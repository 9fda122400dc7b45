#include "tools/go/Journal.h"

namespace gameverse::go::training {
namespace {

constexpr char endMark = ';';

} // namespace

Journal::Journal(const std::filesystem::path &path) : m_path(path), m_file(path, std::ios::app)
{
    // The last run may have stopped in the middle of a line.
    if (!(m_file << std::endl))
        throw std::runtime_error(path.string() + " cannot be written");
}

std::vector<std::string> Journal::linesIn(const std::filesystem::path &path)
{
    std::vector<std::string> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.ends_with(endMark))
            lines.push_back(line.substr(0, line.size() - 1));
    }
    return lines;
}

void Journal::add(const std::string &line)
{
    const std::scoped_lock lock(m_mutex);
    if (!(m_file << line << endMark << std::endl))
        throw std::runtime_error(m_path.string() + " cannot be written");
}

} // namespace gameverse::go::training
