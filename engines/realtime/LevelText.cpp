#include "realtime/LevelText.h"

#include "core/Text.h"

#include <sstream>
#include <stdexcept>

namespace gameverse::solo {

LevelText::LevelText(std::string_view text)
{
    std::istringstream lines{std::string(text)};
    std::string line;
    while (std::getline(lines, line) && !trimmed(line).empty()) {
        if (line.starts_with(';'))
            continue;
        const std::size_t colon = line.find(':');
        if (colon == std::string::npos)
            throw std::logic_error("a level's setting has no colon: " + line);
        settings.emplace(line.substr(0, colon), trimmed(std::string_view(line).substr(colon + 1)));
    }
    while (std::getline(lines, line) && !trimmed(line).empty()) {
        rows.emplace_back(trimmed(line));
        if (rows.back().size() != rows.front().size())
            throw std::logic_error("a level's row is not as long as its first: " + line);
    }
}

std::vector<std::string> LevelText::all(std::string_view name) const
{
    std::vector<std::string> values;
    for (auto [entry, end] = settings.equal_range(name); entry != end; ++entry)
        values.push_back(entry->second);
    return values;
}

std::vector<std::vector<double>> LevelText::numbers(std::string_view name) const
{
    std::vector<std::vector<double>> lists;
    for (const std::string &value : all(name)) {
        std::istringstream words(value);
        words.imbue(std::locale::classic());
        lists.emplace_back();
        for (double number = 0; words >> number;)
            lists.back().push_back(number);
        if (!words.eof())
            throw std::logic_error("a level's setting is not all numbers: " + value);
    }
    return lists;
}

} // namespace gameverse::solo
