// Paints a run of Brick Breaker.
#pragma once

#include "features/arcade/brick_breaker/Sprites.h"
#include "games/brick_breaker/BrickBreaker.h"

namespace gameverse::brick_breaker {

class Painter final : public solo::FieldPainter {
public:
    explicit Painter(const BrickBreaker &game) : m_game(game) {}

    QSizeF fieldSize() const override { return {field::width, field::height}; }
    int level() const override { return m_game.standing().level; }
    solo::Backdrop backdropOf(int level, const solo::Look &look) const override;
    void paint(QPainter &painter, const solo::Look &look, double fraction) const override;

private:
    void paintCombo(QPainter &painter, const Palette &palette) const;
    void paintPowers(QPainter &painter, const Palette &palette) const;
    void paintPaddle(QPainter &painter, const Palette &palette, Vector place) const;
    void paintBall(QPainter &painter, const Palette &palette, const Ball &ball, Vector place) const;

    const BrickBreaker &m_game;
};

} // namespace gameverse::brick_breaker
