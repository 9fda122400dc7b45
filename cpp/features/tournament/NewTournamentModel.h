// The choices before a tournament: its format, its games and its players.
#pragma once

#include "services/storage/StoredTournament.h"
#include "shell/navigation/ScreenModel.h"
#include "shell/session/Lineup.h"

namespace gameverse {

class NewTournamentModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *format READ format CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *rounds READ rounds CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *gameCount READ gameCount CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *clock READ clock CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *rated READ rated CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *playerCount READ playerCount CONSTANT)
    Q_PROPERTY(gameverse::Lineup *lineup READ lineup CONSTANT)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(bool hasClocks READ hasClocks NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    static constexpr int mostGames = 9;

    explicit NewTournamentModel(const Context &context);

    ChoiceModel *format() { return &m_format; }
    /// Only a Swiss has more than one on offer.
    ChoiceModel *rounds() { return &m_rounds; }
    ChoiceModel *gameCount() { return &m_gameCount; }
    Q_INVOKABLE gameverse::ChoiceModel *game(int number) const { return m_games.value(number); }
    ChoiceModel *clock() { return &m_clock; }
    ChoiceModel *rated() { return &m_rated; }
    ChoiceModel *playerCount() { return &m_playerCount; }
    Lineup *lineup() { return &m_lineup; }
    /// One of the games is a board game that can have a clock.
    bool hasClocks() const;
    QStringList rules() const;

    Q_INVOKABLE void start();

Q_SIGNALS:
    void changed();
    /// The control with that objectName keeps it from starting.
    void refused(const QString &control);
    /// It is in the data file.
    void created(const gameverse::StoredTournament &tournament);

private:
    TournamentTerms terms() const;
    QList<TournamentGame> games() const;
    QList<Entrant> seededEntrants() const;
    void offerGames();
    void offerPlayers();
    void edited();
    void refuse(const QString &control, const QString &problem);

    QString m_title;
    ChoiceModel m_format{this};
    ChoiceModel m_rounds{this};
    ChoiceModel m_gameCount{this};
    QList<ChoiceModel *> m_games;
    ChoiceModel m_clock{this};
    ChoiceModel m_rated{this};
    ChoiceModel m_playerCount{this};
    Lineup m_lineup;
    QString m_problem;
    bool m_isSaving = false;
};

} // namespace gameverse
