// What Trivia's setup has besides its variant and its clock: the teams and the questions.
#pragma once

#include "features/trivia/PackLibrary.h"
#include "shell/session/SetupModel.h"

namespace gameverse {

class TriviaSetup : public gameverse::SetupModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *teamCount READ teamCount CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *pack READ pack CONSTANT)

public:
    TriviaSetup(const Context &context, const GameEntry &game, PackLibrary &packs);

    ChoiceModel *teamCount() { return &m_teamCount; }
    ChoiceModel *pack() { return &m_pack; }

    /// Of the questions for that team, by its number from 0, while people play for it.
    Q_INVOKABLE gameverse::ChoiceModel *difficulty(int team) const
    {
        return m_difficulties.value(team);
    }

    bool isExaminingPack() const { return m_examining.isBusy(); }

    Q_INVOKABLE void openPacks();

private:
    void offerChoices() override;
    SeatChoice::Offer offerFor(int seat) const override;
    int seatCount() const override { return m_teamCount.index() + 1; }
    /// That of the computer team that was changed last, or else of the first.
    const Opponent *chosenComputer() const override;
    bool check() override;
    MatchPlan plan() const override;

    QList<Seat> teams() const;
    QList<ChoiceModel::Option> packOptions() const;
    void examinePack();

    PackLibrary &m_packs;
    ChoiceModel m_teamCount{this};
    ChoiceModel m_pack{this};
    QList<ChoiceModel *> m_difficulties;
    int m_lastChanged = 0;
    QString m_packProblem;
    BackgroundWork m_examining;
};

} // namespace gameverse
