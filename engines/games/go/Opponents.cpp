#include "games/go/Opponents.h"

#include "games/go/Player.h"

namespace gameverse::go {
namespace {

constexpr std::uint64_t easyPlayouts = 40;
constexpr std::uint64_t mediumPlayouts = 400;
// On 9×9. A larger board gets fewer, so that a move takes about as long.
constexpr std::uint64_t hardPlayouts = 5'000;
constexpr std::uint64_t masterPlayouts = 40'000;

Analysis<Move> analyseWith(std::uint64_t playouts, const Go &game, SearchContext &thinking)
{
    constexpr std::uint64_t mostPlayouts = 1'000'000; // The tree must fit in memory.
    return analyse(game, static_cast<int>(std::min(thinking.budget(playouts), mostPlayouts)),
                   thinking);
}

std::uint64_t scaledTo(const Go &game, std::uint64_t playouts)
{
    return playouts * 81 / static_cast<std::uint64_t>(game.board().pointCount());
}

} // namespace

std::vector<Opponent> opponents()
{
    return {
        {Level::Beginner,
         phrase("Go", "Picks the best-looking of a few points, and often overlooks an atari."),
         chooserFor(moveByEye)},
        {Level::Easy,
         phrase("Go", "Sees captures and ataris, and tries out a few dozen games before it moves."),
         chooserFor<Go>([](const Go &game, SearchContext &thinking) {
             return analyseWith(easyPlayouts, game, thinking).move;
         })},
        {Level::Medium, phrase("Go", "Tries out a few hundred games before it moves."),
         chooserFor<Go>([](const Go &game, SearchContext &thinking) {
             return analyseWith(mediumPlayouts, game, thinking).move;
         })},
        hardOpponent(phrase("Go", "Tries out up to a few thousand games, and reads short fights."),
                     adviserFor<Go>([](const Go &game, SearchContext &thinking) {
                         return analyseWith(scaledTo(game, hardPlayouts), game, thinking);
                     })),
        {Level::Master,
         phrase("Go", "Tries out many thousands of games, and takes up to about two seconds."),
         chooserFor<Go>([](const Go &game, SearchContext &thinking) {
             return analyseWith(scaledTo(game, masterPlayouts), game, thinking).move;
         })}};
}

} // namespace gameverse::go
