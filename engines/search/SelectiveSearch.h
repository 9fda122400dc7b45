// The search for games too large to prove: ever deeper, and only along the lines that look best.
#pragma once

#include "core/Opponent.h"
#include "search/SelectiveTree.h"

namespace gameverse {

/// How well a search plays.
struct Strength {
    static constexpr int fullDepth = 64;

    int depth = fullDepth;
    std::uint64_t positions = Budget::unlimited; ///< Before SearchContext scales it.
    /// Each move is misjudged by up to so much either way, though a win or a loss never is.
    int noise = 0;
    /// How often it judges its moves as they land, with no thought of a reply.
    int oversightsInHundred = 0;
};

template <class Move>
struct SearchResult {
    std::vector<Move> line; ///< The move to play, and then the play that is expected.
    int score = 0;          ///< The mover's, without the noise.
    int depth = 0;          ///< Of the last iteration that was finished.
    std::uint64_t positions = 0;
};

/// Hears of each finished iteration, and says whether another is wanted.
template <class Move>
using SearchListener = std::function<bool(const SearchResult<Move> &)>;

template <SearchNode Node>
class SelectiveSearch {
public:
    using Move = typename Node::Move;

    /// The root must have a move. The past holds the hashes of the positions before it, oldest
    /// first, as far back as a repetition could lie.
    SelectiveSearch(const Node &root, std::span<const std::uint64_t> past, const Strength &strength,
                    SearchContext &thinking)
        : m_root(root)
        , m_budget(thinking.stop, positionsFor(strength, thinking))
        , m_tree(root, past, m_budget, positionsFor(strength, thinking))
        , m_overlooksReplies(thinking.random.chanceInHundred(strength.oversightsInHundred))
        , m_depth(m_overlooksReplies ? 1 : std::clamp(strength.depth, 1, Strength::fullDepth))
    {
        for (const Move &move : root.moves()) {
            const int bias = thinking.random.below(2 * strength.noise + 1) - strength.noise;
            m_options.push_back({unranked(root, move), bias});
        }
        std::ranges::stable_sort(m_options, std::greater(), [](const Option &option) {
            return std::pair(option.move.promise, option.bias);
        });
        m_finding = {{m_options.front().move.move}, Tree::estimateOf(root)};
    }

    SearchResult<Move> run(const SearchListener<Move> &listener = {})
    {
        Budget::attempt([&] {
            do {
                deepen();
                m_finding.positions = m_budget.spent();
            } while ((!listener || listener(m_finding)) && m_finding.depth < m_depth
                     && !isSettled());
        });
        m_finding.positions = m_budget.spent();
        return m_finding;
    }

private:
    using Tree = SelectiveTree<Node>;
    using Window = scores::Window;

    struct Option {
        RankedMove<Move> move;
        int bias = 0;
    };

    static std::uint64_t positionsFor(const Strength &strength, const SearchContext &thinking)
    {
        return strength.positions == Budget::unlimited ? Budget::unlimited
                                                       : thinking.budget(strength.positions);
    }

    /// Reductions can hide a quicker win, so the search goes well past the one it has.
    bool isSettled() const
    {
        return scores::isDecided(m_finding.score)
            && m_finding.depth >= 2 * scores::pliesToEnd(m_finding.score) + 2;
    }

    /// Aspiration: the window starts close around the last score, and widens while it is missed.
    void deepen()
    {
        constexpr int widest = 1'000;
        const int depth = m_finding.depth + 1;
        int score = scores::shifted(m_finding.score, m_options.front().bias);
        for (int width = depth < 5 ? widest : 20;; width *= 3) {
            const Window window = width >= widest || scores::isDecided(score)
                ? Window()
                : Window{score - width, score + width};
            score = scoreOptions(window, depth);
            if (score > window.alpha && score < window.beta)
                break;
        }
        m_finding.score = scores::shifted(score, -m_options.front().bias);
        m_finding.depth = depth;
    }

    /// A better move is adopted at once, so that an iteration that is cut short is not wasted.
    int scoreOptions(Window window, int depth)
    {
        int best = -scores::infinite;
        for (auto option = m_options.begin(); option != m_options.end() && best < window.beta;
             ++option) {
            const int tried = static_cast<int>(option - m_options.begin());
            const Window unbiased{scores::shifted(window.alpha, -option->bias),
                                  scores::shifted(window.beta, -option->bias)};
            const SearchResult<Move> found = examine(option->move, unbiased, depth, tried);
            best = std::max(best, scores::shifted(found.score, option->bias));
            if (best <= window.alpha)
                continue;
            window.alpha = best;
            m_finding.line = found.line;
            // The game is not known to be lost until every move is.
            m_finding.score =
                scores::isLoss(found.score) ? std::min(m_finding.score, 0) : found.score;
            std::rotate(m_options.begin(), option, option + 1);
        }
        return best;
    }

    SearchResult<Move> examine(const RankedMove<Move> &move, Window window, int depth, int tried)
    {
        const Node child = m_root.after(move.move);
        if (child.moves().size() == 0)
            return {{move.move}, -Tree::scoreWithoutMoves(child, 1)};
        if (m_overlooksReplies)
            return {{move.move}, -Tree::estimateOf(child)};
        SearchResult<Move> found{{move.move},
                                 m_tree.scoreRootMove(child, move, window, depth, tried)};
        found.line.insert(found.line.end(), m_tree.replies().begin(), m_tree.replies().end());
        return found;
    }

    Node m_root;
    Budget m_budget;
    Tree m_tree;
    bool m_overlooksReplies;
    int m_depth;
    std::vector<Option> m_options; ///< The best so far is first.
    SearchResult<Move> m_finding;
};

} // namespace gameverse
