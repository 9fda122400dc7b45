// The terms of a tournament on a server.
#pragma once

#include "features/online/OnlineScreen.h"

namespace gameverse {

class NewServerTournamentModel : public gameverse::OnlineScreen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *game READ game CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *clock READ clock CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *format READ format CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *places READ places CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *start READ start CONSTANT)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)

public:
    NewServerTournamentModel(const Context &context, OnlinePlay &network);

    ChoiceModel *game() { return &m_game; }
    ChoiceModel *clock() { return &m_clock; }
    ChoiceModel *format() { return &m_format; }
    ChoiceModel *places() { return &m_places; }
    ChoiceModel *start() { return &m_start; }
    QStringList rules() const;

    /// The player is its first entrant, and is taken to it once the server has made it.
    Q_INVOKABLE void create();

Q_SIGNALS:
    void changed();

private:
    TournamentFormat chosenFormat() const;

    ChoiceModel m_game{this};
    ChoiceModel m_clock{this};
    ChoiceModel m_format{this};
    ChoiceModel m_places{this};
    ChoiceModel m_start{this};
    bool m_hasAsked = false;
};

} // namespace gameverse
