// A clock of the player's own making: each side's time, and an increment or byo-yomi.
#pragma once

#include "match/GameClock.h"
#include "shell/session/HandicapChoices.h"

namespace gameverse {

class ClockChoices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *minutes READ minutes CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *opponentMinutes READ opponentMinutes CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *increment READ increment CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *periods READ periods CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *period READ period CONSTANT)

public:
    /// Among a setup's clocks, it stands for these choices.
    static constexpr QLatin1String key{"other"};

    explicit ClockChoices(QObject *parent);

    void offer(const GameEntry &game, const HandicapChoices::Remembered &remembered);

    ChoiceModel *minutes() { return &m_minutes; }
    /// The first is as many as the player's.
    ChoiceModel *opponentMinutes() { return &m_opponentMinutes; }
    ChoiceModel *increment() { return &m_increment; }
    /// The first is no byo-yomi. Only Go has any.
    ChoiceModel *periods() { return &m_periods; }
    ChoiceModel *period() { return &m_period; }
    /// With the player on the first side.
    TimeControl control() const;

private:
    ChoiceModel m_minutes{this};
    ChoiceModel m_opponentMinutes{this};
    ChoiceModel m_increment{this};
    ChoiceModel m_periods{this};
    ChoiceModel m_period{this};
};

} // namespace gameverse
