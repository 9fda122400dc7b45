// Round shapes as polygons, which Qt fills several times faster than it strokes curves.
#pragma once

#include <QPainter>

namespace gameverse::gold_runner {

void fill(QPainter &painter, std::initializer_list<QPointF> corners, const QColor &color);
/// A line through the points, with round ends and joints.
void stroke(QPainter &painter, std::initializer_list<QPointF> points, const QColor &color,
            double width);
void paintDisc(QPainter &painter, QPointF centre, double radius, const QColor &color);
/// It goes clockwise from the top, as far round as the share says.
void paintRing(QPainter &painter, QPointF centre, double radius, const QColor &color,
               double share = 1);

} // namespace gameverse::gold_runner
