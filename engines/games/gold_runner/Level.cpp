#include "games/gold_runner/Level.h"

#include "core/FixedList.h"
#include "realtime/LevelText.h"

#include <limits>
#include <stdexcept>

namespace gameverse::gold_runner {
namespace {

constexpr auto levelTexts = std::to_array<std::string_view>({
#include "Levels.inc"
});

} // namespace

template <class Visit>
void Level::explore(Spot from, Visit visit) const
{
    struct Reached {
        Spot spot;
        Spot firstStep;
    };
    FixedList<Reached, cellCount> queue;
    std::bitset<cellCount> seen;
    queue.add({from, {}});
    seen.set(indexOf(from));
    for (int next = 0; next < queue.size(); ++next) {
        const auto [spot, firstStep] = queue[next];
        if (!visit(spot, firstStep))
            return;
        for (std::size_t way = 0; way < directions.size(); ++way) {
            const Spot beyond = spot + directions[way];
            if (m_steps[indexOf(spot)][way] && !seen[indexOf(beyond)]) {
                seen.set(indexOf(beyond));
                queue.add({beyond, next == 0 ? directions[way] : firstStep});
            }
        }
    }
}

Level::Level(std::string_view text)
{
    const solo::LevelText written(text);
    if (written.rows.size() != rows || written.rows.front().size() != columns)
        throw std::logic_error("a level's map is not 26 by 16");
    m_name = written.all("name").at(0);
    m_parSeconds = static_cast<int>(written.numbers("par").at(0).at(0));
    for (Spot spot; const std::string &row : written.rows) {
        for (const char symbol : row) {
            read(symbol, spot);
            ++spot.x;
        }
        spot = {0, spot.y + 1};
    }
    if (!isOnMap(m_start) || !isOnMap(m_exit) || m_gold.empty())
        throw std::logic_error("a level lacks its runner, its gold or an exit in the top row");

    findSteps();
    explore(m_start, [this](Spot spot, Spot) {
        explore(spot, [&](Spot further, Spot) {
            m_round[indexOf(spot)] = further == m_start || isOnTheRound(further);
            return !isOnTheRound(spot);
        });
        return true;
    });
}

void Level::read(char symbol, Spot spot)
{
    // In the order of Tile.
    constexpr std::string_view tileSymbols = ".#=H-E";
    if (const std::size_t tile = tileSymbols.find(symbol); tile != std::string_view::npos)
        m_tiles[indexOf(spot)] = static_cast<Tile>(tile);
    else if (symbol == 'R')
        m_start = spot;
    else if (symbol == 'G')
        m_posts.push_back(spot);
    else if (symbol == '$')
        m_gold.push_back(spot);
    else
        throw std::logic_error(std::string("a level's map has an unknown symbol: ") + symbol);
    if (symbol == 'E' && spot.y == 0)
        m_exit = spot;
}

void Level::findSteps()
{
    for (Spot spot; spot.y < rows; ++spot.y) {
        for (spot.x = 0; spot.x < columns; ++spot.x) {
            for (std::size_t way = 0; way < directions.size(); ++way) {
                m_steps[indexOf(spot)][way] = allowsStep(*this, spot, directions[way])
                    && (givesFooting(*this, spot) || directions[way] == downward);
            }
        }
    }
}

Spot Level::stepTowards(Spot from, Spot goal) const
{
    // Ties go by place, not by distance, so that no two guards block each other head on.
    std::pair least{std::numeric_limits<int>::max(), cellCount};
    Spot best;
    explore(from, [&](Spot spot, Spot firstStep) {
        const std::pair gap{(goal - spot).length(), indexOf(spot)};
        if (gap < least && (spot == goal || givesFooting(*this, spot))) {
            least = gap;
            best = firstStep;
        }
        return spot != goal;
    });
    return best;
}

std::vector<std::string_view> designedLevels()
{
    return {levelTexts.begin(), levelTexts.end()};
}

int levelCount()
{
    return static_cast<int>(levelTexts.size());
}

std::string_view levelText(int number)
{
    return levelTexts.at(static_cast<std::size_t>(number - 1));
}

} // namespace gameverse::gold_runner
