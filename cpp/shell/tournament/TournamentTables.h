// A tournament's games, its cross-table and its bracket, as rows.
#pragma once

#include "shell/models/TableModel.h"
#include "shell/tournament/TournamentWords.h"

namespace gameverse {

/// Two lines of a bracket.
struct TieRow {
    Q_GADGET
    Q_PROPERTY(int round MEMBER round)
    Q_PROPERTY(int board MEMBER board)
    Q_PROPERTY(QStringList names MEMBER names)
    Q_PROPERTY(QStringList scores MEMBER scores)
    Q_PROPERTY(int winner MEMBER winner)
    Q_PROPERTY(QString spoken MEMBER spoken)

public:
    int round = 0;
    int board = 0;
    QStringList names; ///< Empty where it is not yet known.
    QStringList scores;
    int winner = -1; ///< The line that goes on, once that is settled.
    QString spoken;
};

class TournamentTables {
    Q_DECLARE_TR_FUNCTIONS(TournamentTables)

public:
    explicit TournamentTables(const StoredTournament &tournament)
        : m_tournament(tournament)
        , m_state(tournament.state)
        , m_words(tournament)
    {}

    /// A row for each pairing, by its number.
    TableContents games() const;
    /// A round robin's has a column for each opponent, and a Swiss's for each round.
    TableContents standings() const;
    /// Only a knockout has one.
    QList<TieRow> bracket() const;

private:
    TableRow rowOf(const Standing &standing, const QList<int> &lines) const;
    QString clauseOf(const Pairing &game, int entrant) const;
    TieRow tieAt(int round, int board) const;

    const StoredTournament &m_tournament;
    const Tournament &m_state;
    TournamentWords m_words;
};

} // namespace gameverse
