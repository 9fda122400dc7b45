#include "features/trivia/WheelView.h"

#include "games/trivia/Wheel.h"

#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>

namespace gameverse {
namespace {

using trivia::Space;

constexpr double rimRadius = 0.865;
constexpr double rimWidth = 0.16;
constexpr double wedgeRadius = 0.115;
constexpr double hubRadius = 0.165;
constexpr double spokeWidth = 0.15;
constexpr double spokePitch = (rimRadius - wedgeRadius - hubRadius) / trivia::spokeLength;
constexpr double arcDegrees = 360.0 / trivia::topicCount;
constexpr double wedgeDegrees = 14;
constexpr int arcLength = trivia::rimLength / trivia::topicCount;
constexpr double rimDegrees = (arcDegrees - wedgeDegrees) / (arcLength - 1);

/// Clockwise from the top.
double bearingOf(Space space)
{
    if (!space.isOnRim())
        return arcDegrees * space.spoke();
    const auto [arc, step] = std::div(space.placeOnRim(), arcLength);
    return arcDegrees * arc + (step == 0 ? 0 : wedgeDegrees / 2 + (step - 0.5) * rimDegrees);
}

double distanceOf(Space space)
{
    if (space.isHub())
        return 0;
    return space.isOnRim() ? rimRadius : hubRadius + (space.stepOnSpoke() - 0.5) * spokePitch;
}

QRectF squareAround(QPointF centre, double radius)
{
    return {centre - QPointF(radius, radius), centre + QPointF(radius, radius)};
}

QPainterPath outlineOf(Space space)
{
    QPainterPath path;
    if (space.isOnRim()) {
        const QRectF outer = squareAround({}, rimRadius + rimWidth / 2);
        path.arcMoveTo(outer, 90 - rimDegrees / 2);
        path.arcTo(outer, 90 - rimDegrees / 2, rimDegrees);
        path.arcTo(squareAround({}, rimRadius - rimWidth / 2), 90 + rimDegrees / 2, -rimDegrees);
        path.closeSubpath();
    } else {
        path.addRoundedRect(-spokeWidth / 2, -distanceOf(space) - spokePitch / 2, spokeWidth,
                            spokePitch, 0.025, 0.025);
    }
    return QTransform().rotate(bearingOf(space)).map(path);
}

} // namespace

WheelView::WheelView(QQuickItem *parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &WheelView::lookChanged, this, [this] { update(); });
}

QPointF WheelView::centreOf(int space)
{
    return QTransform().rotate(bearingOf(Space(space))).map(QPointF(0, -distanceOf(Space(space))));
}

void WheelView::paint(QPainter *painter)
{
    painter->translate(boundingRect().center());
    painter->scale(width() / 2, width() / 2);
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_backing);
    painter->drawEllipse(QPointF(), 1.0, 1.0);

    const QPen seam(m_backing, 0.014);
    // The wedge spaces come last, since they overlap their neighbours.
    for (const bool wedges : {false, true}) {
        for (trivia::Topic topic = 0; topic < trivia::topicCount; ++topic) {
            QSvgRenderer symbol(QStringLiteral(":/art/topic-%1.svg").arg(topic));
            for (int number = 0; number < trivia::spaceCount; ++number) {
                const Space space(number);
                if (space.topic() != topic || space.isWedgeSpace() != wedges)
                    continue;
                painter->setBrush(QColor(m_topicColors.value(topic)));
                painter->setPen(wedges ? QPen(m_ivory, 0.02) : seam);
                if (wedges)
                    painter->drawEllipse(squareAround(centreOf(number), wedgeRadius - 0.005));
                else
                    painter->drawPath(outlineOf(space));
                symbol.render(painter, squareAround(centreOf(number), wedges ? 0.075 : 0.042));
            }
        }
    }

    painter->setPen(seam);
    painter->setBrush(m_ivory);
    painter->drawEllipse(QPointF(), hubRadius, hubRadius);
    painter->setPen(QPen(m_ink, 0.01));
    for (trivia::Topic topic = 0; topic < trivia::topicCount; ++topic) {
        constexpr int sixteenths = 16 * static_cast<int>(arcDegrees);
        painter->setBrush(QColor(m_topicColors.value(topic)));
        painter->drawPie(squareAround({}, 0.75 * hubRadius), (1 - topic) * sixteenths, sixteenths);
    }
}

} // namespace gameverse
