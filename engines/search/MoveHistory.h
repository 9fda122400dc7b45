// How one side's moves have fared in the selective search: anywhere, and as sequels to others.
#pragma once

#include "search/SearchNode.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse {

/// What the search's tables know a move by.
struct MoveTraits {
    int promise = 0;
    MoveKey key = noMoveKey;
    MoveGist gist = noMoveGist;
    std::uint8_t circumstance = 0;

    bool isQuiet() const { return promise == 0; }
};

/// Fills them in where they lie: copying a struct that was just written in parts stalls a
/// processor.
template <SearchNode Node>
inline void describe(const Node &node, const typename Node::Move &move, int promise,
                     MoveTraits &traits)
{
    traits.promise = promise;
    traits.key = node.keyOf(move);
    if constexpr (HasGists<Node>)
        traits.gist = node.gistOf(move);
    if constexpr (HasCircumstances<Node>)
        traits.circumstance =
            promise == 0 ? static_cast<std::uint8_t>(node.circumstanceOf(move)) : 0;
}

/// What led to a node.
struct Prelude {
    MoveTraits last; ///< Has no key after a pass, or at the root.
    /// The latest first.
    std::array<MoveGist, 4> gists{noMoveGist, noMoveGist, noMoveGist, noMoveGist};

    /// Whether the move goes to where the last one did.
    bool isMetBy(const MoveTraits &move) const
    {
        return last.key != noMoveKey && destinationOf(move.key) == destinationOf(last.key);
    }

    Prelude then(const MoveTraits &move) const
    {
        return {move, {move.gist, gists[0], gists[1], gists[2]}};
    }
};

template <bool WithGists>
class MoveHistory {
public:
    /// Each table's merit stays within this, either way.
    static constexpr int mostMerit = 16'384;

    int meritOf(const MoveTraits &move, const Prelude &prelude) const
    {
        if (!move.isQuiet())
            return m_noisy[noisyPlaceOf(move)];
        const int anywhere = m_quiet[quietPlaceOf(move)];
        if constexpr (WithGists) {
            return anywhere + m_sequels[sequelOf(prelude, 0, move)]
                + m_sequels[sequelOf(prelude, 1, move)] + m_sequels[sequelOf(prelude, 3, move)] / 2;
        }
        return anywhere;
    }

    /// What a move earns by refuting another at this depth, and costs by failing to.
    static int stakeAt(int depth) { return std::min(mostMerit / 7, 280 * depth - 160); }

    void adjust(const MoveTraits &move, const Prelude &prelude, int change)
    {
        // Old merit fades as new comes in.
        const auto nudge = [change](std::int16_t &merit) {
            merit =
                static_cast<std::int16_t>(merit + change - merit * std::abs(change) / mostMerit);
        };
        if (!move.isQuiet())
            return nudge(m_noisy[noisyPlaceOf(move)]);
        nudge(m_quiet[quietPlaceOf(move)]);
        if constexpr (WithGists) {
            for (const std::size_t back : {0U, 1U, 3U})
                nudge(m_sequels[sequelOf(prelude, back, move)]);
        }
    }

private:
    static constexpr std::size_t gistPlaces = moveGistCount + 1;
    static constexpr int promiseGrades = 10;

    static std::size_t quietPlaceOf(const MoveTraits &move)
    {
        return std::size_t{move.circumstance} * moveKeyCount + move.key;
    }

    static std::size_t noisyPlaceOf(const MoveTraits &move)
    {
        if constexpr (!WithGists)
            return move.key;
        const int grade = std::clamp(move.promise / 100, 0, promiseGrades - 1);
        return static_cast<std::size_t>(grade) * gistPlaces + move.gist;
    }

    /// Sequels to the other side's moves have one table, and those to its own another.
    static std::size_t sequelOf(const Prelude &prelude, std::size_t back, const MoveTraits &move)
    {
        return (back % 2 * gistPlaces + prelude.gists[back]) * gistPlaces + move.gist;
    }

    std::array<std::int16_t, std::size_t{circumstanceCount} * moveKeyCount> m_quiet{};
    std::array<std::int16_t, moveKeyCount> m_noisy{};
    std::array<std::int16_t, WithGists ? 2 * gistPlaces * gistPlaces : 0> m_sequels{};

    static_assert(promiseGrades * gistPlaces <= moveKeyCount);
};

} // namespace gameverse
