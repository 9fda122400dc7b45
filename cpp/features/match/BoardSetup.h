// A board game's setup, which may name an installed engine or begin in a file's game.
#pragma once

#include "features/match/EngineSetup.h"
#include "shell/session/SetupModel.h"

namespace gameverse {

class BoardSetup : public gameverse::SetupModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(bool againstEngine READ isAgainstEngine NOTIFY changed)
    Q_PROPERTY(QString engineCommand READ engineCommand WRITE setEngineCommand NOTIFY changed)
    Q_PROPERTY(gameverse::EngineSetup *engine READ engine CONSTANT)

public:
    BoardSetup(const Context &context, const GameEntry &game, ApprovedEngines &approved,
               std::optional<Match> origin = {});

    static QString enginePreference(const GameEntry &game);

    QString origin() const override;
    bool isAgainstEngine() const;
    QString engineCommand() const { return m_engineCommand; }
    void setEngineCommand(const QString &command);
    EngineSetup *engine() { return &m_engine; }

private:
    void offerChoices() override;
    Turn starter() const override { return plan().newMatch(0).position().turn(); }
    bool check() override;
    void rememberChoices() override;
    MatchPlan plan() const override;

    ApprovedEngines &m_approved;
    std::optional<Match> m_origin;
    QString m_engineCommand;
    bool m_isCommandOwn = false; // This user has typed or approved all of it.
    EngineSetup m_engine{m_context, *this, m_game.protocol, m_approved};
};

} // namespace gameverse
