#include "tools/support/WordFile.h"

#include <fstream>

namespace gameverse {

Words readWords(const std::filesystem::path &path)
{
    const std::ifstream file(path, std::ios::binary);
    if (!file || !is_regular_file(path))
        throw std::runtime_error(path.string() + " cannot be read");
    Words words(file_size(path) / 2);
    for (std::uint16_t &word : words) {
        const int low = file.rdbuf()->sbumpc();
        word = static_cast<std::uint16_t>(low + 256 * file.rdbuf()->sbumpc());
    }
    return words;
}

void writeWords(const std::filesystem::path &path, std::span<const std::uint16_t> words)
{
    const std::filesystem::path draft = path.string() + ".draft";
    remove(draft);
    appendWords(draft, words);
    rename(draft, path);
}

void appendWords(const std::filesystem::path &path, std::span<const std::uint16_t> words)
{
    std::string bytes;
    for (const unsigned word : words)
        bytes.append({static_cast<char>(word & 0xFFU), static_cast<char>(word >> 8U)});
    std::ofstream file(path, std::ios::binary | std::ios::app);
    if (!(file << bytes << std::flush))
        throw std::runtime_error(path.string() + " cannot be written");
}

} // namespace gameverse
