#include "tools/draughts/GameLog.h"

namespace gameverse::draughts {
namespace {

/// A game is this mark, its result, its length, and two words for each ply.
constexpr std::uint16_t mark = 0xD7A5;
constexpr std::size_t headerLength = 3;

} // namespace

std::vector<PlayedGame> readGames(const std::filesystem::path &path)
{
    const Words words = readWords(path);
    std::vector<PlayedGame> games;
    for (std::span left = words; !left.empty();) {
        if (left[0] != mark)
            throw std::runtime_error(path.string() + " is not a file of games");
        if (left.size() < headerLength || left.size() < headerLength + std::size_t{2} * left[2])
            break;
        PlayedGame &game = games.emplace_back(
            PlayedGame{std::vector<Ply>(left[2]), static_cast<std::int16_t>(left[1])});
        left = left.subspan(headerLength);
        for (Ply &ply : game.plies) {
            ply = {left[0], static_cast<std::int16_t>(left[1])};
            left = left.subspan(2);
        }
    }
    return games;
}

std::size_t reopenGames(const std::filesystem::path &path)
{
    appendWords(path, {});
    const std::vector<PlayedGame> games = readGames(path);
    std::size_t words = 0;
    for (const PlayedGame &game : games)
        words += headerLength + 2 * game.plies.size();
    resize_file(path, 2 * words);
    return games.size();
}

void appendGames(const std::filesystem::path &path, std::span<const PlayedGame> games)
{
    Words words;
    for (const auto &[plies, result] : games) {
        words.insert(
            words.end(),
            {mark, static_cast<std::uint16_t>(result), static_cast<std::uint16_t>(plies.size())});
        for (const auto &[choice, score] : plies)
            words.insert(words.end(), {choice, static_cast<std::uint16_t>(score)});
    }
    appendWords(path, words);
}

} // namespace gameverse::draughts
