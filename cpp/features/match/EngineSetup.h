// The part of a setup that is an installed engine's own: its strength, its limit and its options.
#pragma once

#include "services/external/ApprovedEngines.h"
#include "services/external/EngineStrength.h"
#include "services/external/ExternalEngine.h"
#include "shell/models/ChoiceModel.h"
#include "shell/navigation/ScreenModel.h"

namespace gameverse {

/// A command that has been approved is asked for its options at once, and any other only when the
/// player opens them. Every change is remembered for that command.
class EngineSetup : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a setup's engine")
    Q_PROPERTY(bool hasOptions READ hasOptions CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *strength READ strength CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *moveTime READ moveTime CONSTANT)
    Q_PROPERTY(State state READ state NOTIFY stateChanged)
    Q_PROPERTY(QString name READ name NOTIFY stateChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY stateChanged)
    Q_PROPERTY(QStringList lastWords READ lastWords NOTIFY stateChanged)
    Q_PROPERTY(QString fullCommand READ fullCommand NOTIFY stateChanged)

public:
    enum State { Unasked, Asking, Known, Failed };
    Q_ENUM(State)

    EngineSetup(const Context &context, const ScreenModel &setup, Protocol protocol,
                ApprovedEngines &approved);

    /// The command is empty while no engine is to play. It is the player's own if they typed it.
    void follow(const QString &command, bool isOwn);
    /// For a match that is about to begin: what the player has typed needs no question later.
    void approveIfOwn();

    /// GTP has none.
    bool hasOptions() const { return m_protocol == Protocol::Uci; }
    ChoiceModel *strength() { return &m_strength; }
    ChoiceModel *moveTime() { return &m_moveTime; }
    State state() const { return m_state; }
    QString name() const { return m_identity.name; }
    QString problem() const { return m_problem; }
    QStringList lastWords() const;
    QString fullCommand() const { return spelledOutCommand(m_command); }
    const UciOptions &options() const { return m_identity.options; }
    const EngineSettings &settings() const { return m_settings; }
    void change(const EngineSettings &settings);

    Q_INVOKABLE void openOptions();
    /// Approves the command, and runs it to hear its options.
    Q_INVOKABLE void ask();

Q_SIGNALS:
    void stateChanged();
    void settingsChanged();

private:
    void askIfApproved();
    void enter(State state, const UciIdentity &identity = {}, const QString &problem = {});
    void offerStrengths();
    void offerMoveTimes();

    const Context &m_context;
    const ScreenModel &m_setup;
    Protocol m_protocol;
    ApprovedEngines &m_approved;
    QString m_command;
    bool m_isOwn = false;
    State m_state = Unasked;
    UciIdentity m_identity;
    QString m_problem;
    EngineSettings m_settings;
    QList<EngineStrength> m_strengths;
    ChoiceModel m_strength{this};
    ChoiceModel m_moveTime{this};
    ExternalEngine m_engine;
    QTimer m_askingSoon;
};

} // namespace gameverse
