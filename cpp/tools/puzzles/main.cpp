// Adds to a game's file of puzzles until it has enough. It can be stopped and run again.
#include "catalogue/Catalogue.h"
#include "tools/puzzles/Miner.h"

#include <CLI/CLI.hpp>

#include <fstream>
#include <iostream>
#include <set>

namespace {

using namespace gameverse;

/// The puzzles so far, and what they leave room for.
class Collection {
public:
    Collection(const GameEntry &game, std::size_t wanted) : m_game(game), m_wanted(wanted) {}

    bool isFull() const { return m_boards.size() >= m_wanted; }

    /// Puzzles of one move are the commonest by far, so they get only a part of the room.
    bool wants(const Puzzle &puzzle, bool isChoosy) const
    {
        return !m_boards.contains(boardOf(puzzle))
            && (!isChoosy || puzzle.solution.size() > 1 || 3 * m_singles <= m_boards.size());
    }

    void add(const Puzzle &puzzle)
    {
        m_boards.insert(boardOf(puzzle));
        m_singles += puzzle.solution.size() == 1 ? 1U : 0U;
    }

private:
    std::string boardOf(const Puzzle &puzzle) const
    {
        std::string symbols;
        for (const CellView &cell : puzzle.positionIn(m_game).view().cells)
            symbols += cell.piece ? cell.piece->symbol : '.';
        return symbols;
    }

    const GameEntry &m_game;
    std::size_t m_wanted;
    std::set<std::string> m_boards;
    std::size_t m_singles = 0;
};

int run(int argc, char **argv)
{
    constexpr int patience = 300; // In games without a find.
    CLI::App app("Mines puzzles from games between the computer's rungs.", "MinePuzzles");
    std::string key;
    std::string path;
    std::size_t wanted = 0;
    app.add_option("GAME", key, "Such as chess")->required();
    app.add_option("FILE", path, "engines/study/puzzles/GAME.tsv")->required();
    app.add_option("COUNT", wanted, "How many puzzles the file is to have")->required();
    CLI11_PARSE(app, argc, argv);
    const GameEntry *game = findGame(key);
    if (std::ranges::count(gamesToStudy(), game) == 0)
        throw std::invalid_argument(key + " is not a board game that hides nothing");

    Collection collection(*game, wanted);
    std::uint64_t seed = 0;
    std::ifstream earlier(path);
    for (std::string row; std::getline(earlier, row); seed = Puzzle::fromRow(row).seed)
        collection.add(Puzzle::fromRow(row));
    std::ofstream file(path, std::ios::app);
    for (int barren = 0; !collection.isFull() && barren < 2 * patience; ++barren) {
        const auto isWanted = [&](const Puzzle &puzzle) {
            return collection.wants(puzzle, barren < patience && !game->traits.hasChance);
        };
        puzzles::mineGame(*game, ++seed, isWanted, [&](const Puzzle &puzzle) {
            if (!(file << puzzle.row() << '\n' << std::flush))
                throw std::runtime_error(path + " could not be written");
            collection.add(puzzle);
            barren = -1;
        });
    }
    if (!collection.isFull())
        std::cerr << "notice: the games have stopped giving new puzzles\n";
    return 0;
}

} // namespace

int main(int argc, char **argv)
{
    try {
        return run(argc, argv);
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
