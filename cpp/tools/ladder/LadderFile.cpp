#include "tools/ladder/LadderFile.h"

#include <fstream>
#include <sstream>

namespace gameverse::ladder {
namespace {

constexpr std::string_view heading =
    "// Written by FitLadder: game, variant, key, skill and rating. See docs/ladder.md.";

/// The part of a row that names its ladder.
std::string_view ownerOf(std::string_view row)
{
    return row.substr(0, row.find(',', row.find(',') + 1));
}

std::vector<std::string> rowsOf(const FittedLadder &ladder)
{
    std::vector<std::string> rows;
    const auto add = [&](Grade grade, const std::string &skill, int rating, const char *note) {
        std::ostringstream row;
        row << "{\"" << ladder.game->key << "\", \"" << ladder.variant << "\", \"" << keyOf(grade)
            << "\", " << skill << ", " << rating << "}," << note;
        rows.push_back(row.str());
    };
    for (const FittedRung &rung : ladder.rungs)
        add(rung.grade, std::to_string(rung.skill), rung.rating,
            rung.isExtrapolated ? " // Extrapolated." : "");
    if (ladder.standardsRating)
        add({Level::Standard}, "{}", *ladder.standardsRating, "");
    return rows;
}

} // namespace

void writeLadder(const FittedLadder &ladder, const std::filesystem::path &path)
{
    std::vector<std::string> rows = rowsOf(ladder);
    const std::string owner(ownerOf(rows.front()));
    std::ifstream old(path);
    std::string row;
    if (std::getline(old, row) && row != heading)
        throw std::runtime_error(path.string() + " is not a file of ladders, so it is left alone");
    while (std::getline(old, row)) {
        if (ownerOf(row) != owner)
            rows.push_back(row);
    }
    old.close();
    std::ranges::stable_sort(rows, {}, ownerOf);

    const std::filesystem::path draft = path.string() + ".new";
    std::ofstream file(draft, std::ios::binary);
    file << heading << '\n';
    for (const std::string &each : rows)
        file << each << '\n';
    file.close();
    if (!file)
        throw std::runtime_error(draft.string() + " could not be written");
    std::filesystem::rename(draft, path);
}

} // namespace gameverse::ladder
