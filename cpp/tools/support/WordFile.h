// Files of little-endian 16-bit numbers, which weights, tables and games are all kept as.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace gameverse {

using Words = std::vector<std::uint16_t>;

/// These throw std::runtime_error, naming the file.
Words readWords(const std::filesystem::path &path);
/// The file is never left half written.
void writeWords(const std::filesystem::path &path, std::span<const std::uint16_t> words);
void appendWords(const std::filesystem::path &path, std::span<const std::uint16_t> words);

} // namespace gameverse
