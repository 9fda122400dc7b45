// The games and the clock for quick pairing. They are remembered for the next time.
#pragma once

#include "features/online/OnlineScreen.h"

namespace gameverse {

class SeekModel : public gameverse::OnlineScreen {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from the program")
    Q_PROPERTY(int gameCount READ gameCount CONSTANT)
    Q_PROPERTY(gameverse::ChoiceModel *clock READ clock CONSTANT)

public:
    SeekModel(const Context &context, OnlinePlay &network);

    /// The key of the game that was last sought first.
    static QString lastGame(const Context &context);

    int gameCount() const { return static_cast<int>(m_games.size()); }
    /// Any but the first may be none.
    Q_INVOKABLE gameverse::ChoiceModel *game(int number) const { return m_games.value(number); }
    ChoiceModel *clock() { return &m_clock; }

    Q_INVOKABLE void seek();

private:
    QList<ChoiceModel *> m_games;
    ChoiceModel m_clock{this};
};

} // namespace gameverse
