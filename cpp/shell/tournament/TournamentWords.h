// A tournament's parts and its state, in words.
#pragma once

#include "services/storage/StoredTournament.h"
#include "shell/models/ChoiceModel.h"
#include "tournament/Standings.h"

#include <QCoreApplication>

namespace gameverse {

class TournamentWords {
    Q_DECLARE_TR_FUNCTIONS(TournamentWords)

public:
    explicit TournamentWords(const StoredTournament &tournament) : m_tournament(tournament) {}

    static QString nameOf(TournamentFormat format);
    static QList<ChoiceModel::Option> formatOptions();
    static QString rulesOf(TournamentFormat format);
    static QString nameOf(TieBreak tieBreak);
    static QString nameOf(const TournamentGame &game);
    static QString points(double points);

    /// A computer's has its level.
    QString entrant(int number) const;
    QString round(int round) const;
    /// Who plays whom, and on which sides.
    QString meeting(const Pairing &game) const;
    QString result(const Pairing &game) const;
    /// The names in each of the first three places, or none until it is over.
    QStringList podium() const;
    /// The round, or who has won.
    QString progress() const;
    /// The podium, or else the round and that game, if one is next.
    QString status(std::optional<int> next) const;

private:
    const StoredTournament &m_tournament;
};

} // namespace gameverse
