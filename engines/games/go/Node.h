// A move in the search tree. Threads share it without locks, as Enzenberger and Müller proposed.
#pragma once

#include "games/go/SearchSettings.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>

namespace gameverse::go {

/// A number that several threads change. One of two changes at the same moment may be lost, which
/// does a statistic less harm than waiting would.
template <class Number>
class Shared {
public:
    Shared(Number value = 0) : m_value(value) {}
    Shared(const Shared &other) : m_value(Number(other)) {}
    Shared &operator=(const Shared &other)
    {
        m_value.store(other, std::memory_order_relaxed);
        return *this;
    }
    Shared &operator=(Number value)
    {
        m_value.store(value, std::memory_order_relaxed);
        return *this;
    }
    operator Number() const { return m_value.load(std::memory_order_relaxed); }

private:
    std::atomic<Number> m_value;
};

struct Average {
    /// Beyond this the oldest samples fade, since a float could no longer take in a new one.
    static constexpr float mostWeight = 200'000;

    Shared<float> mean;
    Shared<float> weight;

    void add(float sample, float itsWeight = 1)
    {
        const float total = std::min(weight + itsWeight, mostWeight);
        const float before = mean;
        weight = total;
        mean = before + itsWeight * (sample - before) / total;
    }
};

struct Node;

/// A node's replies, the likeliest first. They are set once, by whichever thread is first.
class Children {
public:
    Children() = default;
    Children(Children &&other) noexcept : m_nodes(other.m_nodes.exchange(nullptr)) {}
    Children &operator=(Children &&other) noexcept;
    ~Children();

    std::span<Node> all() const;
    /// False if there are some already.
    bool adopt(std::vector<Node> nodes);

private:
    std::atomic<std::vector<Node> *> m_nodes = nullptr;
};

/// Rewards are those of the player who made the move.
struct Node {
    std::int16_t move = noPoint;
    bool isFavoured = false; ///< It wins a close call.
    float prior = 0;
    Shared<int> visits;
    Average direct; ///< Of the playouts that began with the move.
    Average rapid;  ///< Of those in which its player took the point at any time.
    Children children;

    /// Gelly and Silver's schedule. The fading hunch does the work of a confidence term.
    float promise(const SearchSettings &settings) const
    {
        constexpr float favour = 0.02F;
        const float rapidWeight = rapid.weight;
        const float directWeight = direct.weight;
        const float mean = direct.mean;
        const float trust = rapidWeight
            / (rapidWeight + directWeight + rapidWeight * directWeight / settings.rapidHorizon);
        const float fading = std::sqrt(1 + static_cast<float>(visits) / settings.hunchVisits);
        return mean + trust * (rapid.mean - mean) + settings.hunch * prior / fading
            + (isFavoured ? favour : 0);
    }

    /// The children that are likely enough to be tried after so many visits.
    std::span<Node> widenedTo(float visitCount, const SearchSettings &settings) const;
    /// The most visited child first, and the more promising of equals.
    std::vector<Node *> ranking(const SearchSettings &settings) const;
    /// Of all that lies below it.
    std::size_t size() const;
    /// Drops what lies below the nodes that have fewer visits.
    void prune(int leastVisits);
    void halveVisits();
};

inline std::span<Node> Children::all() const
{
    std::vector<Node> *const nodes = m_nodes.load(std::memory_order_acquire);
    return nodes == nullptr ? std::span<Node>() : *nodes;
}

/// The network knows only stones. A pass that may end the game is tried first.
constexpr Prior priorOfPass(bool mayEndGame)
{
    return {noPoint, mayEndGame ? 1 : 0.02F};
}

/// Nodes for the likeliest moves of a position in which the mover expects that reward.
std::vector<Node> nodesFor(std::vector<Prior> priors, std::size_t most, float reward,
                           const SearchSettings &settings);

} // namespace gameverse::go
