// Paints a run of Gold Runner.
#pragma once

#include "features/arcade/gold_runner/Figures.h"
#include "games/gold_runner/GoldRunner.h"

namespace gameverse::gold_runner {

class MinePainter : public solo::FieldPainter {
public:
    explicit MinePainter(const GoldRunner &game) : m_game(game) {}

    QSizeF fieldSize() const override;
    int level() const override { return m_game.standing().level; }
    solo::Backdrop backdropOf(int level, const solo::Look &look) const override;
    void paint(QPainter &painter, const solo::Look &look, double fraction) const override;

private:
    enum class Figure : std::uint8_t { Gold, Runner, Guard, LadenGuard };

    struct Frame {
        Palette palette;
        double fraction = 0;
        bool isLively = false; ///< Things may move merely for show.
        double seconds = 0;    ///< Stays at 0 unless it is lively.
    };

    void paintExit(QPainter &painter, const Frame &frame) const;
    void paintNuggets(QPainter &painter, const Frame &frame) const;
    void paintGuards(QPainter &painter, const Frame &frame) const;
    void paintPlayer(QPainter &painter, const Frame &frame) const;
    Gait gaitOf(const Walker &walker, QPointF place) const;
    void paintFigure(QPainter &painter, const Frame &frame, Figure figure, Gait gait, QPointF place,
                     int facing) const;

    const GoldRunner &m_game;
};

} // namespace gameverse::gold_runner
