// Fits a solo game's field to its room, with round corners, and keeps its backdrop between frames.
#pragma once

#include "features/arcade/painting/FieldPainter.h"

#include <QImage>

#include <future>

namespace gameverse::solo {

/// A whole frame at once, for a picture that is made only once.
void renderStill(QPainter &painter, QSizeF room, const FieldPainter &field, const Look &look);

/// No frame waits for a backdrop. Another thread paints it, and then the next level's.
class FieldRenderer {
public:
    /// False while the backdrop is not ready. The frame should then be rendered again soon.
    bool render(QPainter &painter, QSizeF room, const FieldPainter &field, const Look &look,
                double fraction);
    /// Nothing is being painted ahead.
    bool isIdle() const;

private:
    struct Order {
        int level = 0;
        QSize pixels;
        Look look;

        bool operator==(const Order &) const = default;
    };

    void prepare(const Order &order, const FieldPainter &field);

    Order m_wanted;
    Order m_shown;
    QImage m_backdrop;
    Order m_ordered;
    std::future<QImage> m_coming;
};

} // namespace gameverse::solo
