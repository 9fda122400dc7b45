// The search for games too large to prove: ever deeper, and only along the lines that look best.
#pragma once

#include "search/Deepening.h"

#include <deque>
#include <thread>

namespace gameverse {

/// It keeps what it learns from one search to the next. Further threads search the same root, and
/// help only through the table that all share.
template <SearchNode Node>
class SelectiveSearch {
public:
    using Move = typename Node::Move;

    explicit SelectiveSearch(std::size_t tableBytes) : m_table(tableBytes) {}

    /// Makes the next search go as a new object's would.
    void forget()
    {
        m_table.clear();
        m_workers.clear();
    }

    /// The root must have a move. The past holds the hashes of the positions before it, oldest
    /// first, as far back as a repetition could lie.
    SearchResult<Move> run(const Node &root, std::span<const std::uint64_t> past,
                           const SearchOrder &order, const SearchContext &thinking,
                           const SearchListener<Move> &listener = {})
    {
        const auto threads = static_cast<std::size_t>(order.threads);
        while (m_workers.size() < threads)
            m_workers.emplace_back(m_table);
        for (Worker &worker : m_workers)
            worker.positions = 0;
        m_table.age();

        std::vector<std::jthread> helpers;
        for (std::size_t index = 1; index < threads; ++index) {
            helpers.emplace_back([&, index, root](const std::stop_token &stop) {
                Worker &worker = m_workers[index];
                Deepening helper(worker.tree, root, past, order, thinking.random);
                worker.tree.budget().reportTo(worker.positions);
                helper.run(Budget::unlimited, stop);
            });
        }
        Deepening leader(m_workers.front().tree, root, past, order, thinking.random);
        return withHelpersCounted(leader.run(
            order.positionsFor(thinking) / threads, thinking.stop, [&](const auto &soFar) {
                return !listener || listener(threads > 1 ? withHelpersCounted(soFar) : soFar);
            }));
    }

private:
    struct Worker {
        explicit Worker(TranspositionTable &table) : tree(table) {}

        SelectiveTree<Node> tree;
        std::atomic<std::uint64_t> positions = 0; ///< Stays zero for the leader.
    };

    SearchResult<Move> withHelpersCounted(SearchResult<Move> result) const
    {
        for (const Worker &worker : m_workers)
            result.positions += worker.positions.load(std::memory_order_relaxed);
        return result;
    }

    TranspositionTable m_table;
    std::deque<Worker> m_workers;
};

} // namespace gameverse
