// What can take and what can be taken, in words: captures, dangers, liberties and dead stones.
#pragma once

#include "core/Insight.h"

#include <QCoreApplication>

namespace gameverse {

/// It tells only what a viewer can see or count, and never searches.
class ThreatSpeech {
    Q_DECLARE_TR_FUNCTIONS(ThreatSpeech)

public:
    ThreatSpeech(const Insight &insight, const Position &position);

    /// Those of the side to move, one to a line.
    QStringList readCaptures() const;
    /// A line for each piece or chain. It needs Insight::endangered.
    QStringList readDangers(Side side) const;
    /// The rest need Insight::chainAt.
    QString readChain(Cell cell) const;
    QStringList readDeadStones() const;
    /// The chains that the last move has left in atari, or those that a new count takes for dead.
    QString warning() const;

private:
    std::vector<Chain> chainsAt(const std::vector<Cell> &stones) const;
    std::vector<Chain> deadChains() const;
    QString nameOf(const Chain &chain, std::optional<Cell> stone = {}) const;
    QString threatTo(Cell cell) const;

    const Insight &m_insight;
    const Position &m_position;
    BoardView m_view;
};

} // namespace gameverse
