#include "tools/ladder/Journal.h"

#include "core/Text.h"

#include <fstream>
#include <sstream>

namespace gameverse::ladder {
namespace {

constexpr std::array<std::string_view, 3> purposeKeys{"fit", "check", "anchor"};

std::optional<Batch> batchFrom(std::istream &fields)
{
    Batch batch;
    std::string purpose;
    fields >> purpose >> batch.pairing.challenger >> batch.pairing.defender >> batch.score.wins
        >> batch.score.draws >> batch.score.losses >> batch.seconds;
    const auto known = std::ranges::find(purposeKeys, purpose) - purposeKeys.begin();
    const int least =
        std::min({batch.score.wins, batch.score.draws, batch.score.losses, batch.games() - 1,
                  batch.pairing.defender, batch.pairing.highestSkill() - batch.pairing.defender,
                  fullSkill - batch.pairing.highestSkill()});
    if (!fields || known == std::ssize(purposeKeys) || least < 0)
        return std::nullopt;
    batch.purpose = static_cast<Purpose>(known);
    return batch;
}

} // namespace

std::optional<Skill> Pairing::challengersSkill() const
{
    return wholeNumber<Skill>(challenger);
}

Batch totalOf(const Pairing &pairing, Batches batches)
{
    Batch total{.pairing = pairing};
    for (const Batch &batch : batches) {
        if (batch.pairing != pairing)
            continue;
        total.score.wins += batch.score.wins;
        total.score.draws += batch.score.draws;
        total.score.losses += batch.score.losses;
        total.seconds += batch.seconds;
    }
    return total;
}

Journal::Journal(std::filesystem::path path, const GameEntry &game, std::string_view variant)
    : m_path(std::move(path))
    , m_title(titleOf(game, variant))
{
    std::ifstream file(m_path);
    int number = 0;
    for (std::string line; std::getline(file, line);) {
        ++number;
        std::istringstream fields(line);
        std::string title;
        if (!(fields >> title))
            continue;
        const std::optional<Batch> batch = batchFrom(fields);
        if (!batch)
            throw std::runtime_error(m_path.string() + ':' + std::to_string(number) + ": \""
                                     + excerptOf(line) + "\" is not a line of a ladder's journal");
        if (title == m_title)
            m_batches.push_back(*batch);
    }
}

void Journal::add(const Batch &batch)
{
    // The line is far shorter than the stream's buffer, so a kill never leaves a part of it.
    std::ofstream file(m_path, std::ios::app);
    file << m_title << ' ' << purposeKeys[static_cast<std::size_t>(batch.purpose)] << ' '
         << batch.pairing.challenger << ' ' << batch.pairing.defender << ' ' << batch.score.wins
         << ' ' << batch.score.draws << ' ' << batch.score.losses << ' ' << batch.seconds << '\n';
    if (!file.flush())
        throw std::runtime_error(m_path.string() + " could not be written");
    m_batches.push_back(batch);
}

Batches Journal::fitted() const
{
    std::size_t count = m_batches.size();
    while (count > 0 && m_batches[count - 1].purpose != Purpose::Fit)
        --count;
    return all().first(count);
}

std::string titleOf(const GameEntry &game, std::string_view variant)
{
    return std::string(game.key) + (variant.empty() ? "" : "/") + std::string(variant);
}

} // namespace gameverse::ladder
