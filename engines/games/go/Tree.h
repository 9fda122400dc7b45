// Monte Carlo tree search for Go: the tree, and what it has found. Simulators make it grow.
#pragma once

#include "games/go/Node.h"
#include "games/go/Question.h"

namespace gameverse::go {

/// What the search makes of one of the mover's choices.
struct Appraisal {
    Point move = noPoint;
    int visits = 0;
    int chances = 50; ///< The mover's, from 0 to 100, at the true komi.
    float lead = 0;   ///< The mover's, in points.
};

/// While simulators run on other threads, nothing else may be asked of it.
class Tree {
public:
    /// In nodes, which take about 80 MB.
    static constexpr std::size_t usualCapacity = 2'000'000;

    Tree(Go game, Question question, const SearchSettings &settings = {},
         std::size_t capacity = usualCapacity);

    /// Takes what a tree knows of this position, if it was of one up to two moves earlier.
    void inherit(Tree &earlier);
    /// Once it is nearly full, drops its least visited branches.
    void makeRoom();

    std::size_t size() const { return m_size; }
    /// Of every candidate, the most visited first.
    std::vector<Appraisal> appraisals() const;
    /// Up to so many candidates, the most promising first.
    std::vector<Point> mostPromising(std::size_t count) const;
    /// A candidate, and the play that is expected after it. It may break the rule of superko.
    std::vector<Point> lineFrom(Point move) const;
    /// Whether so many more playouts could not change the move, or the game is clearly decided.
    bool isDecided(int done, int left) const;

private:
    friend class Simulator;

    /// Of the playouts that began with one move, at the true komi.
    struct Tally {
        Average result;
        Average lead;
    };

    Node *nodeOf(const Go &later);

    Go m_game;
    Question m_question;
    SearchSettings m_settings;
    std::size_t m_capacity;
    std::atomic<std::size_t> m_size = 0;
    Node m_root;
    PointMap<Tally> m_tallies;
};

} // namespace gameverse::go
