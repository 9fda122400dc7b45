#include "tools/go/Journal.h"

#include <atomic>
#include <future>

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

void inParallel(int count, int threads, const std::function<void(int)> &work)
{
    std::atomic<int> next = 0;
    std::vector<std::future<void>> workers(static_cast<std::size_t>(threads));
    for (std::future<void> &worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (int number = next++; number < count; number = next++)
                work(number);
        });
    }
    for (std::future<void> &worker : workers)
        worker.get();
}

} // namespace gameverse::go::training
