// A level as it is written: lines of "name: value", an empty line, and a map of characters.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace gameverse::solo {

/// Levels are compiled in, so whatever is wrong with one is thrown as std::logic_error.
struct LevelText {
    /// A line above the map that begins with ";" is a comment. A name may come more than once.
    explicit LevelText(std::string_view text);

    std::vector<std::string> all(std::string_view name) const;
    /// The numbers in each line with that name.
    std::vector<std::vector<double>> numbers(std::string_view name) const;

    std::multimap<std::string, std::string, std::less<>> settings;
    std::vector<std::string> rows; ///< From the top, and all of one length.
};

} // namespace gameverse::solo
