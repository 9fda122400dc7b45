// The few filled shapes that everything is drawn with. Fills cost far less than pen strokes.
#pragma once

#include "features/arcade/marble_maze/Palette.h"
#include "games/marble_maze/Room.h"

namespace gameverse::marble_maze {

using solo::faded;
using solo::mixed;

class Canvas {
public:
    using Drawing = std::function<void(const Canvas &)>;

    Canvas(QPainter &painter, const Palette &palette, solo::Stamps &stamps)
        : colors(palette)
        , m_painter(painter)
        , m_stamps(stamps)
    {}

    /// Copies a drawing, made once about the origin for each name and pose, to the nearest pixel.
    void stamp(std::string_view name, int pose, Vector middle, double reach,
               const Drawing &draw) const;

    /// Without antialiasing, for what is large and either faint or brief.
    void roughly(const Drawing &draw) const;
    void disc(Vector middle, double radius, const QBrush &brush) const;
    void ring(Vector middle, double radius, double width, const QColor &color) const;
    /// A share of a ring, clockwise from the top.
    void arc(Vector middle, double radius, double width, double share, const QColor &color) const;
    void box(Vector middle, Vector halfSize, const QBrush &brush) const;
    /// A box on whole pixels, so that its neighbours meet it without a seam.
    void patch(Vector middle, Vector halfSize, const QBrush &brush) const;
    void line(Vector from, Vector to, double width, const QColor &color) const;
    /// The x axis of the corners is turned and stretched to become the given axis.
    void shape(Vector origin, std::initializer_list<Vector> corners, const QColor &color,
               Vector axis = {1, 0}) const;
    void star(Vector middle, int points, double inner, double outer, double angle,
              const QColor &color) const;
    void chevron(Vector middle, Vector axis, const QColor &color) const;
    /// What a round piece casts on the floor.
    void shadow(Vector middle, double radius) const;

    const Palette &colors;

private:
    QPainter &m_painter;
    solo::Stamps &m_stamps;
};

} // namespace gameverse::marble_maze
