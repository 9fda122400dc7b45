// The choices before a game. Each profile remembers those of its last one.
#pragma once

#include "shell/models/ChoiceModel.h"
#include "shell/models/RowModel.h"
#include "shell/models/TableRow.h"
#include "shell/navigation/ScreenModel.h"
#include "shell/session/ClockChoices.h"
#include "shell/session/HandicapChoices.h"
#include "shell/session/LevelChoice.h"
#include "shell/session/Lineup.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

/// It offers what the game's entry lists. A kind of game with more to choose has a subclass.
class SetupModel : public gameverse::ScreenModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::Lineup *lineup READ lineup CONSTANT)
    Q_PROPERTY(gameverse::LevelChoice *playersLevel READ playersLevel CONSTANT)
    Q_PROPERTY(gameverse::LevelChoice *level READ level CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *side READ side CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *variant READ variant CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *format READ format CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *clock READ clock CONSTANT)
    Q_PROPERTY(gameverse::ClockChoices *ownClock READ ownClock CONSTANT)
    Q_PROPERTY(bool hasOwnClock READ hasOwnClock NOTIFY changed)
    Q_PROPERTY(gameverse::ChoiceModel *rated READ rated CONSTANT)
    Q_PROPERTY(gameverse::HandicapChoices *odds READ odds CONSTANT)
    Q_PROPERTY(gameverse::RowModel *topTen READ topTen CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *ranking READ ranking CONSTANT)
    Q_PROPERTY(QString gameKey READ gameKey CONSTANT)
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(bool hasAudioGuide READ hasAudioGuide CONSTANT)
    Q_PROPERTY(bool hasFileFormat READ hasFileFormat CONSTANT)
    Q_PROPERTY(bool canBeLearned READ canBeLearned CONSTANT)
    Q_PROPERTY(bool hasTwoSeats READ hasTwoSeats CONSTANT)
    Q_PROPERTY(bool playedAlone READ isPlayedAlone CONSTANT)
    Q_PROPERTY(bool offersLesson READ offersLesson CONSTANT)
    Q_PROPERTY(QString variantLabel READ variantLabel CONSTANT)
    Q_PROPERTY(QString seatChoices READ seatChoices CONSTANT)
    Q_PROPERTY(QString gameChoices READ gameChoices CONSTANT)
    Q_PROPERTY(QString origin READ origin CONSTANT)
    Q_PROPERTY(QStringList rules READ rules NOTIFY changed)
    Q_PROPERTY(QString levelName READ levelName NOTIFY changed)
    Q_PROPERTY(QString opponent READ opponent NOTIFY changed)
    Q_PROPERTY(bool againstComputer READ isAgainstComputer NOTIFY changed)
    Q_PROPERTY(bool canBeRated READ canBeRated NOTIFY changed)
    Q_PROPERTY(QString variantNote READ variantNote NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    /// What differs in the form from one kind of game to another.
    struct Form {
        bool hasTwoSeats = true;
        int mostTeams = 0; ///< In place of the two seats.
        bool offersLesson = false;
        QString variantLabel; ///< Where it is not "Variant".
        /// QML files, under qml/, with further lines after the level and after the variant.
        QString seatChoices;
        QString gameChoices;
    };

    SetupModel(const Context &context, const GameEntry &game, Form form);

    void open() override;

    Lineup *lineup() { return &m_lineup; }
    /// The first seat's, while the computer has it.
    LevelChoice *playersLevel() { return &m_playersLevel; }
    LevelChoice *level() { return &m_level; }
    ChoiceModel *side() { return &m_side; }
    ChoiceModel *variant() { return &m_variant; }
    ChoiceModel *format() { return &m_format; }
    ChoiceModel *clock() { return &m_clock; }
    ClockChoices *ownClock() { return &m_ownClock; }
    bool hasOwnClock() const { return m_clock.key() == ClockChoices::key; }
    ChoiceModel *rated() { return &m_rated; }
    HandicapChoices *odds() { return &m_odds; }
    RowModel *topTen() { return &m_topTen; }
    /// Whose top ten it is.
    ChoiceModel *ranking() { return &m_ranking; }
    QString gameKey() const;
    QString title() const;
    bool hasAudioGuide() const { return m_game.traits.hasAudioGuide; }
    bool hasFileFormat() const;
    /// It has a lesson on the board.
    bool canBeLearned() const;
    bool hasTwoSeats() const { return m_form.hasTwoSeats; }
    bool isPlayedAlone() const { return m_game.isPlayedAlone(); }
    bool offersLesson() const { return m_form.offersLesson; }
    QString variantLabel() const;
    QString seatChoices() const { return m_form.seatChoices; }
    QString gameChoices() const { return m_form.gameChoices; }
    /// Where the match will begin, if that is not at the start.
    virtual QString origin() const { return {}; }
    QStringList rules() const;
    /// The name of the computer's level, and how it plays. Both are empty without a computer.
    QString levelName() const;
    QString opponent() const;
    bool isAgainstComputer() const;
    bool canBeRated() const { return plan().canBeRated(); }
    /// The chosen variant's rule, in the games whose long rules would bury it.
    QString variantNote() const;
    QString problem() const { return m_problem; }

    /// Where the game has a kept match, the dialog "replace" asks first.
    Q_INVOKABLE void start();
    Q_INVOKABLE virtual void practise();
    Q_INVOKABLE QString keptSummary() const;
    /// Such a one cannot be replaced.
    Q_INVOKABLE bool isKeptRated() const;
    Q_INVOKABLE void continueKept();
    Q_INVOKABLE void replaceKept();

Q_SIGNALS:
    void changed();
    /// The control with that objectName keeps the game from starting.
    void refused(const QString &control);

protected:
    static constexpr QLatin1String matchedKey{"match_my_level"};

    static ChoiceModel::Option matchedOption();

    /// Offers each choice, with the remembered option chosen.
    virtual void offerChoices();
    virtual SeatChoice::Offer offerFor(int seat) const;
    virtual int seatCount() const { return hasTwoSeats() ? 2 : 0; }
    virtual Turn starter() const { return Turn::First; }
    virtual const Opponent *chosenComputer() const;
    /// False after refuse().
    virtual bool check();
    virtual void rememberChoices();
    virtual MatchPlan plan() const;

    /// A choice is remembered under its objectName.
    void offer(ChoiceModel &choice, QList<ChoiceModel::Option> options, const QString &usual = {});
    void offerSides(const QString &preferredKey);
    QString preferenceFor(const QString &name) const;
    const Opponent &equalRung(const QList<Seat> &players) const;
    void edited();
    bool refuse(const QString &control, const QString &problem);

    const GameEntry &m_game;
    Lineup m_lineup;
    Rows<TableRow> m_topTen{this};
    ChoiceModel m_ranking{this};

private:
    void reset();
    void refresh();
    void launch();
    bool isLevelMatched() const;
    QString remembered(const ChoiceModel &choice) const;

    Form m_form;
    LevelChoice m_playersLevel{m_game, this, false};
    LevelChoice m_level{m_game, this, true};
    ChoiceModel m_side{this};
    ChoiceModel m_variant{this};
    ChoiceModel m_format{this};
    ChoiceModel m_clock{this};
    ClockChoices m_ownClock{this};
    ChoiceModel m_rated{this};
    HandicapChoices m_odds{this};
    QString m_problem;
    bool m_isUntouched = true;
};

} // namespace gameverse
