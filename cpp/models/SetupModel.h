// The choices before a match. Each game remembers those of its last one.
#pragma once

#include "ApprovedEngines.h"
#include "ChoiceModel.h"
#include "MatchPlan.h"
#include "Preferences.h"

namespace gameverse {

class SetupModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.setup")
    Q_PROPERTY(gameverse::ChoiceModel *mode READ mode CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *level READ level CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *side READ side CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *variant READ variant CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *format READ format CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *clock READ clock CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *handicap READ handicap CONSTANT)
    Q_PROPERTY(QString gameKey READ gameKey NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(QString opponent READ opponent NOTIFY changed)
    Q_PROPERTY(bool boardGame READ isBoardGame NOTIFY changed)
    Q_PROPERTY(bool realTime READ isRealTime NOTIFY changed)
    Q_PROPERTY(bool solo READ isSolo NOTIFY changed)
    Q_PROPERTY(bool hasTeams READ hasTeams NOTIFY changed)
    Q_PROPERTY(bool twoSided READ isTwoSided NOTIFY changed)
    Q_PROPERTY(bool hasAudioGuide READ hasAudioGuide NOTIFY changed)
    Q_PROPERTY(bool againstComputer READ isAgainstComputer NOTIFY changed)
    Q_PROPERTY(QString firstName READ firstName WRITE setFirstName NOTIFY changed)
    Q_PROPERTY(QString secondName READ secondName WRITE setSecondName NOTIFY changed)
    Q_PROPERTY(bool againstEngine READ isAgainstEngine NOTIFY changed)
    Q_PROPERTY(QString engineCommand READ engineCommand WRITE setEngineCommand NOTIFY changed)
    Q_PROPERTY(bool hasFileFormat READ hasFileFormat NOTIFY changed)
    Q_PROPERTY(QString variantNote READ variantNote NOTIFY changed)
    Q_PROPERTY(QString origin READ origin NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    SetupModel(Preferences &preferences, ApprovedEngines &approved, QObject *parent = nullptr);

    void open(const GameEntry &game, const QString &playerName);
    /// To play on from a file's moves, which are all given.
    void openAfter(const Match &match, const QString &playerName);

    /// The player has changed nothing since it was opened.
    bool isUntouched() const { return m_untouched; }
    const GameEntry &game() const { return *m_game; }
    ChoiceModel *mode() { return &m_mode; }
    ChoiceModel *level() { return &m_level; }
    ChoiceModel *side() { return &m_side; }
    ChoiceModel *variant() { return &m_variant; }
    ChoiceModel *format() { return &m_format; }
    ChoiceModel *clock() { return &m_clock; }
    ChoiceModel *handicap() { return &m_handicap; }
    QString gameKey() const;
    QString title() const;
    QStringList rules() const;
    /// How the chosen computer opponent plays.
    QString opponent() const;
    bool isBoardGame() const { return m_game->isBoardGame(); }
    bool isRealTime() const { return m_game->category == Category::Arcade; }
    bool isSolo() const { return m_game->solo.has_value(); }
    bool hasTeams() const { return m_game->traits.hasTeams; }
    bool isTwoSided() const { return !isSolo() && !hasTeams(); }
    bool hasAudioGuide() const { return m_game->traits.hasAudioGuide; }
    bool isAgainstComputer() const;
    QString firstName() const { return m_firstName; }
    void setFirstName(const QString &name);
    QString secondName() const { return isAgainstComputer() ? m_computerName : m_guestName; }
    void setSecondName(const QString &name);
    bool isAgainstEngine() const;
    QString engineCommand() const { return m_engineCommand; }
    void setEngineCommand(const QString &command);
    bool hasFileFormat() const;
    /// The chosen variant's rule, in the games whose long rules would bury it.
    QString variantNote() const;
    /// Where the match will begin, if that is in a file's game.
    QString origin() const;
    QString problem() const { return m_problem; }

    Q_INVOKABLE void start();
    Q_INVOKABLE void practise();

Q_SIGNALS:
    void changed();
    /// The name of player 1 or 2 keeps the match from starting.
    void nameRefused(int player);
    void engineRefused();
    void opened(const gameverse::GameEntry *game);
    void planned(const gameverse::MatchPlan &plan);

private:
    void reset(const QString &playerName);
    void offerChoices();
    void offerSides(const QString &preferredKey);
    const Opponent *chosenOpponent() const;
    QString preferenceFor(const QString &name) const;
    void edited();
    void rememberChoices();
    bool checkNames();
    bool checkEngine();
    MatchPlan plan() const;

    Preferences &m_preferences;
    ApprovedEngines &m_approved;
    const GameEntry *m_game;
    ChoiceModel m_mode{this};
    ChoiceModel m_level{this};
    ChoiceModel m_side{this};
    ChoiceModel m_variant{this};
    ChoiceModel m_format{this};
    ChoiceModel m_clock{this};
    ChoiceModel m_handicap{this};
    std::optional<Match> m_origin;
    QString m_engineCommand;
    bool m_isCommandOwn = false; // This user has typed or approved all of it.
    QString m_firstName;
    QString m_guestName;
    QString m_computerName;
    QString m_problem;
    bool m_untouched = true;
};

} // namespace gameverse
