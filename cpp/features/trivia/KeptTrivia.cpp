#include "features/trivia/KeptTrivia.h"

#include "catalogue/Catalogue.h"
#include "core/Text.h"
#include "services/storage/RecordJson.h"
#include "services/text/Translation.h"
#include "shell/session/SeatsJson.h"

namespace gameverse {
namespace {

std::string difficultyOption(int team)
{
    return "difficulty" + std::to_string(team + 1);
}

} // namespace

KeptTrivia KeptTrivia::of(const TriviaGame &game)
{
    return {game.plan, game.seed, game.match,
            game.hasOpenCard() ? std::optional(game.card.value().question.id()) : std::nullopt};
}

KeptMatch KeptTrivia::stored(KeptMatch progress) const
{
    MatchRecord record{.gameKey = std::string(triviaKey),
                       .variant = std::string(keyOf(plan.mode)),
                       .options = {{"teams", std::to_string(plan.teams.size())}},
                       .seed = seed,
                       .rounds = {match.steps()}};
    record.options[option::clock] = plan.asMatchPlan().clock;
    if (!plan.packName.isEmpty())
        record.options["pack"] = plan.packName.toStdString();
    for (int team = 0; team < plan.teams.size(); ++team) {
        if (!plan.teams[team].difficulty.empty())
            record.options[difficultyOption(team)] = plan.teams[team].difficulty;
    }
    if (openQuestion)
        record.options["question"] = std::to_string(*openQuestion);
    progress.gameKey = toQString(triviaKey);
    progress.seats = seatsAsJson(plan.asMatchPlan());
    progress.record = toJson(record);
    return progress;
}

std::variant<KeptTrivia, Refusal> KeptTrivia::read(const KeptMatch &stored)
{
    auto reading = recordFromJson(stored.record);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        return *refusal;
    auto &record = std::get<MatchRecord>(reading);
    if (record.gameKey != triviaKey || findGame(triviaKey)->findVariant(record.variant) == nullptr)
        return Refusal{phrase("Record", "Its record is of another game.")};
    const std::optional<MatchPlan> seated = withTeams({.game = findGame(triviaKey)}, stored.seats);
    if (!seated || seated->teams.size() > trivia::mostTeams
        || record.options["teams"] != std::to_string(seated->teams.size()))
        return Refusal{phrase("Record", "Its players cannot be read.")};
    TriviaPlan plan{trivia::modeWithKey(record.variant),
                    wholeNumber<std::uint16_t>(record.options[option::clock]).value_or(0),
                    seated->teams,
                    toQString(record.options["pack"]),
                    nullptr,
                    seated->isRated};
    for (int team = 0; team < plan.teams.size(); ++team)
        plan.teams[team].difficulty = record.options[difficultyOption(team)];
    if (!stored.hasSaneProgress())
        return Refusal{phrase("Record", "Its identity or its times are not valid.")};

    trivia::TriviaMatch match = plan.newMatch(record.seed);
    for (const std::string &step : record.rounds.front()) {
        if (!match.play(step))
            return Refusal{phrase("Record", "Its step \"%1\" is not legal.").with(excerptOf(step))};
    }
    if (match.stage() == trivia::Stage::Over)
        return Refusal{phrase("Record", "Its record is of a match that is over.")};
    return KeptTrivia{plan, record.seed, match,
                      wholeNumber<trivia::QuestionId>(record.options["question"])};
}

} // namespace gameverse
