// Paints a game of pinball.
#pragma once

#include "features/arcade/pinball/Lamps.h"

namespace gameverse::pinball {

class TablePainter : public solo::FieldPainter {
public:
    explicit TablePainter(const Pinball &game) : m_game(game) {}

    QSizeF fieldSize() const override { return {starfall().size.x, starfall().size.y}; }
    int level() const override { return 1; }
    solo::Backdrop backdropOf(int level, const solo::Look &look) const override;
    void paint(QPainter &painter, const solo::Look &look, double fraction) const override;

private:
    void paintDial(const Sprites &sprites, const Palette &palette) const;
    void paintTargets(const Sprites &sprites, const Palette &palette) const;
    void paintPlunger(const Sprites &sprites, const Palette &palette) const;
    void paintFlipper(const Sprites &sprites, const Palette &palette, std::size_t side,
                      double fraction) const;
    void paintBall(const Sprites &sprites, const Palette &palette, const Ball &ball,
                   double fraction) const;

    const Pinball &m_game;
    Lamps m_lamps;
};

} // namespace gameverse::pinball
