// Paints a run of Gold Runner.
#pragma once

#include "Figures.h"
#include "games/gold_runner/GoldRunner.h"

namespace gameverse::gold_runner {

class MinePainter : public solo::FieldPainter {
public:
    explicit MinePainter(const GoldRunner &game) : m_game(game) {}

    QSizeF fieldSize() const override;
    std::uint64_t backdropKey() const override;
    void paintBackdrop(QPainter &painter, const solo::Look &look) const override;
    void paint(QPainter &painter, const solo::Look &look, double fraction) const override;

private:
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
    const QImage &goldStamp(const QPainter &painter, const Palette &palette) const;

    const GoldRunner &m_game;
    /// One pile of gold in device pixels. It is kept, as a level may have a dozen.
    mutable QImage m_goldStamp;
    mutable QColor m_stampedEdge;
};

} // namespace gameverse::gold_runner
