// Paints a game of pinball.
#pragma once

#include "Lamps.h"

namespace gameverse::pinball {

class TablePainter : public solo::FieldPainter {
public:
    explicit TablePainter(const Pinball &game) : m_game(game) {}

    QSizeF fieldSize() const override { return {starfall().size.x, starfall().size.y}; }
    std::uint64_t backdropKey() const override { return 0; }
    void paintBackdrop(QPainter &painter, const solo::Look &look) const override;
    void paint(QPainter &painter, const solo::Look &look, double fraction) const override;

private:
    void paintGauges(QPainter &painter, const Palette &palette) const;
    void paintTargets(QPainter &painter, const Palette &palette) const;
    void paintPlunger(QPainter &painter, const Palette &palette) const;
    void paintFlippers(QPainter &painter, const Palette &palette, double fraction) const;
    void paintBalls(QPainter &painter, const Palette &palette, double fraction) const;

    const Pinball &m_game;
    Lamps m_lamps;
};

} // namespace gameverse::pinball
