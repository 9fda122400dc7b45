#include "tools/four_in_a_row/BookMaker.h"

#include "games/four_in_a_row/Solver.h"
#include "search/ShareOut.h"
#include "tools/four_in_a_row/Openings.h"

#include <cmath>

namespace gameverse::four_in_a_row {
namespace {

constexpr std::size_t batchSize = 1024;

std::size_t batchesOf(const std::vector<Bits> &keys)
{
    return (keys.size() + batchSize - 1) / batchSize;
}

std::span<const Bits> batchAt(const std::vector<Bits> &keys, std::size_t batch)
{
    const std::span<const Bits> rest = std::span(keys).subspan(batch * batchSize);
    return rest.first(std::min(batchSize, rest.size()));
}

/// Lets through the positions that look slowest. A position is slow to solve when it is slow to
/// show that neither side wins soon, and that takes a small part of the time.
class Sieve {
public:
    /// Each mesh keeps the same share of what reaches it, judging by a sample of the keys.
    Sieve(const std::vector<Bits> &keys, double share)
    {
        if (share >= 1 || keys.empty())
            return;
        Random random(1);
        std::vector<Bitboard> sample(std::min<std::size_t>(keys.size(), 10'000));
        std::ranges::generate(sample, [&] { return Bitboard::withKey(random.among(keys)); });
        std::erase_if(sample, [](Bitboard position) { return !hasChoice(position); });
        for (Mesh &mesh : m_meshes) {
            std::vector<std::pair<std::uint64_t, Bits>> ranked;
            ranked.reserve(sample.size());
            for (const Bitboard position : sample)
                ranked.emplace_back(mesh.slownessOf(position), position.key());
            std::ranges::sort(ranked, std::greater());
            sample.resize(static_cast<std::size_t>(
                std::ceil(std::sqrt(share) * static_cast<double>(sample.size()))));
            for (std::size_t index = 0; index < sample.size(); ++index) {
                sample[index] = Bitboard::withKey(ranked[index].second);
                mesh.least = ranked[index].first;
            }
        }
    }

    bool passes(Bitboard position) const
    {
        return std::ranges::all_of(m_meshes, [&](const Mesh &mesh) {
            return mesh.least == 0 || mesh.slownessOf(position) >= mesh.least;
        });
    }

private:
    struct Mesh {
        int plies; ///< How soon a win is looked for.
        std::uint64_t least = 0;

        std::uint64_t slownessOf(Bitboard position) const
        {
            thread_local Solver solver({.kilobytes = 128});
            solver.forget();
            const int win = scoreOfWinAfter(position.discs() + plies);
            const std::uint64_t start = solver.budget().spent();
            if (solver.reaches(position, win))
                return 0;
            const std::uint64_t between = solver.budget().spent();
            if (!solver.reaches(position, 1 - win))
                return 0;
            return (between - start) * (solver.budget().spent() - between);
        }
    };

    std::array<Mesh, 2> m_meshes{{{12}, {18}}};
};

} // namespace

void BookMaker::solveAll(const std::vector<Bits> &keys, unsigned megabytes)
{
    const std::vector<std::uint16_t> numbers = book();
    const SolverSetup setup{megabytes * 1024 / static_cast<unsigned>(m_threads),
                            OpeningBook(numbers)};
    std::vector<Solver> solvers;
    solvers.reserve(static_cast<std::size_t>(m_threads));
    for (int worker = 0; worker < m_threads; ++worker)
        solvers.emplace_back(setup);
    shareOut(batchesOf(keys), m_threads, [&](std::size_t batch, std::size_t worker) {
        for (const Bits key : batchAt(keys, batch)) {
            if (hasChoice(Bitboard::withKey(key)) && !m_journal.has(key))
                m_journal.add(key, {solvers[worker].solve(Bitboard::withKey(key))});
        }
    });
}

void BookMaker::sift(const std::vector<Bits> &keys, double share, const std::string &name)
{
    const std::vector<std::uint16_t> numbers = book();
    const Sieve sieve(keys, share);
    shareOut(batchesOf(keys), m_threads, [&](std::size_t batch, std::size_t /*worker*/) {
        const std::string batchName =
            name + '/' + std::to_string(share) + '/' + std::to_string(batch);
        if (m_journal.isFinished(batchName))
            return;
        for (const Bits key : batchAt(keys, batch)) {
            const Bitboard position = Bitboard::withKey(key);
            if (!hasChoice(position) || m_journal.has(key) || !sieve.passes(position))
                continue;
            Solver solver({.book = OpeningBook(numbers)});
            const Solution solution = solver.solve(position);
            m_journal.add(key, {solution, std::max<std::uint64_t>(solver.budget().spent(), 1)});
        }
        m_journal.finish(batchName);
    });
}

std::vector<std::uint16_t> BookMaker::book(std::uint64_t threshold) const
{
    std::vector<std::uint64_t> entries;
    for (const auto &[key, finding] : m_journal.findings()) {
        if (finding.cost == 0 || finding.cost > threshold)
            entries.push_back(OpeningBook::entryFor(Bitboard::withKey(key), finding.solution));
    }
    return OpeningBook::numbersOf(std::move(entries));
}

} // namespace gameverse::four_in_a_row
