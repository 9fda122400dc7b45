// What Trivia's setup has besides its variant and its clock: the teams and the questions.
#pragma once

#include "ChoiceModel.h"
#include "MatchPlan.h"
#include "PacksModel.h"
#include "QuizPlan.h"

namespace gameverse {

class TeamSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.triviaSetup")
    Q_PROPERTY(QString name MEMBER name NOTIFY nameChanged)
    Q_PROPERTY(gameverse::ChoiceModel *player MEMBER player CONSTANT)

public:
    using QObject::QObject;

    QString name;
    ChoiceModel *player = new ChoiceModel(this); ///< People, or a level of the computer.

Q_SIGNALS:
    void nameChanged();
};

class TriviaSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.triviaSetup")
    Q_PROPERTY(gameverse::ChoiceModel *teamCount READ teamCount CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *pack READ pack CONSTANT)
    Q_PROPERTY(QString levelName READ levelName NOTIFY changed)
    Q_PROPERTY(QString opponent READ opponent NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    TriviaSetup(Preferences &preferences, PacksModel &packs, QObject *parent = nullptr);

    void open(const QString &playerName);
    /// Adds its choices to those of the plan, and remembers them. None when they are refused.
    std::optional<QuizPlan> complete(const MatchPlan &plan);

    /// The player has changed nothing since it was opened.
    bool isUntouched() const { return m_untouched; }
    ChoiceModel *teamCount() { return &m_teamCount; }
    ChoiceModel *pack() { return &m_pack; }
    /// These two are of the computer team that was changed last, or else of the first.
    QString levelName() const;
    QString opponent() const;
    QString problem() const { return m_problem; }

    Q_INVOKABLE gameverse::TeamSetup *team(int index) const { return m_teams.value(index); }

Q_SIGNALS:
    void changed();
    /// The team is the one whose name is at fault, or -1 for the pack.
    void refused(int team);

private:
    QList<TeamSetup *> playing() const { return m_teams.first(m_teamCount.index() + 1); }
    const Opponent *described() const;
    void offerPacks(const QString &preferred);
    void edited();
    std::nullopt_t refuse(int team, const QString &problem);

    Preferences &m_preferences;
    PacksModel &m_packs;
    ChoiceModel m_teamCount{this};
    ChoiceModel m_pack{this};
    QList<TeamSetup *> m_teams;
    TeamSetup *m_lastChanged = nullptr;
    QString m_problem;
    bool m_untouched = true;
};

} // namespace gameverse
