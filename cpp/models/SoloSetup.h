// What the setup of a game for one player has besides its pace.
#pragma once

#include "ChoiceModel.h"
#include "MatchPlan.h"
#include "Preferences.h"
#include "SoloScores.h"
#include "TableRow.h"

namespace gameverse {

class SoloSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.soloSetup")
    Q_PROPERTY(gameverse::ChoiceModel *difficulty READ difficulty CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *firstLevel READ firstLevel CONSTANT)
    Q_PROPERTY(gameverse::RowModel *topTen READ topTen CONSTANT)
    Q_PROPERTY(QString difficultyNote READ difficultyNote NOTIFY changed)
    Q_PROPERTY(bool unlocksLevels READ unlocksLevels NOTIFY changed)

public:
    SoloSetup(Preferences &preferences, SoloScores &scores, QObject *parent = nullptr);

    /// For any other game it has nothing to offer.
    void open(const GameEntry &game);
    /// Adds its choices to the plan, and remembers them.
    void complete(MatchPlan &plan);

    ChoiceModel *difficulty() { return &m_difficulty; }
    ChoiceModel *firstLevel() { return &m_firstLevel; }
    RowModel *topTen() { return &m_topTen; }
    QString difficultyNote() const;
    bool unlocksLevels() const { return m_game != nullptr && m_game->solo->unlocksLevels; }

Q_SIGNALS:
    void changed();

private:
    void showRecord();
    QString difficultyKey() const;

    Preferences &m_preferences;
    SoloScores &m_scores;
    const GameEntry *m_game = nullptr;
    ChoiceModel m_difficulty{this};
    ChoiceModel m_firstLevel{this};
    Rows<TableRow> m_topTen{this};
};

} // namespace gameverse
