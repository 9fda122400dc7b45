// What Trivia's setup has besides its variant and its clock: the teams and the questions.
#pragma once

#include "features/trivia/PackLibrary.h"
#include "shell/session/SetupModel.h"

namespace gameverse {

class TeamSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(QString name MEMBER name NOTIFY nameChanged)
    Q_PROPERTY(gameverse::ChoiceModel *player MEMBER player CONSTANT)

public:
    using QObject::QObject;

    QString name;
    ChoiceModel *player = new ChoiceModel(this); ///< People, or a level of the computer.

Q_SIGNALS:
    void nameChanged();
};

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

    bool isExaminingPack() const { return m_examining.isBusy(); }

    Q_INVOKABLE gameverse::TeamSetup *team(int index) const { return m_teams.value(index); }
    Q_INVOKABLE void openPacks();

private:
    void offerChoices() override;
    /// That of the computer team that was changed last, or else of the first.
    const Opponent *chosenComputer() const override;
    bool check() override;
    MatchPlan plan() const override;

    QList<TeamSetup *> playing() const { return m_teams.first(m_teamCount.index() + 1); }
    const Opponent *computerOf(const TeamSetup &team) const;
    QList<ChoiceModel::Option> packOptions() const;
    void examinePack();

    PackLibrary &m_packs;
    ChoiceModel m_teamCount{this};
    ChoiceModel m_pack{this};
    QList<TeamSetup *> m_teams;
    TeamSetup *m_lastChanged = nullptr;
    QString m_packProblem;
    BackgroundWork m_examining;
};

} // namespace gameverse
