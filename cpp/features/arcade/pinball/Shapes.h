// The few figures that the whole table is drawn with.
#pragma once

#include "features/arcade/painting/FieldPainter.h"
#include "games/pinball/Table.h"

namespace gameverse::pinball {

QPolygonF polygonOf(const Outline &outline);
QPolygonF starAt(Vector centre, double radius, int points = 5);
/// A shape drawn about the origin, turned clockwise and moved to its place.
QPolygonF placed(const QPolygonF &shape, Vector place, double degrees = 0);
/// The hull of two circles.
QPolygonF taperBetween(Circle from, Circle to);
/// Degrees go clockwise from straight up.
Vector onCircle(Circle circle, double degrees);
using solo::penOf;

void fillCircle(QPainter &painter, Circle circle, const QBrush &brush);
void fillPolygon(QPainter &painter, const QPolygonF &polygon, const QBrush &brush);
void strokeCircle(QPainter &painter, Circle circle, const QPen &pen);
void strokeLine(QPainter &painter, const QPolygonF &line, const QPen &pen);
/// The colour at the centre, fading to nothing at the rim.
void fillGlow(QPainter &painter, Circle circle, const QColor &color);

} // namespace gameverse::pinball
