// The setup of a game for one player: its pace, its difficulty and its first level.
#pragma once

#include "shell/session/SetupModel.h"

namespace gameverse {

class SoloSetup : public gameverse::SetupModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *difficulty READ difficulty CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *firstLevel READ firstLevel CONSTANT)
    Q_PROPERTY(QString difficultyNote READ difficultyNote NOTIFY changed)
    Q_PROPERTY(bool unlocksLevels READ unlocksLevels CONSTANT)
    Q_PROPERTY(bool hasLesson READ hasLesson CONSTANT)

public:
    SoloSetup(const Context &context, const GameEntry &game);

    /// It may begin at any level that has been reached.
    void practise() override;
    Q_INVOKABLE void startLesson();

    ChoiceModel *difficulty() { return &m_difficulty; }
    ChoiceModel *firstLevel() { return &m_firstLevel; }
    QString difficultyNote() const;
    bool unlocksLevels() const { return m_game.solo->unlocksLevels; }
    bool hasLesson() const;

private:
    void offerChoices() override;
    MatchPlan plan() const override;
    void showRecord();
    void showTopTen();

    ChoiceModel m_difficulty{this};
    ChoiceModel m_firstLevel{this};
};

} // namespace gameverse
