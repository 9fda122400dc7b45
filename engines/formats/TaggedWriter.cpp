#include "formats/TaggedWriter.h"

#include "formats/Unicode.h"
#include "match/GameClock.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

constexpr std::size_t longestLine = 79;

std::string tagLine(std::string_view name, std::string_view value)
{
    const std::string text = plainText(value);
    return '[' + std::string(name) + " \"" + (text.empty() ? "?" : escaped(text, '"')) + "\"]\n";
}

std::string withDots(std::string date)
{
    if (date.size() == 10 && date[4] == '-' && date[7] == '-')
        date[4] = date[7] = '.';
    return date.empty() ? "????.??.??" : date;
}

std::string clockTags(const MatchRecord &record)
{
    std::string tags;
    if (const auto clock = GameClock::of(record)) {
        const auto seconds = [](std::chrono::milliseconds time) {
            return std::to_string(time / std::chrono::seconds(1));
        };
        tags = tagLine("TimeControl",
                       seconds(clock->control().base) + '+' + seconds(clock->control().increment));
    }
    if (record.ending == RoundEnding::OutOfTime)
        tags += tagLine("Termination", "time forfeit");
    if (record.ending == RoundEnding::Abandoned)
        tags += tagLine("Termination", "abandoned");
    return tags;
}

/// A move and its number are one word here, so that no line ends between them.
std::vector<std::string> moveWords(const Match &match, const TaggedStyle &style)
{
    std::vector<std::string> words;
    int number = style.firstMoveNumber;
    for (const Step &step : match.steps()) {
        std::string word;
        if (step.by == Turn::First || words.empty())
            word = std::to_string(number) + (step.by == Turn::First ? ". " : "... ");
        words.push_back(word + style.wordFor(step));
        if (step.by == Turn::Second)
            ++number;
    }
    return words;
}

std::string wrapped(const std::vector<std::string> &words)
{
    std::string text;
    std::size_t lineBegin = 0;
    for (const std::string &word : words) {
        if (text.size() - lineBegin + 1 + word.size() > longestLine) {
            text += '\n';
            lineBegin = text.size();
        } else if (!text.empty()) {
            text += ' ';
        }
        text += word;
    }
    return text + '\n';
}

} // namespace

std::string writtenWithTags(const FiledGame &game, const Match &match, const TaggedStyle &style)
{
    const std::string_view result = style.results[static_cast<std::size_t>(game.result)];
    std::string tags = tagLine("Event", game.event) + tagLine("Site", {})
        + tagLine("Date", withDots(game.date)) + tagLine("Round", {})
        + tagLine("White", game.players[style.whiteSide])
        + tagLine("Black", game.players[opposite(style.whiteSide)]) + tagLine("Result", result);
    if (!style.gameType.empty())
        tags += tagLine("GameType", style.gameType);
    if (!game.record.startPosition.empty())
        tags += tagLine("SetUp", "1") + tagLine("FEN", match.firstPosition().fen());

    std::vector<std::string> words = moveWords(match, style);
    words.emplace_back(result);
    // With the empty line at its end, games can be joined into one file.
    return tags + clockTags(game.record) + '\n' + wrapped(words) + '\n';
}

} // namespace gameverse::formats
