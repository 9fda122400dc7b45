// A real-time game as the shared host runs it: a simulation, and what to say about it.
#pragma once

#include "Announcer.h"
#include "MatchPlan.h"
#include "Mixer.h"
#include "core/Input.h"

namespace gameverse {

struct ScoreRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString detail MEMBER detail)
    Q_PROPERTY(QString score MEMBER score)

public:
    QString name;
    QString detail;
    QString score;
};

/// All that is written around the field.
struct Display {
    QList<ScoreRow> scores;
    QString banner;  ///< A few large words over the field.
    QString caption; ///< A sentence under it.
};

struct Ending {
    QString headline;
    QString details;
    Result result = Result::Ongoing; ///< A practice leaves it so, and is not recorded.
    std::optional<Points> points;
};

/// Whoever is listening to a game.
struct Audience {
    Announcer &announcer;
    Mixer &mixer;
    bool wantsGuide = false;
};

class ArcadeGame {
public:
    virtual ~ArcadeGame() = default;

    /// Advances by 1/120 s. True when the display or the ending may have changed.
    virtual bool step(Input input, const Audience &audience) = 0;
    virtual Display display() const = 0;
    virtual std::optional<Ending> ending() const = 0;
};

} // namespace gameverse
