#include "match/Commentary.h"

namespace gameverse {
namespace {

bool isSeries(const Match &match)
{
    return match.record().format != MatchFormat::Single;
}

Message withScores(const Message &message, const Seats &seats, PerSide<int> scores)
{
    return message.with(seats.first.name)
        .with(scores.first)
        .with(seats.second.name)
        .with(scores.second);
}

} // namespace

std::vector<Message> rulesOf(const GameEntry &game, std::string_view variant)
{
    std::vector<Message> rules = game.rules;
    if (const Variant *chosen = game.findVariant(variant))
        rules.push_back(phrase("Match", "%1: %2").with(chosen->name).with(chosen->rule));
    return rules;
}

std::vector<Message> describeLastTurn(const Match &match, const Seats &seats)
{
    return describeTurn(match.lastTurn(), seats);
}

std::vector<Message> describeTurn(std::span<const Step> steps, const Seats &seats)
{
    std::vector<Message> sentences;
    for (const Step &step : steps) {
        if (const auto side = moverOf(step.by)) {
            const std::string &name = seats[*side].name;
            sentences.push_back(
                step.words.report.isEmpty()
                    ? phrase("Match", "%1 played %2.").with(name).with(step.words.name)
                    : step.words.report.with(name));
        }
        sentences.insert(sentences.end(), step.effects.begin(), step.effects.end());
    }
    return sentences;
}

Message resultHeadline(const Match &match, const Seats &seats)
{
    if (const auto winner = winnerOf(match.result())) {
        const Message headline =
            isSeries(match) ? phrase("Match", "%1 wins the match") : phrase("Match", "%1 wins");
        return headline.with(seats[*winner].name);
    }
    if (!isSeries(match))
        return phrase("Match", "It is a draw");
    if (const auto winner = winnerOf(match.position().outcome().result))
        return phrase("Match", "%1 wins round %2")
            .with(seats[*winner].name)
            .with(match.roundNumber());
    return phrase("Match", "Round %1 is drawn").with(match.roundNumber());
}

std::vector<Message> resultDetails(const Match &match, const Seats &seats)
{
    std::vector<Message> sentences = describeScores(match, seats);
    sentences.insert(sentences.begin(), match.position().outcome().reason);
    return sentences;
}

std::vector<Message> describeScores(const Match &match, const Seats &seats)
{
    std::vector<Message> sentences;
    if (const auto points = match.position().outcome().points)
        sentences.push_back(
            withScores(phrase("Match", "Points: %1 has %2, %3 has %4."), seats, *points));
    if (isSeries(match)) {
        const SeriesScore series = match.series();
        sentences.push_back(withScores(phrase("Match", "Rounds: %1 has %2, %3 has %4, drawn %5."),
                                       seats, series.wins)
                                .with(series.draws));
    }
    return sentences;
}

} // namespace gameverse
