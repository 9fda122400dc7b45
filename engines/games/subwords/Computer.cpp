#include "games/subwords/Computer.h"

namespace gameverse::subwords {
namespace {

using namespace std::chrono_literals;

/// The counts of words are those of a turn this long, and of an untimed one.
constexpr std::chrono::seconds usualTurn = 120s;
constexpr std::chrono::milliseconds perLetter = 130ms;

int countFor(Level level, std::chrono::seconds turn, Random &random)
{
    constexpr std::array<std::pair<int, int>, 3> ranges{{{3, 5}, {5, 8}, {8, 12}}};
    const auto [least, most] = ranges.at(static_cast<std::size_t>(level));
    const int usual = least + random.below(most - least + 1);
    return static_cast<int>((usual * turn + usualTurn / 2) / usualTurn);
}

/// How readily the word comes to that level's mind.
int likelihoodOf(const Word &word, Level level)
{
    const auto length = static_cast<int>(word.text.size());
    const int familiarity = word.tier == Tier::Everyday ? 5 : 1;
    if (!word.isCommon())
        return 0;
    if (level == Level::Easy)
        return length <= 4 ? familiarity * familiarity : 0;
    if (level == Level::Medium)
        return length <= 6 ? familiarity : 0;
    return 1 << (2 * std::min(length, 9) - 6);
}

} // namespace

std::vector<std::string> computersWords(const SubwordsMatch &match, Level level, std::uint64_t seed)
{
    Random random = Random(seed).branch(static_cast<std::uint64_t>(match.turnsTaken()));
    std::vector<Word> open = match.round().playable;
    std::erase_if(open, [&](const Word &word) {
        return likelihoodOf(word, level) == 0 || match.round().isClaimed(word.text);
    });
    int total = 0;
    for (const Word &word : open)
        total += likelihoodOf(word, level);

    std::vector<std::string> found;
    const int count = countFor(level, match.terms().turnTime.value_or(usualTurn), random);
    while (std::ssize(found) < count && !open.empty()) {
        auto word = open.begin();
        for (int lot = random.below(total); lot >= likelihoodOf(*word, level); ++word)
            lot -= likelihoodOf(*word, level);
        total -= likelihoodOf(*word, level);
        found.emplace_back(word->text);
        open.erase(word);
    }
    return found;
}

std::vector<Keystroke> keystrokesFor(const std::vector<std::string> &words, Random random)
{
    std::vector<Keystroke> keystrokes;
    std::chrono::milliseconds now{0};
    for (const std::string &word : words) {
        now += std::chrono::milliseconds(1100 + random.below(801));
        for (const char letter : word) {
            keystrokes.push_back({now, letter});
            now += perLetter;
        }
        keystrokes.push_back({now, Keystroke::enter});
    }
    return keystrokes;
}

} // namespace gameverse::subwords
