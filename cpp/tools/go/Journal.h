// The work of a long run, a line at a time, so that a run that is killed can go on.
#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>
#include <vector>

namespace gameverse::go::training {

class Journal {
public:
    /// Throws if the file cannot be written.
    explicit Journal(const std::filesystem::path &path);

    /// Without any line that a kill cut short. A file that is not there has none.
    static std::vector<std::string> linesIn(const std::filesystem::path &path);
    /// From any thread.
    void add(const std::string &line);

private:
    std::filesystem::path m_path;
    std::mutex m_mutex;
    std::ofstream m_file;
};

} // namespace gameverse::go::training
