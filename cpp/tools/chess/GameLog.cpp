#include "tools/chess/GameLog.h"

namespace gameverse::chess {
namespace {

/// Written as it lies in memory, as are the plies after it. The files never leave their computer.
struct Header {
    std::uint16_t plies;
    std::uint8_t randomPlies;
    std::uint8_t whitesHalfPoints;
};

std::streamsize bytesOf(const std::vector<PlayedGame::Ply> &plies)
{
    return static_cast<std::streamsize>(plies.size() * sizeof(PlayedGame::Ply));
}

} // namespace

std::uintmax_t readGames(const std::filesystem::path &path,
                         const std::function<void(const PlayedGame &)> &visit)
{
    std::ifstream file(path, std::ios::binary);
    std::uintmax_t length = 0;
    PlayedGame game;
    for (Header header{}; file.read(reinterpret_cast<char *>(&header), sizeof header);) {
        game.plies.resize(header.plies);
        game.randomPlies = header.randomPlies;
        game.whitesHalfPoints = header.whitesHalfPoints;
        if (!file.read(reinterpret_cast<char *>(game.plies.data()), bytesOf(game.plies)))
            break;
        length += sizeof header + static_cast<std::uintmax_t>(bytesOf(game.plies));
        visit(game);
    }
    return length;
}

GameLog::GameLog(const std::filesystem::path &path)
{
    m_file.exceptions(std::ios::failbit | std::ios::badbit);
    m_file.open(path, std::ios::binary | std::ios::app);
    std::filesystem::resize_file(path,
                                 readGames(path, [this](const PlayedGame &game) { count(game); }));
}

void GameLog::add(const PlayedGame &game)
{
    const Header header{static_cast<std::uint16_t>(game.plies.size()),
                        static_cast<std::uint8_t>(game.randomPlies),
                        static_cast<std::uint8_t>(game.whitesHalfPoints)};
    m_file.write(reinterpret_cast<const char *>(&header), sizeof header);
    m_file.write(reinterpret_cast<const char *>(game.plies.data()), bytesOf(game.plies));
    m_file.flush();
    count(game);
}

void GameLog::count(const PlayedGame &game)
{
    ++m_games;
    m_plies += game.plies.size();
}

} // namespace gameverse::chess
