// The root of one thread's selective search: its moves, searched one ply deeper each time.
#pragma once

#include "search/SearchOrder.h"
#include "search/SelectiveTree.h"

namespace gameverse {

template <SearchNode Node>
class Deepening {
public:
    using Move = typename Node::Move;

    /// The root must have a move.
    Deepening(SelectiveTree<Node> &tree, const Node &root, std::span<const std::uint64_t> past,
              const SearchOrder &order, Random random)
        : m_tree(tree)
        , m_root(root)
        , m_depth(std::clamp(order.strength.depth, 1, Strength::fullDepth))
    {
        const Oversight oversight(order.strength.missesInThousand, random.branch(0));
        m_tree.begin(m_root, past, oversight);
        listOptions(order.strength.noise, oversight, random);
        m_lineCount = std::min(m_options.size(), static_cast<std::size_t>(order.lines));
        m_result.lines = {m_options.front().line};
    }

    /// Nothing cuts the first ply short, since a move that was never looked at may be any blunder.
    SearchResult<Move> run(std::uint64_t positions, const std::stop_token &stop,
                           const SearchListener<Move> &listener = {})
    {
        Budget::attempt([&] {
            do {
                deepen();
                m_result.positions = m_tree.budget().spent();
                m_tree.budget().setLimit(positions);
                m_tree.budget().setStop(stop);
            } while ((!listener || listener(m_result)) && m_result.depth < m_depth
                     && m_result.positions < positions && !stop.stop_requested() && !isSettled());
        });
        m_result.positions = m_tree.budget().spent();
        return m_result;
    }

private:
    using Tree = SelectiveTree<Node>;
    using Window = scores::Window;

    struct Option {
        RankedMove<Move> move;
        int bias = 0;
        std::optional<int> ending; ///< Its score, if it leaves the other side no move.
        ScoredLine<Move> line;     ///< As it was when the move last came first.

        int biasedScore() const { return scores::shifted(line.score, bias); }
    };

    void listOptions(int noise, const Oversight &oversight, Random &random)
    {
        const int estimate = Tree::estimateOf(m_root);
        for (const Move &move : m_root.moves()) {
            const Node child = m_root.after(move);
            RankedMove<Move> ranked{{}, move};
            describe(m_root, move, m_root.promiseOf(move), ranked);
            m_options.push_back({ranked,
                                 random.below(2 * noise + 1) - noise,
                                 child.moves().size() == 0
                                     ? std::optional(-Tree::scoreWithoutMoves(child, 1))
                                     : std::nullopt,
                                 {{move}, estimate}});
        }
        if (!oversight.seesAll()) {
            // Whoever sees nothing else still has to play something.
            const MoveKey lastResort = random.among(m_options).move.key;
            std::erase_if(m_options, [&](const Option &option) {
                return option.move.key != lastResort
                    && oversight.misses(m_root, option.move.move, option.move, {});
            });
        }
        std::ranges::stable_sort(m_options, std::greater(), [](const Option &option) {
            return std::pair(option.move.promise, option.bias);
        });
    }

    /// Reductions can hide a quicker win, so the search goes well past the one it has.
    bool isSettled() const
    {
        return std::ranges::all_of(m_result.lines, [&](const ScoredLine<Move> &line) {
            return scores::isDecided(line.score)
                && m_result.depth >= 2 * scores::pliesToEnd(line.score) + 2;
        });
    }

    /// Each line is the best of the moves that the lines before it leave.
    void deepen()
    {
        for (std::size_t place = 0; place < m_lineCount; ++place)
            findBest(std::span(m_options).subspan(place), m_result.depth + 1);
        const std::span leaders = std::span(m_options).first(m_lineCount);
        std::ranges::stable_sort(leaders, std::greater(), &Option::biasedScore);
        m_result.lines.resize(m_lineCount);
        std::ranges::transform(leaders, m_result.lines.begin(), &Option::line);
        ++m_result.depth;
    }

    /// Aspiration: the window starts close around the last score, and widens on the side that is
    /// missed. A move that is better than was thought is confirmed with less depth.
    void findBest(std::span<Option> options, int depth)
    {
        constexpr int widest = 1'000;
        int score = options.front().biasedScore();
        int width = depth < 4 || scores::isDecided(score) ? widest : 12 + std::abs(score) / 16;
        Window window = width >= widest ? Window() : Window{score - width, score + width};
        for (int shortfall = 0;; width += width / 2) {
            score = scoreOptions(options, window, std::max(1, depth - shortfall));
            const bool opensUp = width >= widest || scores::isDecided(score);
            if (score <= window.alpha) {
                window = {opensUp ? -scores::infinite : score - width, window.beta};
                shortfall = 0;
            } else if (score >= window.beta) {
                window.beta = opensUp ? scores::infinite : score + width;
                shortfall = opensUp ? 0 : std::min(shortfall + 1, 2);
            } else {
                return;
            }
        }
    }

    int scoreOptions(std::span<Option> options, Window window, int depth)
    {
        int best = -scores::infinite;
        for (auto option = options.begin(); option != options.end() && best < window.beta;
             ++option) {
            const Window unbiased{scores::shifted(window.alpha, -option->bias),
                                  scores::shifted(window.beta, -option->bias)};
            const int score = option->ending
                ? *option->ending
                : m_tree.scoreRootMove(m_root.after(option->move.move), option->move, unbiased,
                                       depth, static_cast<int>(option - options.begin()));
            best = std::max(best, scores::shifted(score, option->bias));
            if (best <= window.alpha)
                continue;
            window.alpha = best;
            adopt(*option, score);
            std::rotate(options.begin(), option, option + 1);
        }
        return best;
    }

    /// A single line changes at once, so that an iteration that is cut short is not wasted.
    void adopt(Option &option, int score)
    {
        option.line = {{option.move.move}, score};
        if (!option.ending)
            std::ranges::copy(m_tree.replies(), std::back_inserter(option.line.moves));
        if (m_lineCount > 1)
            return;
        // The game is not known to be lost until every move is.
        const int shown = scores::isLoss(score) ? std::min(m_result.score(), 0) : score;
        m_result.lines.front() = {option.line.moves, shown};
    }

    Tree &m_tree;
    Node m_root;
    int m_depth;
    std::size_t m_lineCount = 1;
    std::vector<Option> m_options; ///< The best so far is first.
    SearchResult<Move> m_result;
};

} // namespace gameverse
