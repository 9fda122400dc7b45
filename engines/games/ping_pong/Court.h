// Ping Pong's physics: a ball, two paddles and two walls. Lengths are in pixels, with y downwards.
#pragma once

#include "core/Side.h"

namespace gameverse::ping_pong {

struct Vector {
    double x = 0;
    double y = 0;

    bool operator==(const Vector &) const = default;
};

/// The first side is on the left. Only arithmetic and square roots are used, which every computer
/// rounds alike.
class Court {
public:
    static constexpr double width = 1140;
    static constexpr double height = 500;
    static constexpr double paddleWidth = 18;
    static constexpr double paddleHeight = 108;
    static constexpr double paddleInset = 30;
    static constexpr double paddleSpeed = 560;
    static constexpr double ballRadius = 12;
    static constexpr double baseSpeed = 470;
    static constexpr double topSpeed = 900;
    /// How far from a paddle's middle the ball's centre can be, and still be returned.
    static constexpr double reach = paddleHeight / 2 + ballRadius;

    enum class Contact : std::uint8_t { None, Wall, Paddle, Goal };

    struct Arrival {
        double y = 0;
        int wallBounces = 0;
    };

    /// Where the ball's centre is when it touches the front of that side's paddle.
    static constexpr double contactX(Side side)
    {
        constexpr double depth = paddleInset + paddleWidth + ballRadius;
        return side == Side::First ? depth : width - depth;
    }

    /// The slope is the sine of the ball's angle to the horizontal.
    void launch(Vector from, Side towards, double slope, double speed = baseSpeed);
    /// Each drive runs from -1 (up at full speed) to 1.
    void movePaddles(PerSide<double> drives, double seconds);
    Contact moveBall(double seconds);

    Vector ball() const { return m_ball; }
    double speed() const { return m_speed; }
    /// The side that the ball is heading for.
    Side receiver() const { return m_direction.x < 0 ? Side::First : Side::Second; }
    /// The height of the paddle's middle.
    double paddle(Side side) const { return m_paddles[side]; }
    /// How far the ball still is from the receiver's paddle; negative once it is past.
    double distanceToGo() const;
    Arrival arrival() const;

    bool operator==(const Court &) const = default;

private:
    bool isAlongsidePaddle() const;
    bool bounceOffWalls();
    void returnBall();

    Vector m_ball{width / 2, height / 2};
    Vector m_direction{-1, 0};
    double m_speed = baseSpeed;
    PerSide<double> m_paddles{height / 2, height / 2};
};

} // namespace gameverse::ping_pong
