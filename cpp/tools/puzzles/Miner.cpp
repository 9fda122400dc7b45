#include "tools/puzzles/Miner.h"

#include "match/ComputerMove.h"
#include "match/Replay.h"
#include "study/Evaluation.h"
#include "tools/puzzles/Finders.h"
#include "tools/puzzles/Slips.h"

#include <algorithm>
#include <cmath>

namespace gameverse::puzzles {
namespace {

const std::vector<Opponent> &rungsOf(const GameEntry &game)
{
    return game.ladderIn(game.defaultVariant())->rungs;
}

/// One of those between two shares of the way up the ladder, in hundredths.
const Opponent &rungBetween(const GameEntry &game, int least, int most, Random &random)
{
    const std::vector<Opponent> &rungs = rungsOf(game);
    const int share = least + random.below(most - least);
    return rungs.at(rungs.size() * static_cast<std::size_t>(share) / 100);
}

/// A game of chess or draughts between weak rungs is soon lopsided, and then many moves win. So
/// stronger ones play it, and the puzzles follow slips that they might have made.
bool takesSlips(const GameEntry &game)
{
    return game.insight.material != nullptr;
}

std::vector<Frame> framesOfGame(const GameEntry &game, Random &random)
{
    // A long ending gives the same few puzzles again and again.
    constexpr std::size_t longestGame = 90;
    const auto anyRung = [&] {
        return (takesSlips(game) ? rungBetween(game, 66, 72, random)
                                 : rungBetween(game, 15, 55, random))
            .chooseMove;
    };
    Match match(game, game.defaultVariant(), MatchFormat::Single, random.next());
    const MoveChooser rung = anyRung();
    const PerSide<MoveChooser> players{rung, takesSlips(game) ? rung : anyRung()};
    while (!match.isRoundOver() && match.steps().size() < longestGame) {
        const Side mover = moverOf(match.position().turn()).value();
        playComputersAnswer(match, players[mover](match.position(), computersThinking(match)));
    }
    return framesOf(match);
}

/// A game that has start positions begins one move before the puzzle.
std::vector<Puzzle> candidatesAt(const GameEntry &game, const std::vector<Frame> &frames,
                                 std::size_t frame, Random &random)
{
    const Position &before = frames[frame - 1].position;
    std::vector<Puzzle> candidates;
    if (takesSlips(game)) {
        for (const std::string &slip : slipsIn(game, before, random))
            candidates.push_back({.start = before.fen(), .moves = {slip}});
    } else if (game.setUp != nullptr) {
        candidates.push_back(
            {.start = before.fen(), .moves = {frames[frame].steps.front().notation}});
    } else {
        Puzzle &puzzle = candidates.emplace_back();
        for (const Frame &played : std::span(frames).first(frame + 1)) {
            for (const Step &step : played.steps)
                puzzle.moves.push_back(step.notation);
        }
    }
    return candidates;
}

std::optional<Puzzle> solved(const GameEntry &game, Puzzle puzzle, const Wish &isWanted)
{
    const Position position = puzzle.positionIn(game);
    const auto adopt = [&](const std::optional<Find> &found) {
        if (found) {
            puzzle.theme = found->theme;
            puzzle.solution = found->solution;
        }
        return found && isWanted(puzzle);
    };
    if (!moverOf(position.turn()))
        return std::nullopt;
    // Most tactics fail a short search already.
    const bool isFound = takesSlips(game)
        ? adopt(findTactic(game, position, 10'000)) && adopt(findTactic(game, position, 400'000))
        : adopt(game.insight.chainAt != nullptr ? findCapture(game, position)
                                                : findProof(game, position));
    return isFound ? std::optional(puzzle) : std::nullopt;
}

bool solves(const Opponent &rung, Position position, const Puzzle &puzzle, Random random)
{
    for (std::size_t ply = 0; ply < puzzle.solution.size(); ++ply) {
        if (ply % 2 == 0) {
            const std::string move = rung.chooseMove(position, {Random(random.next())});
            if (!puzzle.accepts(position, ply, move))
                return false;
        }
        position = after(position, puzzle.solution[ply]);
    }
    return true;
}

/// The rungs play to win, and not to capture. So it goes by the length of the solution, and by how
/// many weak chains draw the eye.
int ratingOfCapture(const GameEntry &game, const Puzzle &puzzle)
{
    const Position position = puzzle.positionIn(game);
    const BoardView board = position.view();
    int weakChains = 0;
    for (const CellView &cell : board.cells) {
        const Chain chain = game.insight.chainAt(position, cell.cell);
        if (cell.piece && chain.liberties.size() <= 3 && chain.stones.front() == cell.cell)
            ++weakChains;
    }
    return 500 + 200 * static_cast<int>(puzzle.solution.size() - 1) + 25 * weakChains;
}

/// Where on the ladder the rungs begin to find the whole solution.
int ratingOf(const GameEntry &game, const Puzzle &puzzle)
{
    if (puzzle.theme == PuzzleTheme::Capture)
        return ratingOfCapture(game, puzzle);
    constexpr int tries = 6;
    const std::vector<Opponent> &rungs = rungsOf(game);
    const Position position = puzzle.positionIn(game);
    // Each step of the ladder counts for the share of tries in which its lower rung fails.
    double rating = rungs.front().rating.value();
    int flawlessRungs = 0;
    for (std::size_t rung = 0; rung + 1 < rungs.size() && flawlessRungs < 2; ++rung) {
        int failures = 0;
        for (std::uint64_t seed = 0; seed < tries; ++seed)
            failures += solves(rungs[rung], position, puzzle, Random(seed).branch(rung)) ? 0 : 1;
        rating += (rungs[rung + 1].rating.value() - rungs[rung].rating.value()) * failures
            / static_cast<double>(tries);
        flawlessRungs = failures == 0 ? flawlessRungs + 1 : 0;
    }
    return static_cast<int>(std::lround(rating));
}

} // namespace

void mineGame(const GameEntry &game, std::uint64_t seed, const Wish &isWanted,
              const std::function<void(Puzzle)> &take)
{
    // One idea can stay on the board for many moves.
    constexpr std::size_t pliesApart = 8;
    Random random(seed);
    const std::vector<Frame> frames = framesOfGame(game, random);
    std::size_t lastTaken = frames.size() + pliesApart;
    // From the end, since a small game stops being provable on the way back.
    for (std::size_t frame = frames.size() - 1; frame > 0; --frame) {
        if (frame + pliesApart > lastTaken)
            continue;
        if (game.insight.yardstick == nullptr
            && !evaluate(game, frames[frame].position, {}).forecast)
            return;
        for (const Puzzle &candidate : candidatesAt(game, frames, frame, random)) {
            if (std::optional<Puzzle> puzzle = solved(game, candidate, isWanted)) {
                puzzle->seed = seed;
                puzzle->rating = ratingOf(game, *puzzle);
                take(*puzzle);
                lastTaken = frame;
                break;
            }
        }
    }
}

} // namespace gameverse::puzzles
