// The choices that make a game even between unequal players: a handicap, and the komi.
#pragma once

#include "core/GameEntry.h"
#include "shell/models/ChoiceModel.h"

namespace gameverse {

/// Games with a handicap have a komi choice of their own, so that each kind remembers its komi.
class HandicapChoices : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(gameverse::ChoiceModel *handicap READ handicap CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *komi READ komi NOTIFY changed)

public:
    using Remembered = std::function<QString(const ChoiceModel &)>;

    explicit HandicapChoices(QObject *parent);

    void offer(const GameEntry &game, std::string_view variant, const Remembered &remembered);
    /// Keeps as much of the handicap as that board has room for.
    void fitTo(const GameEntry &game, std::string_view variant);
    /// For a game that has begun already.
    void offerNone();

    ChoiceModel *handicap() { return &m_handicap; }
    ChoiceModel *komi() { return hasHandicap() ? &m_handicapKomi : &m_evenKomi; }
    /// Empty for none.
    std::string handicapKey() const;
    /// Empty in a game without komi.
    std::string komiKey() const;

Q_SIGNALS:
    void changed();

private:
    bool hasHandicap() const { return m_handicap.index() > 0; }

    ChoiceModel m_handicap{this};
    ChoiceModel m_evenKomi{this};
    ChoiceModel m_handicapKomi{this};
};

} // namespace gameverse
