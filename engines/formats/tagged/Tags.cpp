#include "formats/tagged/Tags.h"

#include "formats/Unicode.h"
#include "formats/tagged/Words.h"
#include "match/GameClock.h"

#include <algorithm>

namespace gameverse::formats {
namespace {

constexpr std::array<std::string_view, 7> roster{"Event", "Site",  "Date",  "Round",
                                                 "White", "Black", "Result"};
constexpr std::array<std::string_view, 4> otherKnownTags{"SetUp", "FEN", "Variant", "GameType"};

bool equalsIgnoringCase(std::string_view one, std::string_view other)
{
    constexpr unsigned caseBit = 0x20;
    const auto folded = [](char byte) { return static_cast<unsigned char>(byte) | caseBit; };
    return std::ranges::equal(one, other, {}, folded, folded);
}

/// In tenths of a point. A forfeit is scored + and -, and a draw may be =.
std::optional<int> pointsIn(std::string_view text)
{
    if (text == "1/2" || text == "=")
        return 5;
    if (text == "+" || text == "-")
        return text == "+" ? 10 : 0;
    const bool hasHalf = text.ends_with(".5") || text.ends_with(",5");
    const auto whole = wholeNumber<std::uint8_t>(text.substr(0, text.size() - (hasHalf ? 2 : 0)));
    return whole ? std::optional(*whole * 10 + (hasHalf ? 5 : 0)) : std::nullopt;
}

Properties emptyRoster()
{
    Properties tags;
    for (const std::string_view name : roster)
        tags.push_back({std::string(name), {name == "Date" ? "????.??.??" : "?"}});
    return tags;
}

void addStart(FiledGame &game)
{
    if (const std::string &fen = game.tree[GameTree::root].text; !fen.empty()) {
        setValue(game.tags, "SetUp", "1");
        setValue(game.tags, "FEN", fen);
    } else {
        std::erase_if(game.tags, [](const Property &tag) {
            return tag.name == "FEN" || (tag.name == "SetUp" && tag.values.front() != "0");
        });
    }
}

/// The tag outranks the word after the moves, unless it gives no result.
void takeResult(FiledGame &game, const WrittenGame &written, FileFormat format)
{
    std::string given(written.tag("Result"));
    const auto isOpen = [](const std::string &score) {
        return resultOfScore(score).value_or(Result::Ongoing) == Result::Ongoing;
    };
    if (!written.closingResult.empty()
        && (given.empty() || given == "*" || (isOpen(given) && !isOpen(written.closingResult))))
        given = written.closingResult;
    const std::optional<Result> result = given.empty() ? Result::Ongoing : resultOfScore(given);
    if (!result)
        game.notices.push_back(unknownResult(given));
    game.result = result.value_or(Result::Ongoing);

    // PDN has several ways of scoring, and PGN only one.
    const bool isPdnScore = format == FileFormat::Pdn && result
        && given.find('-') != std::string::npos
        && given.find_first_not_of("0123456789-") == std::string::npos;
    const std::string standard(isPdnScore ? given : wordFor(game.result));
    setValue(game.tags, "Result", standard);
    if (!given.empty() && given != standard)
        setValue(game.tags, "OriginalResult", given);
}

} // namespace

std::string standardTagName(std::string_view name, FileFormat format)
{
    for (const auto &known : {std::span<const std::string_view>(roster), {otherKnownTags}}) {
        for (const std::string_view standard : known) {
            if (equalsIgnoringCase(name, standard))
                return std::string(standard);
        }
    }
    std::string fit(name);
    std::ranges::replace(fit, '-', '_');
    if (!isLetter(fit.front()))
        fit.insert(0, 1, 'X');
    if (format == FileFormat::Pdn && !isCapital(fit.front()))
        fit.front() = static_cast<char>(fit.front() - 'a' + 'A');
    return fit;
}

bool isKnownTag(std::string_view name)
{
    return std::ranges::count(roster, name) + std::ranges::count(otherKnownTags, name) > 0;
}

bool isResultWord(std::string_view word, FileFormat format)
{
    constexpr std::array<std::string_view, 16> words{
        "*",   "1-0", "0-1", "1/2-1/2", "1/2", "2-0", "0-2", "1-1",
        "1:0", "0:1", "2:0", "1/2:1/2", "0:2", "1:1", "0:0", "=-="};
    // In chess 0-0 is castling.
    return !word.empty() && !isLetter(word.front())
        && (std::ranges::count(words, word) > 0 || (format == FileFormat::Pdn && word == "0-0"));
}

std::optional<Result> resultOfScore(std::string_view text)
{
    std::string score = lowerCased(plainWord(text));
    if (score == "1/2" || score == "=" || score == "draw" || score == "remis" || score == "remise")
        return Result::Draw;
    if (score == "*")
        return Result::Ongoing;
    // The signs of a plus draw, "1+-1-", tell who had the better of it.
    if (score == "1+-1-" || score == "1--1+")
        return Result::Draw;
    // A remark may follow, as in "1-0 (forfeit)".
    score.resize(std::min(score.find_first_not_of("0123456789+-=/:.,"), score.size()));
    for (std::size_t at = 1; at + 1 < score.size(); ++at) {
        const auto first = pointsIn(score.substr(0, at));
        const auto second = pointsIn(score.substr(at + 1));
        const bool isSeparator =
            score[at] == '-' || score[at] == ':' || (score[at] == '/' && !isDigit(score.front()));
        if (isSeparator && first && second)
            return *first + *second == 0 ? Result::Ongoing : resultByPoints({*first, *second});
    }
    return std::nullopt;
}

std::string_view wordFor(Result result)
{
    constexpr std::array<std::string_view, 4> words{"*", "1-0", "0-1", "1/2-1/2"};
    return words.at(static_cast<std::size_t>(result));
}

void takeTags(FiledGame &game, const WrittenGame &written, FileFormat format, Side whiteSide)
{
    game.tags = emptyRoster();
    for (const Property &tag : written.tags) {
        if (std::ranges::count(roster, tag.name) == 0)
            game.tags.push_back(tag);
        else
            setValue(game.tags, tag.name, tag.values.front());
    }
    takeResult(game, written, format);
    addStart(game);
    game.event = shortLine(written.tag("Event"));
    game.date = shortLine(written.tag("Date"));
    for (const Side side : bothSides) {
        const std::string_view name = written.tag(side == whiteSide ? "White" : "Black");
        // One server names its players by their turns.
        game.players[side] =
            shortLine(name.empty() ? written.tag(side == Side::First ? "P1" : "P2") : name);
    }
}

void addMatchTags(FiledGame &game, Side whiteSide, std::string_view result)
{
    game.tags = emptyRoster();
    const auto set = [&game](std::string_view name, std::string value) {
        if (!value.empty())
            setValue(game.tags, name, std::move(value));
    };
    std::string date = game.date;
    std::ranges::replace(date, '-', '.');
    set("Date", date);
    set("White", game.players[whiteSide]);
    set("Black", game.players[opposite(whiteSide)]);
    set("Result", std::string(result));
    addStart(game);
    if (const auto clock = GameClock::of(game.record)) {
        const auto seconds = [](std::chrono::milliseconds time) {
            return std::to_string(time / std::chrono::seconds(1));
        };
        const TimeControl &control = clock->control();
        const auto timeOf = [&](Side side) {
            return seconds(control.base[side]) + '+' + seconds(control.increment);
        };
        if (control.isEven()) {
            set("TimeControl", timeOf(whiteSide));
        } else {
            set("WhiteTimeControl", timeOf(whiteSide));
            set("BlackTimeControl", timeOf(opposite(whiteSide)));
        }
    }
    if (game.record.ending == RoundEnding::OutOfTime)
        set("Termination", "time forfeit");
    if (game.record.ending == RoundEnding::Abandoned || game.record.ending == RoundEnding::Stalled)
        set("Termination", "abandoned");
}

} // namespace gameverse::formats
