// Small levels for trying out one rule.
#pragma once

#include "games/gold_runner/Level.h"

#include <algorithm>

namespace gameverse::gold_runner {

/// The picture takes the top left corner, and the rest is rock with an exit and gold sealed in it.
inline Level levelLike(std::initializer_list<std::string_view> picture)
{
    std::vector<std::string> map(picture.begin(), picture.end());
    const auto lacks = [&picture](char symbol) {
        return std::ranges::none_of(picture, [symbol](std::string_view row) {
            return row.find(symbol) != std::string_view::npos;
        });
    };
    map.resize(rows);
    for (std::string &row : map)
        row.resize(columns, '=');
    if (lacks('E'))
        map.front().back() = 'E';
    if (lacks('$'))
        map.back().back() = '$';
    std::string text = "name: Trial\npar: 10\n\n";
    for (const std::string &row : map)
        text += row + '\n';
    return Level(text);
}

inline Level levelWithoutGuards(int number)
{
    std::string text(levelText(number));
    std::replace(text.begin() + static_cast<std::ptrdiff_t>(text.find("\n\n")), text.end(), 'G',
                 '.');
    return Level(text);
}

} // namespace gameverse::gold_runner
