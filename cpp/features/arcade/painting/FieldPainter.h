// Paints a solo game. Its palette is its own, made from the theme's colours.
#pragma once

#include "features/arcade/painting/Stamps.h"
#include "realtime/ControlHelp.h"
#include "realtime/Simulation.h"

#include <QColor>
#include <QPainter>

namespace gameverse::solo {

inline QPen penOf(const QBrush &brush, double width)
{
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

struct Look {
    QColor surface; ///< What a card is filled with.
    QColor edge;
    QColor text;
    QColor accent;
    QColor warning;
    bool isHighContrast = false;
    /// Nothing may flash, shake, pulse, trail or fly about merely for show.
    bool reducesMotion = false;

    bool isLight() const { return surface.lightness() > text.lightness(); }

    bool operator==(const Look &) const = default;
};

inline QColor mixed(const QColor &base, const QColor &tint, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), tint.redF(), share),
                            std::lerp(base.greenF(), tint.greenF(), share),
                            std::lerp(base.blueF(), tint.blueF(), share));
}

inline QColor faded(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

inline QPointF toPoint(Vector place)
{
    return {place.x, place.y};
}

/// Fills a field with all that never moves. It runs on another thread, so it owns what it reads.
using Backdrop = std::function<void(QPainter &)>;

/// It paints in the field's own units, from the top left, with antialiasing and no pen.
class FieldPainter {
public:
    virtual ~FieldPainter() = default;

    virtual QSizeF fieldSize() const = 0;
    /// Which backdrop is due, from 1.
    virtual int level() const = 0;
    /// Null for a level that the game does not have.
    virtual Backdrop backdropOf(int level, const Look &look) const = 0;
    /// The fraction says how far to go from the step before last to the last one.
    virtual void paint(QPainter &painter, const Look &look, double fraction) const = 0;

    /// The renderer clears them whenever the level, the size or the look changes.
    Stamps &stamps() const { return m_stamps; }

private:
    mutable Stamps m_stamps;
};

/// A simulation, and the painter that reads it.
struct Run {
    std::unique_ptr<Simulation> simulation;
    std::unique_ptr<FieldPainter> painter;
};

struct QuestionHelp {
    Question question = Question::Surroundings;
    Message text;
};

/// What a game offers to a player who listens.
struct ByEar {
    Run (*newLesson)(std::uint64_t seed) = nullptr;
    std::string_view pace; ///< The lesson's.
    std::vector<QuestionHelp> questions;
};

template <class Painter, class Game>
Run runOf(std::unique_ptr<Game> game)
{
    auto painter = std::make_unique<Painter>(*game);
    return {std::move(game), std::move(painter)};
}

} // namespace gameverse::solo
