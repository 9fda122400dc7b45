#include "console/Commands.h"

#include "console/Terminal.h"
#include "core/Text.h"
#include "games/subwords/SubwordsMatch.h"
#include "study/Puzzle.h"

#include <nlohmann/json.hpp>

#include <ostream>

namespace gameverse::console {
namespace {

/// `solve` may look at this many times as many positions as Hard does.
constexpr std::uint64_t solversPatience = 10;

std::string listField(const std::vector<std::string> &keys)
{
    return keys.empty() ? "-" : joined(keys, ",");
}

std::string valueWord(int score)
{
    if (score == 0)
        return "draw";
    return score > 0 ? "win" : "loss";
}

} // namespace

Side requireMover(const Position &position)
{
    if (position.turn() == Turn::None)
        throw RefusedInput("the game is over, so there is no move to choose");
    if (position.turn() == Turn::Chance)
        throw RefusedInput("a chance step comes next, so no player is to move");
    return *moverOf(position.turn());
}

void listGames(std::ostream &output)
{
    for (const GameEntry *game : consoleGames()) {
        output << game->key << '\t' << game->name.text() << '\t' << listField(variantKeys(*game))
               << '\t' << listField(levelKeys(*game)) << '\n';
    }
}

void listRungs(const PositionRequest &request, std::ostream &output)
{
    const Ladder *ladder = request.game().ladderIn(request.variantKey());
    if (ladder == nullptr)
        throw RefusedInput(std::string(request.game().key) + "'s ladder has not been fitted");
    for (const Opponent &rung : ladder->rungs)
        output << keyOf(rung.grade()) << '\t' << rung.rating.value() << '\n';
}

void listPuzzles(const PositionRequest &request, std::ostream &output)
{
    const GameEntry &game = request.game();
    if (std::ranges::count(gamesToStudy(), &game) == 0)
        throw RefusedInput("only the board games that hide nothing have puzzles");
    if (request.variantKey() != game.defaultVariant())
        throw RefusedInput("the puzzles are all of the variant "
                           + std::string(game.defaultVariant()));
    for (const Puzzle &puzzle : puzzlesOf(game)) {
        output << puzzle.rating << '\t' << (puzzle.start.empty() ? "-" : puzzle.start) << '\t'
               << joined(puzzle.moves, " ") << '\t' << joined(puzzle.solution, " ") << '\n';
    }
}

void listSubwords(std::string_view typed, std::ostream &output)
{
    const std::string root = subwords::normalised(typed);
    if (root.empty() || root.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos)
        throw RefusedInput('"' + excerptOf(typed) + "\" is not a word of the letters A to Z");
    for (const subwords::Word &word : subwords::subwordsOf(root))
        output << word.text << '\n';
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
    if (outcome.finalCount)
        state["score"] = {outcome.finalCount->first, outcome.finalCount->second};
    if (const std::string fen = position.fen(); !fen.empty())
        state["fen"] = fen;
    return state.dump();
}

Answer movesChosenBy(MoveChooser player, std::uint64_t seed)
{
    return [player = std::move(player), seed](const Position &position) {
        requireMover(position);
        return player(position, {Random(seed)});
    };
}

Answer solutionsOf(const GameEntry &game, Book book)
{
    if (game.makeScorer != nullptr) {
        return [scoreOf = game.makeScorer(book)](const Position &position) {
            requireMover(position);
            const int score = scoreOf(position);
            return valueWord(score) + ' ' + std::to_string(score);
        };
    }
    return [&game](const Position &position) -> std::string {
        const Side mover = requireMover(position);
        const Advice advice = game.adviser()(position, {Random(1), {}, solversPatience});
        if (!advice.forecast)
            return "unknown";
        const auto winner = winnerOf(advice.forecast->result);
        if (!winner)
            return valueWord(0);
        return valueWord(*winner == mover ? 1 : -1);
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
