#include "console/UciLimits.h"

#include "core/Text.h"

#include <map>

namespace gameverse::console {
namespace {

using Time = UciLimits::Time;
using Numbers = std::map<std::string, std::int64_t>;

constexpr std::array numberedWords{"depth", "nodes", "movetime", "wtime",     "btime",
                                   "winc",  "binc",  "mate",     "movestogo", "perft"};
/// Over thirty years in milliseconds, and small enough to compute with.
constexpr std::int64_t largestNumber = 1'000'000'000'000;

std::optional<std::int64_t> numberFor(const Numbers &numbers, const char *word)
{
    const auto found = numbers.find(word);
    return found == numbers.end() ? std::nullopt : std::optional(found->second);
}

void allotTime(UciLimits &limits, const Numbers &numbers, Side mover)
{
    if (const auto left = numberFor(numbers, mover == Side::First ? "wtime" : "btime")) {
        constexpr Time transmission{30};
        const Time usable = std::max(Time(*left) - transmission, Time(1));
        const Time increment{
            numberFor(numbers, mover == Side::First ? "winc" : "binc").value_or(0)};
        const std::int64_t movesToGo = numberFor(numbers, "movestogo").value_or(0);
        const Time share = usable / (movesToGo > 0 ? movesToGo : 25) + increment * 3 / 4;
        limits.deadline = std::min(share * 5 / 2, usable * 3 / 4);
        limits.lastDeepening = share * 2 / 3;
    }
    if (const auto fixed = numberFor(numbers, "movetime"))
        limits.deadline = std::min(Time(*fixed), limits.deadline.value_or(Time::max()));
}

int asDepth(std::int64_t plies)
{
    return static_cast<int>(std::min<std::int64_t>(plies, Strength::fullDepth));
}

} // namespace

UciLimits UciLimits::read(std::span<const std::string> words, Side mover)
{
    UciLimits limits;
    Numbers numbers;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string &word = words[index];
        const auto number =
            index + 1 < words.size() ? wholeNumber<std::int64_t>(words[index + 1]) : std::nullopt;
        if (word == "infinite") {
            limits.isInfinite = true;
        } else if (std::ranges::find(numberedWords, word) == numberedWords.end()) {
            limits.complaints.push_back("go ignores \"" + excerptOf(word) + '"');
        } else if (!number) {
            limits.complaints.push_back("go " + word + " needs a whole number");
        } else {
            // Some programs send the time of a clock that has run out as a negative number.
            numbers[word] = std::clamp<std::int64_t>(*number, 0, largestNumber);
            ++index;
        }
    }
    // A mate is looked for well past its length, since quiet moves are searched less deeply.
    if (const auto moves = numberFor(numbers, "mate"))
        limits.depth = asDepth(4 * *moves + 2);
    if (const auto plies = numberFor(numbers, "depth"))
        limits.depth = asDepth(*plies);
    if (const auto plies = numberFor(numbers, "perft"))
        limits.perftDepth = asDepth(*plies);
    if (const auto positions = numberFor(numbers, "nodes"))
        limits.nodes = static_cast<std::uint64_t>(*positions);
    allotTime(limits, numbers, mover);
    return limits;
}

Strength UciLimits::appliedTo(Strength strength, bool isStrongest) const
{
    if (isStrongest && (depth || nodes || deadline || isInfinite))
        strength.positions = Budget::unlimited;
    strength.depth = std::min(strength.depth, depth.value_or(Strength::fullDepth));
    strength.positions = std::min(strength.positions, nodes.value_or(Budget::unlimited));
    return strength;
}

} // namespace gameverse::console
