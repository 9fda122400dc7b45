// The setup's choice of the computer's level: a ladder's rungs, and then the levels that are none.
#pragma once

#include "core/GameEntry.h"
#include "shell/models/ChoiceModel.h"

namespace gameverse {

class LevelChoice : public gameverse::ChoiceModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Choices come from the program")
    Q_PROPERTY(int rungCount READ rungCount NOTIFY optionsChanged)
    Q_PROPERTY(QList<int> namedRungs READ namedRungs NOTIFY optionsChanged)
    Q_PROPERTY(QString rating READ rating NOTIFY indexChanged)

public:
    LevelChoice(const GameEntry &game, QObject *parent, bool offersEngine)
        : ChoiceModel(parent)
        , m_game(game)
        , m_offersEngine(offersEngine)
    {}

    /// Starts on the level that is nearest to the wanted one, or else on Medium.
    void offerIn(const std::string &variant, const QString &wantedKey);

    /// None before any is on offer.
    const Opponent *opponent() const { return m_opponents.value(index()); }
    /// The first so many options. A game without a ladder has none.
    int rungCount() const { return m_rungCount; }
    QList<int> namedRungs() const;
    /// In words, or empty for a level that has none.
    QString rating() const;

    /// To the next named level that way, if there is one.
    Q_INVOKABLE void stepToName(int direction);

private:
    const GameEntry &m_game;
    bool m_offersEngine;
    QList<const Opponent *> m_opponents;
    int m_rungCount = 0;
};

} // namespace gameverse
