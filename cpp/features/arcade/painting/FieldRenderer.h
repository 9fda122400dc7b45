// Fits a solo game's field to its room, with round corners, and keeps its backdrop between frames.
#pragma once

#include "features/arcade/painting/FieldPainter.h"

#include <QImage>

namespace gameverse::solo {

class FieldRenderer {
public:
    void render(QPainter &painter, QSizeF room, const FieldPainter &field, const Look &look,
                double fraction);
    /// Call it before rendering another run.
    void forget() { m_backdrop = {}; }

private:
    QImage m_backdrop;
    std::uint64_t m_key = 0;
    Look m_look;
};

} // namespace gameverse::solo
