#include "Commands.h"

#include "Terminal.h"
#include "catalogue/Catalogue.h"
#include "core/Text.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace gameverse::console {
namespace {

std::string listField(const std::vector<std::string> &keys)
{
    return keys.empty() ? "-" : joined(keys, ",");
}

} // namespace

void listGames(std::ostream &output)
{
    for (const GameEntry *game : boardGames()) {
        output << game->key << '\t' << game->name.text() << '\t' << listField(variantKeys(*game))
               << '\t' << listField(levelKeys(*game)) << '\n';
    }
}

std::string stateAsJson(const Position &position)
{
    const Outcome outcome = position.outcome();
    nlohmann::ordered_json state{{"turn", keyOf(position.turn())},
                                 {"result", keyOf(outcome.result)},
                                 {"moves", nlohmann::ordered_json::array()},
                                 {"score", nullptr}};
    for (const LegalMove &move : position.legalMoves())
        state["moves"].push_back(move.notation);
    if (outcome.points)
        state["score"] = {outcome.points->first, outcome.points->second};
    return state.dump();
}

Answer movesChosenBy(MoveChooser player, std::uint64_t seed)
{
    return [player = std::move(player), seed](const Position &position) {
        if (position.turn() == Turn::None)
            throw RefusedInput("the game is over, so there is no move to choose");
        if (position.turn() == Turn::Chance)
            throw RefusedInput("a chance step comes next, so no player is to move");
        return player(position, {Random(seed)});
    };
}

int answerEachLine(const Position &start, const Answer &answer, std::istream &input,
                   std::ostream &output)
{
    int refused = 0;
    while (const auto line = readLine(input)) {
        try {
            output << answer(afterMoves(start, *line));
        } catch (const RefusedInput &refusal) {
            output << "error: " << refusal.what();
            ++refused;
        }
        output << '\n' << std::flush;
    }
    return refused;
}

} // namespace gameverse::console
