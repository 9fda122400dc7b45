#include "tools/chess/Samples.h"

#include "games/chess/Endings.h"
#include "games/chess/Fen.h"

#include <cmath>

namespace gameverse::chess {
namespace {

/// Of the part that later scores have in a share, so much is left after each ply.
constexpr float fading = 0.94F;

float shareOf(int score)
{
    return 1 / (1 + std::exp(static_cast<float>(-score) / leadPerLogit));
}

/// The network is never trusted where a capture is due, or where a rule of Endings.h scales it.
bool isTeachable(const Board &board, const PlayedGame::Ply &ply)
{
    constexpr int overwhelming = 1'800;
    constexpr int fewQuietPlies = 20;
    const Side leader = ply.score >= 0 ? board.mover() : opposite(board.mover());
    return !board.isInCheck() && materialGainOf(board, ply.move) == 0
        && std::abs(ply.score) < overwhelming && winnableShare(board, leader) == 16
        && board.quietPlies() <= fewQuietPlies;
}

} // namespace

Sample Sample::of(const Board &board, float share)
{
    const Side mover = board.mover();
    Sample sample{.share = share};
    for (const Square square : Each(board.occupied()))
        sample.occupied |= only(seenBy(mover, square));
    int material = 0;
    std::size_t place = 0;
    for (const Square seen : Each(sample.occupied)) {
        const Square square = seenBy(mover, seen);
        const Kind kind = board.kindAt(square);
        const bool isOwn = board.ownerOf(square) == mover;
        const unsigned piece = static_cast<unsigned>(kind) + (isOwn ? 0 : 8);
        sample.pieces[place / 2] |= static_cast<std::uint8_t>(piece << (place % 2 * 4));
        ++place;
        material += isOwn ? tradeValues[kind] : -tradeValues[kind];
        if (kind == Kind::King)
            sample.kings[isOwn ? 0 : 1] = static_cast<std::uint8_t>(seen);
    }
    sample.material = static_cast<std::int16_t>(material);
    return sample;
}

void addSamples(const PlayedGame &game, float foresight, std::vector<Sample> &samples)
{
    std::vector<float> shares(game.plies.size());
    float whitesFuture = static_cast<float>(game.whitesHalfPoints) / 2;
    for (std::size_t index = shares.size(); index-- > 0;) {
        const auto forWhite = [index](float share) { return index % 2 == 0 ? share : 1 - share; };
        const float present = forWhite(shareOf(game.plies[index].score));
        shares[index] = forWhite(std::lerp(present, whitesFuture, foresight));
        whitesFuture = std::lerp(present, whitesFuture, fading);
    }
    static const Board start = std::get<Diagram>(readFen(usualStart)).board;
    Board board = start;
    for (std::size_t index = 0; index < shares.size(); ++index) {
        if (static_cast<int>(index) >= game.randomPlies && isTeachable(board, game.plies[index]))
            samples.push_back(Sample::of(board, shares[index]));
        board.play(game.plies[index].move);
    }
}

} // namespace gameverse::chess
