#include "tools/draughts/SelfPlay.h"

#include "search/ShareOut.h"
#include "tools/draughts/Player.h"
#include "tools/draughts/QuickGame.h"

namespace gameverse::draughts {
namespace {

/// A move for variety is chosen by a glance, with so much noise that it may give a man away.
constexpr std::uint64_t glance = 40;
constexpr int strayingNoise = 60;

/// Gives `play(number)` for each number from `first` up to `end`.
template <class Play>
std::vector<PlayedGame> playEach(std::size_t first, std::size_t end, unsigned threads, Play play)
{
    std::vector<PlayedGame> games(end - first);
    shareOut(games.size(), static_cast<int>(threads),
             [&](std::size_t index, std::size_t) { games[index] = play(first + index); });
    return games;
}

template <const Rules &Law>
PlayedGame gameToLearnFrom(Weights weights, std::uint64_t positions, Random random)
{
    Player<Law> player(weights, positions);
    QuickGame<Law> game(random.chanceInHundred(90));
    for (int opening = 4 + random.below(Law.size + 4); !game.isOver(); --opening) {
        if (opening > 0 || random.chanceInHundred(2))
            game.advance(player, glance, strayingNoise, random);
        else
            game.advance(player, positions, 0, random);
    }
    return game.record();
}

template <const Rules &Law>
PlayedGame gameToCompare(PerSide<Weights> weights, Weights opener, std::uint64_t positions,
                         Random random)
{
    QuickGame<Law> game(true);
    Player<Law> both(opener, glance);
    while (game.record().plies.size() < Law.size && !game.isOver())
        game.advance(both, glance, strayingNoise / 2, random);
    Player<Law> first(weights.first, positions);
    Player<Law> second(weights.second, positions);
    while (!game.isOver())
        game.advance(game.mover() == Side::First ? first : second, positions, 0, random);
    return game.record();
}

} // namespace

void playAlone(const Series &series, Weights weights, const std::filesystem::path &log)
{
    constexpr std::size_t gamesBetweenWrites = 256;
    const auto play = [&](std::size_t number) {
        return compiledFor(*series.rules, [&]<const Rules & Law>() {
            return gameToLearnFrom<Law>(weights, series.positions,
                                        Random(series.seed).branch(number));
        });
    };
    for (std::size_t done = reopenGames(log); done < series.games; done += gamesBetweenWrites) {
        const std::size_t end = std::min(done + gamesBetweenWrites, series.games);
        appendGames(log, playEach(done, end, series.threads, play));
    }
}

MatchScore playMatch(const Series &series, Weights challenger, Weights defender)
{
    const auto play = [&](std::size_t number) {
        const bool starts = number % 2 == 0;
        const PlayedGame game = compiledFor(*series.rules, [&]<const Rules & Law>() {
            return gameToCompare<Law>(
                {starts ? challenger : defender, starts ? defender : challenger}, defender,
                series.positions, Random(series.seed).branch(number / 2));
        });
        return PlayedGame{.result = starts ? game.result : -game.result};
    };
    const std::vector<PlayedGame> games = playEach(0, series.games, series.threads, play);
    const auto count = [&](int result) {
        return static_cast<int>(std::ranges::count(games, result, &PlayedGame::result));
    };
    return {count(1), count(0), count(-1)};
}

} // namespace gameverse::draughts
