// A real-time game as the shared host runs it: a simulation, and what to say about it.
#pragma once

#include "realtime/Input.h"
#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "shell/session/MatchPlan.h"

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

    bool operator==(const ScoreRow &) const = default;
};

struct ChoiceCard {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString effect MEMBER effect)
    Q_PROPERTY(bool chosen MEMBER chosen)

public:
    QString name;
    QString effect;
    bool chosen = false;

    bool operator==(const ChoiceCard &) const = default;
};

/// All that is written around the field.
struct Display {
    QList<ScoreRow> scores;
    QString banner;  ///< A few large words over the field.
    QString caption; ///< A sentence under it.
    QStringList notes;
    QList<ChoiceCard> choices;

    bool operator==(const Display &) const = default;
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

    /// From a place between 0, at the left of the field, and 1.
    void playAt(Cue cue, double across) const { mixer.play(cue, panAt(across)); }

    /// Each stereo position is a sample of its own, so there are only nine. None is wholly in one
    /// ear, for a player who hears with the other.
    static int panAt(double across)
    {
        return 20 * qRound(4 * std::clamp(2 * across - 1, -1.0, 1.0));
    }
};

class ArcadeGame {
public:
    virtual ~ArcadeGame() = default;

    /// A game whose record holds only keys turns the mouse into those.
    virtual Input asRecorded(Input input) const { return input; }
    /// Advances by 1/120 s. True when the display or the ending may have changed.
    virtual bool step(Input input, const Audience &audience) = 0;
    /// Play is paused.
    virtual void interrupt() {}
    virtual Display display() const = 0;
    virtual std::optional<Ending> ending() const = 0;
};

} // namespace gameverse
