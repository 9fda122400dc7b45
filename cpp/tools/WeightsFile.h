// The files of little-endian 16-bit numbers that embed_weights compiles in.
#pragma once

#include <bit>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

namespace gameverse {

static_assert(std::endian::native == std::endian::little);

/// Throws if the file is missing, or does not have so many.
inline std::vector<std::int16_t> readWeights(const std::filesystem::path &path, std::size_t count)
{
    std::vector<std::int16_t> weights(count);
    const std::size_t bytes = std::span(weights).size_bytes();
    if (std::filesystem::file_size(path) != bytes)
        throw std::runtime_error(path.string() + " does not have " + std::to_string(count)
                                 + " weights");
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char *>(weights.data()), static_cast<std::streamsize>(bytes)))
        throw std::runtime_error(path.string() + " cannot be read");
    return weights;
}

/// A kill leaves the old file or the new one.
inline void writeWeights(const std::filesystem::path &path, std::span<const std::int16_t> weights)
{
    const std::filesystem::path draft = path.string() + ".new";
    std::ofstream file(draft, std::ios::binary);
    file.write(reinterpret_cast<const char *>(weights.data()),
               static_cast<std::streamsize>(weights.size_bytes()));
    file.close();
    if (!file)
        throw std::runtime_error(path.string() + " cannot be written");
    std::filesystem::rename(draft, path);
}

} // namespace gameverse
