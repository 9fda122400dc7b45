// Plays a tournament's games between computers, one at a time, and saves their results.
#pragma once

#include "features/tournament/FixturePlan.h"
#include "shell/models/BackgroundWork.h"
#include "shell/models/Context.h"

namespace gameverse {

class UnwatchedGames : public QObject {
    Q_OBJECT

public:
    UnwatchedGames(const Context &context, QObject *parent) : QObject(parent), m_context(context) {}

    /// Goes on with its game if that is among those, and otherwise starts on the first of them.
    void playOneOf(const StoredTournament &tournament, const QList<int> &numbers);
    void stop();

Q_SIGNALS:
    void saved();
    void failed(const QString &problem);

private:
    void play(const FixturePlan &game);

    const Context &m_context;
    std::optional<int> m_playing;
    BackgroundWork m_work;
};

} // namespace gameverse
