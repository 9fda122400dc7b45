// What a Ping Pong match and its practice share: a court to paint, its sounds and the guide.
#pragma once

#include "features/arcade/ArcadeGame.h"
#include "games/ping_pong/Guide.h"

#include <QPointF>

namespace gameverse {

class CourtGame : public ArcadeGame {
public:
    struct Scene {
        QPointF ball;
        PerSide<double> paddles;
    };

    /// Where the ball has just struck something, or left the table.
    struct Impact {
        static constexpr int lifeSteps = 42;

        ping_pong::Court::Contact contact = ping_pong::Court::Contact::None;
        QPointF place;
        int age = 0; ///< In steps.
    };

    /// The mouse works the left paddle, at the speed that its keys do.
    Input asRecorded(Input input) const override;

    /// Between the last two steps.
    Scene sceneAt(double fraction) const;
    /// Where the ball has been, the latest first.
    const QList<QPointF> &trail() const { return m_trail; }
    const QList<Impact> &impacts() const { return m_impacts; }

protected:
    /// Call it after each step. A court that has jumped, as for a serve, is not interpolated.
    void follow(const ping_pong::Court &court, bool jumped);
    void guide(const ping_pong::Court &court, bool wanted, Mixer &mixer);
    /// Plays the cue from where the ball is.
    void playAtBall(Cue cue, Mixer &mixer) const;
    /// Plays it so, and shows it.
    void strike(ping_pong::Court::Contact contact, Cue cue, Mixer &mixer);

private:
    Scene m_before;
    Scene m_after;
    QList<QPointF> m_trail;
    QList<Impact> m_impacts;
    ping_pong::Guide m_guide;
};

} // namespace gameverse
