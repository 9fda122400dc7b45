#include "games/trivia/Bank.h"

#include <algorithm>

namespace gameverse::trivia {
namespace {

struct Row {
    const char *category;
    const char *cells;
};

// NOLINTNEXTLINE(modernize-avoid-c-arrays): only the generated list knows its length.
constexpr Row rows[]{
#include "Questions.inc"
};

Question questionIn(const Row &row)
{
    std::string_view rest = row.cells;
    const auto next = [&rest] {
        const std::string_view cell = rest.substr(0, rest.find('\t'));
        rest.remove_prefix(std::min(rest.size(), cell.size() + 1));
        return std::string(cell);
    };
    return {
        row.category, difficultyWithKey(next()).value(), next(), next(), {next(), next(), next()}};
}

} // namespace

const std::vector<Question> &bank()
{
    static const std::vector<Question> questions = [] {
        std::vector<Question> all;
        std::ranges::transform(rows, std::back_inserter(all), questionIn);
        return all;
    }();
    return questions;
}

Message nameOfBankCategory(std::string_view category)
{
    if (category == "geography")
        return phrase("Trivia", "Geography");
    if (category == "history")
        return phrase("Trivia", "History");
    if (category == "science")
        return phrase("Trivia", "Science");
    if (category == "arts_and_books")
        return phrase("Trivia", "Arts and Books");
    if (category == "music_and_film")
        return phrase("Trivia", "Music and Film");
    if (category == "sport_and_games")
        return phrase("Trivia", "Sport and Games");
    return Message::verbatim(std::string(category));
}

} // namespace gameverse::trivia
